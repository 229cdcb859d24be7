/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* Thinks in a thread, then draws the move out step by step. Main thread only.
 * Signals: "traced" (the move so far) and "chose" (the whole move). */
#define WG_TYPE_BOT_RUNNER (wg_bot_runner_get_type ())
G_DECLARE_FINAL_TYPE (WgBotRunner, wg_bot_runner, WG, BOT_RUNNER, GObject)

WgBotRunner *wg_bot_runner_new (const WgGame *game, WgWordList *words);

/* Cancels any earlier run, and takes @view. @level is NULL for a hint, and must outlive the run.
 * @pace is the milliseconds between steps, or 0 to answer at once. */
void wg_bot_runner_start (WgBotRunner *self,
                          WgView *view,
                          const char *level,
                          gboolean family,
                          guint32 seed,
                          int pace);
void wg_bot_runner_cancel (WgBotRunner *self);
gboolean wg_bot_runner_is_running (WgBotRunner *self);
