/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-worth.h"

/* Below any real bound, and far from overflowing. */
#define WG_NO_BOUND (-8000)

/* The most that some choices can add to a play, in whole points: their tiles and their leave. */
typedef struct
{
  gint16 plain;
  gint16 doubled; /* under a double word */
  gint16 points;  /* what each further factor can add */
} WgCeiling;

/* The ways to choose one number of tiles from a rack, in the order of WgChoiceOrder. Those
 * that repeat another, or that the rack lacks, are worth WG_NO_BOUND. */
typedef struct
{
  gint16 after[WG_CHOICE_ROOM]; /* rounded up to whole points, with the bonus for a whole rack */
  gint16 points[WG_CHOICE_ROOM];
  gint16 dearest[WG_CHOICE_ROOM];

  guint64 words; /* a bit for each that may spell a word by itself */
  WgCeiling of_all;
  WgCeiling of_words;
} WgChoiceGroup;

typedef struct
{
  WgChoiceGroup by_size[WG_CROSSWORD_RACK_SIZE + 1];
  WgAnagramKey keys[WG_RACK_PARTS];
  guint blanks; /* the part of the rack that they are */
} WgChoices;

void wg_choices_init (WgChoices *self, const WgLexicon *lexicon, const WgWorth *worth);

/* Whether @part and the letters of @key may spell a word on @shelf. Two blanks always may. */
WG_INLINE gboolean
wg_choices_may_spell (const WgChoices *self,
                      guint part,
                      const WgAnagramShelf *shelf,
                      WgAnagramKey key)
{
  guint blanks = part & self->blanks;

  return wg_key_filter_may_hold (&shelf->filters[blanks != 0], self->keys[part] + key)
         | ((blanks & (blanks - 1)) != 0);
}
