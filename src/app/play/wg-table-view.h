/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays out the play page so that the board is as large as can be.
 *
 * Its children have the GtkBuilder types board, players, log, unseen, dock and result, and, for a
 * player who sits opposite, far-players and far-dock. It arranges whichever are visible. Signal:
 * "rearranged", when one of the answers below changes. */
#define WG_TYPE_TABLE_VIEW (wg_table_view_get_type ())
G_DECLARE_FINAL_TYPE (WgTableView, wg_table_view, WG, TABLE_VIEW, GtkWidget)

/* FALSE while the log is hidden or has no room. */
gboolean wg_table_view_get_shows_log (WgTableView *self);
/* Whether it is about as narrow as a phone. */
gboolean wg_table_view_is_cramped (WgTableView *self);
gboolean wg_table_view_fits_move_box (WgTableView *self);
/* Whether the unseen tiles have room beside the board, shown or not. */
gboolean wg_table_view_fits_unseen (WgTableView *self);
