/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A seat's colour and shape, the size of the text beside it. */
#define WG_TYPE_SEAT_BADGE (wg_seat_badge_get_type ())
G_DECLARE_FINAL_TYPE (WgSeatBadge, wg_seat_badge, WG, SEAT_BADGE, GtkWidget)

GtkWidget *wg_seat_badge_new (int seat);
/* WG_NO_SEAT leaves its place empty. A deep one stands out on the seat's own colour. */
void wg_seat_badge_set_seat (WgSeatBadge *self, int seat, gboolean is_deep);
