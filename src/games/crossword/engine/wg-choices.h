/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-worth.h"

/* 7 choose 3, rounded up to whole vectors. */
#define WG_CHOICE_ROOM (3 * WG_LANES)
/* Below any real bound, and far from overflowing. */
#define WG_NO_BOUND (-8000)

/* The most that some choices can add to a play, in whole points: their tiles and their leave. */
typedef struct
{
  gint16 plain;
  gint16 doubled; /* under a double word */
  gint16 points;  /* what each further factor can add */
} WgCeiling;

/* The distinct ways to choose one number of tiles from a rack. A set of them is a bit for each. */
typedef struct
{
  int count;
  gint16 part[WG_CHOICE_ROOM];
  gint16 after[WG_CHOICE_ROOM]; /* rounded up to whole points, with the bonus for a whole rack */
  gint16 points[WG_CHOICE_ROOM];
  gint16 dearest[WG_CHOICE_ROOM];
  guint8 n_blanks[WG_CHOICE_ROOM];
  WgAnagramKey key[WG_CHOICE_ROOM];

  guint64 words; /* those that may spell a word by themselves */
  WgCeiling of_words;
  WgCeiling of_all;

  /* The same with one letter from the board, filled in when asked for. */
  guint32 known_letters;
  guint64 words_with[WG_CROSSWORD_KINDS];
} WgChoices;

/* Fills in @by_size from 1 to the size of the rack. */
void wg_choices_init_all (WgChoices *by_size, const WgLexicon *lexicon, const WgWorth *worth);

/* Whether @choice and the letters of @key may spell a word on @shelf. Two blanks always may. */
WG_INLINE gboolean
wg_choices_may_spell (const WgChoices *self,
                      int choice,
                      const WgAnagramShelf *shelf,
                      WgAnagramKey key)
{
  int n_blanks = self->n_blanks[choice];

  return wg_key_filter_may_hold (&shelf->filters[n_blanks != 0], self->key[choice] + key)
         | (n_blanks > 1);
}

WG_INLINE guint64
wg_choices_find_words (const WgChoices *self, const WgAnagramShelf *shelf, WgAnagramKey key)
{
  guint64 words = 0;

  for (int choice = self->count - 1; choice >= 0; choice--)
    words = words * 2 + wg_choices_may_spell (self, choice, shelf, key);
  return words;
}
