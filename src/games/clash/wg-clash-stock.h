/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-list.h"

typedef struct
{
  char text[WG_LETTER_SIZE];
  int weight;
  gboolean is_vowel;
} WgClashStockTile;

/* What grids are dealt from. */
typedef struct
{
  GArray *tiles; /* WgClashStockTile */
  int total_weight;
} WgClashStock;

/* The language's letter weights, or else the commonest tiles of the list's short core words.
 * It lives as long as @words. */
const WgClashStock *wg_clash_stock_get (const WgWordList *words);
/* How many kinds of vowel it has, or of other tile. */
int wg_clash_stock_count (const WgClashStock *self, gboolean vowels);
