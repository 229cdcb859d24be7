/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-best-play.h"

#include "wg-bounds.h"
#include "wg-word-sieve.h"

/* Spots are tried in bands, from the highest bounds down, until none can beat the best play. A band
 * goes through a series of sieves, each a loop that notes what passes in a bit mask, without
 * branching: a processor cannot guess which spots hold a word, and wrong guesses are dear. */

#define NARROWEST_BAND 6
#define SPOT_BATCH 32

/* A line's spots are two 64-bit words, with a bit for each size and first slot. */
#define SIZES_IN_WORD 4

typedef struct
{
  const WgLexicon *lexicon;
  const WgLayout *layout;
  const WgWorth *worth;
  WgPlay *best;
  WgChoices choices;
  WgBounds bounds;
} Search;

/* A bound in whole points must be above this to matter. */
static int
get_points_to_beat (const WgPlay *best)
{
  return MAX (best->value / WG_POINT - (best->value % WG_POINT < 0), WG_NO_BOUND / 4);
}

/* The choices that have a tile for each slot, and whose own bound is high enough. */
WG_INLINE guint64
weigh_choices (const Search *search, const WgSpot *spot, int to_beat)
{
  const WgSlotLine *slots = &search->layout->slots[spot->line];
  const WgLineBounds *bounds = &search->bounds.lines[spot->line];
  const WgChoiceGroup *group = &search->choices.by_size[spot->n_tiles];
  const guint64 *meeting = search->lexicon->choice_order.meeting[spot->n_tiles];
  gint16 word_factor = bounds->word_factor[spot->n_tiles - 1][spot->slot];
  int board_points = wg_slots_get_board_points (slots, spot->slot, spot->n_tiles, word_factor);
  gint16 extra_factor = wg_slots_get_extra_factor (slots, spot->slot, spot->n_tiles, word_factor);
  gint16 extra = bounds->beyond_tiles[spot->n_tiles - 1][spot->slot] - board_points;
  gint16 added[WG_CHOICE_ROOM];
  guint64 promising = 0;

  for (int choice = 0; choice < WG_CHOICE_ROOM; choice++)
    added[choice] = group->after[choice] + word_factor * group->points[choice]
                    + MIN (extra, (gint16) (extra_factor * group->dearest[choice]));
  for (int first = 0; first < WG_CHOICE_ROOM; first += WG_LANES)
    promising |= (guint64) wg_lanes_above (added + first, to_beat - board_points) << first;
  for (int i = 0; i < WG_CROSSWORD_RACK_SIZE; i++)
    promising &= meeting[bounds->part[spot->slot + i]] | -(guint64) (i >= spot->n_tiles);
  return promising & (group->words | -(guint64) (spot->length > spot->n_tiles));
}

WG_INLINE void
survey (const Search *search, int line, int slot, int n_tiles, int to_beat, WgProspect *prospect)
{
  const WgSlotLine *slots = &search->layout->slots[line];
  int last = slot + n_tiles - 1, start = slots->place[slot] - slots->run_length[slot];
  WgSpot spot = { line, slot, n_tiles, start,
                  slots->place[last] + 1 + slots->run_length[last + 1] - start };

  prospect->key = slots->before[last + 2].key - slots->before[slot].key;
  prospect->choices = weigh_choices (search, &spot, to_beat);
  prospect->spot = spot;
}

/* Drops the choices that spell no word with the tiles that @prospect goes through. */
WG_INLINE guint64
filter_choices (const Search *search, const WgProspect *prospect)
{
  const WgAnagramShelf *shelf = &search->lexicon->anagrams.shelves[prospect->spot.length];
  const guint8 *parts = search->lexicon->choice_order.parts[prospect->spot.n_tiles];
  guint64 kept = 0;

  for (guint64 left = prospect->choices; left != 0; left &= left - 1)
    kept |= (guint64) wg_choices_may_spell (&search->choices, parts[wg_bits_first (left)], shelf,
                                            prospect->key)
            << wg_bits_first (left);
  return kept;
}

/* @wanted has a bit for each of the @prospects that has any choice. */
WG_HOT static void
try_prospects (Search *search, WgProspect *prospects, guint64 wanted)
{
  guint64 hopeful = 0;

  for (; wanted != 0; wanted &= wanted - 1)
    {
      WgProspect *prospect = &prospects[wg_bits_first (wanted)];

      prospect->choices = filter_choices (search, prospect);
      hopeful |= (guint64) (prospect->choices != 0) << wg_bits_first (wanted);
    }
  if (hopeful != 0)
    wg_sift_prospects (search->lexicon, search->layout, search->worth, &search->choices, prospects,
                       hopeful, search->best);
}

/* Fills in the @spots whose bound is above @floor, and returns a bit for each word that has any. */
WG_INLINE guint64
gather (const WgBounds *bounds, int floor, guint64 *spots)
{
  guint32 lines = wg_lanes_above (bounds->highest, floor)
                  | wg_lanes_above (bounds->highest + WG_LANES, floor) << WG_LANES;
  guint64 filled = 0;

  for (; lines != 0; lines &= lines - 1)
    for (int half = 0, line = wg_bits_first (lines); half < 2; half++)
      {
        guint64 word = 0;

        for (int i = 0; i < SIZES_IN_WORD && half * SIZES_IN_WORD + i < WG_CROSSWORD_RACK_SIZE; i++)
          word |= (guint64) wg_lanes_above (bounds->lines[line].of_spot[half * SIZES_IN_WORD + i],
                                            floor)
                  << i * WG_LANES;
        spots[2 * line + half] = word;
        filled |= (guint64) (word != 0) << (2 * line + half);
      }
  return filled;
}

/* Tries the spots whose bound is above @floor, and strikes them off. */
WG_HOT static void
try_band (Search *search, int floor)
{
  guint64 spots[2 * WG_LINES], words = gather (&search->bounds, floor, spots), left = 0;

  while (words != 0)
    {
      int to_beat = get_points_to_beat (search->best);
      WgProspect prospects[SPOT_BATCH];
      guint64 wanted = 0;

      for (int i = 0; i < SPOT_BATCH && words != 0; i++)
        {
          guint word = wg_bits_first (words), line = word / 2, slot, n_tiles;

          left |= spots[word] & -(guint64) (left == 0);
          slot = wg_bits_first (left) % WG_LANES;
          n_tiles = word % 2 * SIZES_IN_WORD + wg_bits_first (left) / WG_LANES + 1;
          search->bounds.lines[line].of_spot[n_tiles - 1][slot] = WG_NO_BOUND;
          survey (search, line, slot, n_tiles, to_beat, &prospects[i]);
          wanted |= (guint64) (prospects[i].choices != 0) << i;
          left &= left - 1;
          words &= words - (left == 0);
        }
      try_prospects (search, prospects, wanted);
    }
}

void
wg_find_best_play (const WgLexicon *lexicon, WgLayout *layout, const WgWorth *worth, WgPlay *best)
{
  Search search;
  int floor;

  search.lexicon = lexicon;
  search.layout = layout;
  search.worth = worth;
  search.best = best;

  wg_layout_refresh (layout, lexicon);
  wg_choices_init (&search.choices, lexicon, worth);
  floor = wg_bounds_init (&search.bounds, lexicon, layout, &worth->rack, &search.choices);
  while (floor > get_points_to_beat (best))
    {
      floor = MAX (floor - MAX (ABS (floor) / 4, NARROWEST_BAND), get_points_to_beat (best));
      try_band (&search, floor);
    }
}
