/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-application.h"
#include "wg-window.h"

/* Puts the game on a TV: in a window of its own on a second monitor, or else in the main window,
 * once the host has said where racks go. It keeps racks off any screen that may be the TV.
 *
 * It adds two actions to the application: "tv", whose state is whether the mode is on, and
 * "tv-racks", which takes "phones", "ready", "open", or "" to ask again. */
#define WG_TYPE_TV_MODE (wg_tv_mode_get_type ())
G_DECLARE_FINAL_TYPE (WgTvMode, wg_tv_mode, WG, TV_MODE, GObject)

WgTvMode *wg_tv_mode_new (WgApplication *app);
/* @window must be realized. Until it is given, a TV that was asked for waits. */
void wg_tv_mode_attach (WgTvMode *self, WgWindow *window);
