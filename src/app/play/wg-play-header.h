/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-board-view.h"
#include "wg-screen.h"

#include <adwaita.h>

/* The play page's header bar, and the warning under it while the game is not being saved. */
#define WG_TYPE_PLAY_HEADER (wg_play_header_get_type ())
G_DECLARE_FINAL_TYPE (WgPlayHeader, wg_play_header, WG, PLAY_HEADER, GtkBox)

/* Call it once. */
void wg_play_header_follow (WgPlayHeader *self, WgScreen *screen);
/* It offers the moves when the page has no room for them, and takes a second line when cramped. */
void wg_play_header_adapt (WgPlayHeader *self,
                           gboolean offers_log,
                           gboolean fits_unseen,
                           gboolean is_cramped);
/* For a table that has no room for them. */
void wg_play_header_pop_up_unseen (WgPlayHeader *self);
void wg_play_header_offer_zoom (WgPlayHeader *self, WgBoardView *board);
