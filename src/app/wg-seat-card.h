/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

#include <adwaita.h>

/* Who is to play from one seat: a name, and a person here, a phone or the computer.
 * Signals: "changed" and "remove". */
#define WG_TYPE_SEAT_CARD (wg_seat_card_get_type ())
G_DECLARE_FINAL_TYPE (WgSeatCard, wg_seat_card, WG, SEAT_CARD, AdwBin)

GtkWidget *wg_seat_card_new (const WgGame *game, const WgSeat *seat);
/* Keeps a reference to @guests, the WgSeat of each name on each phone. */
void wg_seat_card_offer_guests (WgSeatCard *self, GArray *guests);
void wg_seat_card_set_seat (WgSeatCard *self, const WgSeat *seat);
/* Which seat it is. That gives it its colour, and its name for as long as none is typed. */
void wg_seat_card_set_place (WgSeatCard *self, int index, gboolean is_removable);
/* The same for a player who has no seat yet, and so no colour. */
void wg_seat_card_set_title (WgSeatCard *self, const char *name, gboolean is_removable);
gboolean wg_seat_card_add_to_setup (WgSeatCard *self, WgSetup *setup, GError **error);
