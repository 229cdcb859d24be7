/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-screen.h"

/* The one game that is open on this computer, and the main window's Screen on it.
 * Main thread only. A new request replaces one that is still under way.
 *
 * Signals:
 * - "changed": another game, or none, is to be shown
 * - "problem" (heading, body): for the user; after "changed" if a game opened in spite of it
 * - "recorded" (why that failed, or NULL): a result has gone into the statistics
 * Property: "busy", while a game is being loaded or dealt */
#define WG_TYPE_OPEN_GAME (wg_open_game_get_type ())
G_DECLARE_FINAL_TYPE (WgOpenGame, wg_open_game, WG, OPEN_GAME, GObject)

WgOpenGame *wg_open_game_new (WgPurse *purse);

/* If one of these fails, the game that was open stays open. */
void wg_open_game_deal (WgOpenGame *self, const WgDeal *deal);
void wg_open_game_load (WgOpenGame *self, const char *path);
/* Opens the library's game at @path, which @deal begins if there is none. */
void wg_open_game_fetch (WgOpenGame *self, const char *path, const WgDeal *deal);
/* Loads the game that was in progress when the program last ended, if there was one. */
void wg_open_game_resume (WgOpenGame *self);
/* Starts a match that has just been dealt. */
void wg_open_game_adopt (WgOpenGame *self, WgMatch *match);
/* The same for one that has its own place to be saved. */
void wg_open_game_adopt_at (WgOpenGame *self, WgMatch *match, const char *path);

/* Leaves the game. It stays in the library. */
void wg_open_game_close (WgOpenGame *self);
/* Gives up saving the games of a tournament that is put away, as the next one reuses their paths.
 */
void wg_open_game_forget_pairings (WgOpenGame *self);
/* For quitting: blocks until the game is on disk, to be resumed at the next start. */
void wg_open_game_shut_down (WgOpenGame *self);
/* For when the board goes out of sight: pauses a game whose turns are timed. */
void wg_open_game_look_away (WgOpenGame *self);

/* These are NULL while no game is open. */
WgScreen *wg_open_game_get_screen (WgOpenGame *self);
WgMatch *wg_open_game_get_match (WgOpenGame *self);
/* Whether the open game belongs to the tournament. */
gboolean wg_open_game_is_pairing (WgOpenGame *self);
gboolean wg_open_game_is_busy (WgOpenGame *self);
/* Why quitting would lose moves, of this game or of one that was left; or NULL. */
const char *wg_open_game_get_save_problem (WgOpenGame *self);
/* The same for the game at @path alone. */
const char *wg_open_game_get_save_problem_at (WgOpenGame *self, const char *path);
