/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

/* The user's saved games, in wordgrid/games under their data folder.
 * All but the paths is done on the disk thread. Nothing here deletes a game. */

typedef struct
{
  char *path;
  WgRecord *record; /* NULL if it cannot be read */
  char *problem;    /* and then why */
  gint64 saved_at;  /* Unix time */
} WgLibraryEntry;

/* @name under the user's WordGrid folder. */
char *wg_library_build_path (const char *name);
/* Of the game in progress called @name. */
char *wg_library_build_game_path (const char *name);
char *wg_library_new_game_path (const WgGame *game);
/* Where to keep saving a game that was opened from @path: there, unless it is read-only. */
char *wg_library_choose_path (const char *path, const WgGame *game);

/* Gives the games in progress, latest first, as WgLibraryEntry. Finished ones are shelved. */
void wg_library_list (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *wg_library_list_finish (GAsyncResult *result, GError **error);

/* Whether that game is in progress or among the past games. For the disk thread. */
gboolean wg_library_has_game (const char *path);

/* Moves a game out of the list, into the folder of past games, or back. */
void wg_library_set_shelved (const char *path, gboolean is_shelved);

/* The game to reopen at the next start; NULL for none. */
void wg_library_set_current (const char *path);
/* Stores that again, for when the disk may have refused it. */
void wg_library_retry_current (void);
char *wg_library_dup_current (void);

/* A damaged game of the library's is set aside, and the error says where. */
void wg_library_load (const char *path,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);
void wg_library_deal (const WgDeal *deal,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);
/* Loads the library's game at @path, even if it was shelved, or else deals @deal. */
void wg_library_fetch (const char *path,
                       const WgDeal *deal,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
/* For all three. */
WgMatch *wg_library_match_finish (GAsyncResult *result, GError **error);
