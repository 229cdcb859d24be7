/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-reviewer.h"
#include "wg-window.h"

/* The ways into a review. It covers the page on show, so a game in progress waits beneath it. */

/* Reviews the open game, if that is over. */
void wg_review_opener_show_game (WgWindow *window);
/* Reads the record at @path in the background, and says so if it cannot. */
void wg_review_opener_show_record (WgWindow *window, const char *path, const WgWordsWanted *wanted);
