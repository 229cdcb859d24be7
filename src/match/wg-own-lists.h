/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-progress.h"
#include "wg-setup.h"

/* The lists that the user has imported, in wordgrid/lists under their data folder. A list's words
 * never change. What takes no callback blocks on the disk, and any thread may call it. */

#define WG_MAX_LIST_NAME_LENGTH 40

typedef struct
{
  char *name;
  const WgLanguage *language;
  char *path; /* of its words, as wg_word_list_load() and --words read them */
  int n_words;
  gboolean deals_grids; /* it is rich enough for Clash */
} WgOwnList;

/* Of WgOwnList, by name. One that is damaged, or from a newer WordGrid, is left out and alone. */
GPtrArray *wg_own_lists_read (void);
/* The same, on the disk thread. */
void wg_own_lists_load (gpointer source_object, GAsyncReadyCallback callback);
GPtrArray *wg_own_lists_load_finish (GAsyncResult *result);
/* Copies the words of the text file @source into a new list that is named after it, and gives
 * those words too, with their report. */
WgOwnList *wg_own_lists_import (const WgLanguage *language,
                                const char *source,
                                WgProgress *progress,
                                WgWordList **words,
                                GError **error);

WgOwnList *wg_own_list_copy (const WgOwnList *self);
void wg_own_list_free (WgOwnList *self);
/* Slow for a large list that is not in the cache. */
WgWordList *wg_own_list_open (const WgOwnList *self, GError **error);

/* These run on the disk thread. @callback may be NULL. */
void wg_own_list_rename (const WgOwnList *self,
                         const char *name,
                         gpointer source_object,
                         GAsyncReadyCallback callback);
void
wg_own_list_remove (const WgOwnList *self, gpointer source_object, GAsyncReadyCallback callback);
/* For both: the list as it is now, or was. */
WgOwnList *wg_own_list_change_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgOwnList, wg_own_list_free)
