/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-record.h"

/* Which words count in one game: a list, the house words as they were at the deal, and what the
 * table has allowed since. Opening them is slow with a user's large list. */

/* For a new game. The house words, if @setup wants them, are fetched into it; if they cannot be
 * read, @notice is set and the game does without. */
WgWordList *wg_game_words_open (WgSetup *setup, GError **notice, GError **error);
/* For a saved game. If the user's list has gone, a notice says which stands in for it. */
WgWordList *wg_game_words_reopen (WgRecord *record, GError **error);

/* Adds to a saved game's options what @setup has besides a built-in list. */
void wg_game_words_write (const WgSetup *setup, WgEvent *options);
/* Reads those, once the language is set. What is damaged gets a notice. */
void wg_game_words_read (WgRecord *record, const WgEvent *options);
/* Reads only the user's own list. */
gboolean wg_game_words_read_list (WgSetup *setup, const WgEvent *options, GError **error);
gboolean wg_game_words_owns_option (const char *key);

/* What to call the user's own list that @setup has. */
char *wg_game_words_dup_own_name (const WgSetup *setup);
/* Says that the list of that @name has gone, and which takes its place. */
char *wg_game_words_tell_lost (const char *name, WgWordList *stand_in);
