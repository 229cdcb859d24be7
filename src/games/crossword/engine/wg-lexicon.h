/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-anagrams.h"
#include "wg-crossword-board.h"
#include "wg-gaddag.h"
#include "wg-leaves.h"

/* The rows, then the columns. Each has one place more than it has squares, which stays empty. */
#define WG_LINES (2 * WG_CROSSWORD_SIZE)
#define WG_LINE_ROOM (WG_CROSSWORD_SIZE + 1)

/* A word list, made ready for search, with the tiles and the premiums. Immutable, so threads share
 * it. */
typedef struct
{
  const WgLanguage *language;
  WgTileSet set;
  guint n_words;
  gboolean is_partial; /* the list is too large for the graph, so this has its shortest words */
  guint32 letters;     /* a bit for each of the alphabet */
  guint8 letter_factors[WG_LINES][WG_LINE_ROOM];
  guint8 word_factors[WG_LINES][WG_LINE_ROOM];
  WgChoiceOrder choice_order;
  WgGaddag gaddag;
  WgAnagrams anagrams;
  WgLeaves leaves;
} WgLexicon;

/* Lives as long as @words. With @family it lacks the blocked words. The first call takes some
 * tenths of a second. Any thread may call this. */
const WgLexicon *wg_lexicon_get (const WgWordList *words, gboolean family);

/* One of the caller's own, whose leaves are all worth nothing. */
WgLexicon *wg_lexicon_new (const WgWordList *words, gboolean family);
void wg_lexicon_free (WgLexicon *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgLexicon, wg_lexicon_free)
