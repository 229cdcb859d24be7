/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-position.h"

typedef struct
{
  WgClashPath path;
  WgCells cells;
  guint64 word_key; /* the same for every path of one word, and for no other word on this grid */
  WgTier tier;
  gboolean is_blocked;
} WgClashFind;

/* Returns FALSE to stop the search. */
typedef gboolean (*WgClashFindFunc) (const WgClashFind *find, gpointer user_data);

/* Calls @func for every path on @grid that spells a word, played or not. */
void wg_clash_find_words (const WgClashGrid *grid,
                          const WgWordList *words,
                          WgClashFindFunc func,
                          gpointer user_data);
/* The key that finds of @word have, or 0 if it is too long or has a letter that @grid lacks. */
guint64 wg_clash_get_word_key (const WgClashGrid *grid, const char *word);
