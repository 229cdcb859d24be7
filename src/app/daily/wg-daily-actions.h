/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-play-page.h"
#include "wg-window.h"

/* "win.daily" opens today's grid, and "win.copy-daily" copies the result of the open one. */
void wg_daily_actions_add_to_window (WgWindow *window);
/* If the open game is a daily grid, has its result show the streak and offer Copy Result. */
void wg_daily_actions_dress_page (WgPlayPage *page);

/* The one that the user chose, or else last played Clash in. */
const WgChoice *wg_daily_actions_get_language (void);
