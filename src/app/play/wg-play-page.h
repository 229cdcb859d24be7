/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-screen.h"

#include <adwaita.h>

/* Shows one Screen, from the first move to the result, and sends it the players' gestures. */
#define WG_TYPE_PLAY_PAGE (wg_play_page_get_type ())
G_DECLARE_FINAL_TYPE (WgPlayPage, wg_play_page, WG, PLAY_PAGE, AdwBin)

/* Call it once. */
void wg_play_page_set_screen (WgPlayPage *self, WgScreen *screen);
/* The one button that the result shows in place of Rematch. */
void wg_play_page_set_onward (WgPlayPage *self, const char *label, const char *detailed_action);
/* Large text and safe margins, for when the window fills a TV. */
void wg_play_page_set_on_tv (WgPlayPage *self, gboolean is_on_tv);
/* A few words under the match's result. */
void wg_play_page_set_remark (WgPlayPage *self, const char *remark);
