/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-screen.h"

#include <adwaita.h>

/* The main screen inside the main window, for when the TV is the only monitor. The host's buttons
 * show while they are needed or reached for. */
#define WG_TYPE_TV_CONSOLE (wg_tv_console_get_type ())
G_DECLARE_FINAL_TYPE (WgTvConsole, wg_tv_console, WG, TV_CONSOLE, AdwBin)

/* @screen is this computer's, or NULL between games. */
void wg_tv_console_update (WgTvConsole *self, WgScreen *screen);
