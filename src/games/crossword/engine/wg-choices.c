/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-choices.h"

/* Division rounds towards zero, so values are lifted above it first. */
#define LIFT 320

/* By the part of the rack. */
typedef struct
{
  gint16 after[WG_RACK_PARTS]; /* WG_NO_BOUND for a part that does not count */
  gint16 points[WG_RACK_PARTS];
  gint16 dearest[WG_RACK_PARTS];
} Parts;

WG_INLINE void
sum_parts (WgChoices *self, Parts *parts, const WgLexicon *lexicon, const WgWorth *worth)
{
  const WgSortedRack *rack = &worth->rack;
  guint16 whole = wg_sorted_rack_get_whole (rack), repeats = wg_sorted_rack_get_repeats (rack);

  self->keys[0] = self->blanks = parts->points[0] = parts->dearest[0] = 0;
#pragma GCC unroll 7
  for (int tile = 0; tile < WG_CROSSWORD_RACK_SIZE; tile++)
    {
      WgAnagramKey key = lexicon->anagrams.keys[rack->kinds[tile]];
      gint16 own = lexicon->set.points[rack->kinds[tile]];

      self->blanks |= (guint) (rack->kinds[tile] == WG_CROSSWORD_BLANK) << tile;
      for (gsize part = 0; part < 1U << tile; part++)
        {
          self->keys[part + (1U << tile)] = self->keys[part] + key;
          parts->points[part + (1U << tile)] = parts->points[part] + own;
          parts->dearest[part + (1U << tile)] = MAX (parts->dearest[part], own);
        }
    }

  for (guint16 part = 0; part < WG_RACK_PARTS; part++)
    {
      gint16 after =
          (guint16) (worth->after[part] + LIFT * WG_POINT + WG_POINT - 1) / WG_POINT - LIFT;

      parts->after[part] =
          (part <= whole) & wg_rack_part_counts (part, repeats) ? after : WG_NO_BOUND;
    }
  parts->after[WG_RACK_PARTS - 1] += WG_CROSSWORD_ALL_TILES_BONUS;
}

WG_INLINE WgCeiling
get_ceiling (const gint16 *after, const gint16 *points, int count)
{
  WgCeiling ceiling = { WG_NO_BOUND, WG_NO_BOUND, 0 };

  for (int choice = 0; choice < count; choice++)
    {
      ceiling.plain = MAX (ceiling.plain, (gint16) (after[choice] + points[choice]));
      ceiling.doubled = MAX (ceiling.doubled, (gint16) (after[choice] + 2 * points[choice]));
      ceiling.points = MAX (ceiling.points, points[choice]);
    }
  return ceiling;
}

WG_HOT void
wg_choices_init (WgChoices *self, const WgLexicon *lexicon, const WgWorth *worth)
{
  Parts parts;

  sum_parts (self, &parts, lexicon, worth);
  /* Unrolled, every loop inside has a constant length. */
#pragma GCC unroll 7
  for (int size = 1, count = WG_CROSSWORD_RACK_SIZE; size <= WG_CROSSWORD_RACK_SIZE; size++)
    {
      WgChoiceGroup *group = &self->by_size[size];
      int room = (count + WG_LANES - 1) / WG_LANES * WG_LANES;
      gint16 after_words[WG_CHOICE_ROOM];
      guint64 words = 0;

      for (int choice = 0; choice < WG_CHOICE_ROOM; choice++)
        {
          group->after[choice] = after_words[choice] = WG_NO_BOUND;
          group->points[choice] = group->dearest[choice] = 0;
        }
      for (int choice = count - 1; choice >= 0; choice--)
        {
          guint part = lexicon->choice_order.parts[size][choice];
          gboolean is_word =
              size > 1 && wg_choices_may_spell (self, part, &lexicon->anagrams.shelves[size], 0);

          group->after[choice] = parts.after[part];
          group->points[choice] = parts.points[part];
          group->dearest[choice] = parts.dearest[part];
          after_words[choice] = parts.after[part] + ((is_word - 1) & WG_NO_BOUND);
          words = words * 2 + is_word;
        }
      group->words = words;
      group->of_all = get_ceiling (group->after, group->points, room);
      group->of_words = get_ceiling (after_words, group->points, room);
      count = count * (WG_CROSSWORD_RACK_SIZE - size) / (size + 1);
    }
}
