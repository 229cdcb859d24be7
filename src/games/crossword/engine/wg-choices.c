/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-choices.h"

#include <string.h>

/* Division rounds towards zero, so values are lifted above it first. */
#define LIFT 400

WG_INLINE WgCeiling
get_ceiling (const WgChoices *self, guint64 choices)
{
  WgCeiling ceiling = { WG_NO_BOUND, WG_NO_BOUND, 0 };

  for (; choices != 0; choices &= choices - 1)
    {
      int choice = wg_bits_first (choices);

      ceiling.plain = MAX (ceiling.plain, self->after[choice] + self->points[choice]);
      ceiling.doubled = MAX (ceiling.doubled, self->after[choice] + 2 * self->points[choice]);
      ceiling.points = MAX (ceiling.points, self->points[choice]);
    }
  return ceiling;
}

WG_HOT void
wg_choices_init_all (WgChoices *by_size, const WgLexicon *lexicon, const WgWorth *worth)
{
  const WgSortedRack *rack = &worth->rack;
  guint whole = wg_sorted_rack_get_whole (rack), repeats = wg_sorted_rack_get_repeats (rack),
        blanks = 0;
  gint16 points[WG_RACK_PARTS], dearest[WG_RACK_PARTS];
  WgAnagramKey keys[WG_RACK_PARTS];

  keys[0] = points[0] = dearest[0] = 0;
#pragma GCC unroll 7
  for (int tile = 0; tile < WG_CROSSWORD_RACK_SIZE; tile++)
    {
      WgAnagramKey key = lexicon->anagrams.keys[rack->kinds[tile]];
      gint16 own = lexicon->set.points[rack->kinds[tile]];

      blanks |= (guint) (rack->kinds[tile] == WG_CROSSWORD_BLANK) << tile;
      for (gsize part = 0; part < 1U << tile; part++)
        {
          keys[part + (1U << tile)] = keys[part] + key;
          points[part + (1U << tile)] = points[part] + own;
          dearest[part + (1U << tile)] = MAX (dearest[part], own);
        }
      by_size[tile + 1].count = 0;
      memset (by_size[tile + 1].part, 0,
              offsetof (WgChoices, n_blanks) - offsetof (WgChoices, part));
    }

  for (guint part = 1; part <= whole; part++)
    {
      WgChoices *self = &by_size[wg_bits_count (part)];
      int choice = self->count;

      self->part[choice] = (gint16) part;
      self->after[choice] =
          (guint) (worth->after[part] + LIFT * WG_POINT + WG_POINT - 1) / WG_POINT - LIFT;
      self->points[choice] = points[part];
      self->dearest[choice] = dearest[part];
      self->n_blanks[choice] = wg_bits_count (part & blanks);
      self->key[choice] = keys[part];
      self->count += wg_rack_part_counts (part, repeats);
    }
  by_size[WG_CROSSWORD_RACK_SIZE].after[0] += WG_CROSSWORD_ALL_TILES_BONUS;

  for (int size = 1; size <= rack->size; size++)
    {
      WgChoices *self = &by_size[size];

      self->known_letters = 0;
      self->words =
          size > 1 ? wg_choices_find_words (self, &lexicon->anagrams.shelves[size], 0) : 0;
      self->of_words = get_ceiling (self, self->words);
      self->of_all = get_ceiling (self, (1ULL << self->count) - 1);
    }
}
