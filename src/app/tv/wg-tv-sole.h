/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-window.h"

/* TV mode on the sole monitor, or a mirrored one: the main window fills it. It asks where racks go,
 * and shows the main screen in place of the play page unless a move can be made here.
 * Signal: "cancelled", when the host backs out of the question or leaves full screen. */
#define WG_TYPE_TV_SOLE (wg_tv_sole_get_type ())
G_DECLARE_FINAL_TYPE (WgTvSole, wg_tv_sole, WG, TV_SOLE, GObject)

WgTvSole *wg_tv_sole_new (WgWindow *window);
/* @place is "phones", "ready" or "open". Anything else asks. */
void wg_tv_sole_place_racks (WgTvSole *self, const char *place);
/* Leaves the window as it was found. */
void wg_tv_sole_leave (WgTvSole *self);
