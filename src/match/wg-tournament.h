/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-bracket.h"
#include "wg-match.h"

/* The user's one tournament: a folder that holds its bracket, and a saved game for each pairing
 * that has begun. A result that reached only the game is caught up with on loading, so a crash
 * loses nothing. Pairings of two bots play themselves. Main thread only.
 *
 * Signals:
 * - "changed": a pairing was begun or decided
 * - "problem" (message): something could not be saved, read or played */
#define WG_TYPE_TOURNAMENT (wg_tournament_get_type ())
G_DECLARE_FINAL_TYPE (WgTournament, wg_tournament, WG, TOURNAMENT, GObject)

#define WG_NO_PAIRING (-1)

/* Takes @bracket, which is drawn. Whatever was stored before, readable or not, is
 * moved among the past tournaments. */
void wg_tournament_create (WgBracket *bracket, GAsyncReadyCallback callback, gpointer user_data);
/* Changes nothing on the disk. */
void wg_tournament_load (GAsyncReadyCallback callback, gpointer user_data);
/* For both. NULL with no @error means that none is stored. */
WgTournament *wg_tournament_finish (GAsyncResult *result, GError **error);

/* Saves it and sets the bots going. After a problem, this tries again. */
void wg_tournament_start (WgTournament *self);
/* Stops it for good and moves it among the past tournaments. Stop its match first. */
void wg_tournament_put_away (WgTournament *self);

const WgBracket *wg_tournament_get_bracket (WgTournament *self);
/* The pairing that a person should play now, or WG_NO_PAIRING. */
int wg_tournament_get_next (WgTournament *self);
/* Whether people have begun @pairing, or bots are at it. */
gboolean wg_tournament_is_under_way (WgTournament *self, int pairing);

/* Deals the next pairing, or loads it if it has begun. The caller starts the match, saving to
 * the @path that it is given, and the bracket follows the result. */
void wg_tournament_open_next (WgTournament *self, GAsyncReadyCallback callback, gpointer user_data);
WgMatch *
wg_tournament_open_finish (WgTournament *self, GAsyncResult *result, char **path, GError **error);
/* Follows @match instead, if that is how the pairing that was opened goes on. */
void wg_tournament_follow (WgTournament *self, WgMatch *match);

/* Has the next start reopen the bracket, in place of a game; and whether that is so. */
void wg_tournament_set_current (void);
gboolean wg_tournament_is_current (void);
/* Whether @path, which may be NULL, is the bracket or a pairing. */
gboolean wg_tournament_holds_path (const char *path);
