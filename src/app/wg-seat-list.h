/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-room.h"

#include <gtk/gtk.h>

/* The lobby's seats. Players who are in the room take free ones. Signal: "changed". */
#define WG_TYPE_SEAT_LIST (wg_seat_list_get_type ())
G_DECLARE_FINAL_TYPE (WgSeatList, wg_seat_list, WG, SEAT_LIST, GtkBox)

/* Call it once. */
void wg_seat_list_fill (WgSeatList *self, const WgSetup *setup);
/* Has just @count seats, which play in their order; 0 leaves the number to the user again. */
void wg_seat_list_fix_count (WgSeatList *self, int count);
/* Call it whenever @room, which may be NULL, has changed. */
void wg_seat_list_follow_room (WgSeatList *self, WgRoom *room);
void wg_seat_list_add_to_setup (WgSeatList *self, WgSetup *setup);
