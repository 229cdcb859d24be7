/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-tournament.h"

#include <gtk/gtk.h>

/* The pairings as cards joined by lines, leading to the cup. With room, each round is a column and
 * the whole grows to fit; without, each pairing has a row to itself, indented by its round. */
#define WG_TYPE_BRACKET_VIEW (wg_bracket_view_get_type ())
G_DECLARE_FINAL_TYPE (WgBracketView, wg_bracket_view, WG, BRACKET_VIEW, GtkWidget)

/* Updates the cards in place, so the focus stays. */
void wg_bracket_view_show (WgBracketView *self, WgTournament *tournament);
/* What most deserves to be in sight: the next pairing, or else the cup. */
GtkWidget *wg_bracket_view_get_highlight (WgBracketView *self);
