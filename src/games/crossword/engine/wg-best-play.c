/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-best-play.h"

#include "wg-bounds.h"

#include <string.h>

/* Spots are tried in bands, from the highest bounds down, until none can beat the best play. On
 * each, only the choices of tiles that could beat it are looked up among the anagrams. */

#define NARROWEST_BAND 6

typedef struct
{
  const WgLexicon *lexicon;
  const WgLayout *layout;
  const WgWorth *worth;
  WgPlay *best;
  int to_beat; /* its value, rounded down to whole points */
  WgChoices choices[WG_CROSSWORD_RACK_SIZE + 1];
  WgLineBounds bounds[WG_LINES];
} Search;

typedef struct
{
  int line;
  int slot;
  int n_tiles;
  int start; /* of the word, along the line */
  int length;
  const WgAnagramShelf *shelf;
  WgAnagramKey key;                    /* of the tiles that it goes through */
  int points;                          /* of the tiles on the board */
  int factors[WG_CROSSWORD_RACK_SIZE]; /* how often each new tile counts in all */
} Spot;

/* A choice of tiles, with letters for its blanks. */
typedef struct
{
  guint part;
  int n_blanks;
  guint8 blank_letters[WG_CROSSWORD_RACK_SIZE];
} Offer;

static int
round_down (int value)
{
  return value / WG_POINT - (value % WG_POINT < 0);
}

/* Keys can collide, though hardly ever, so a play is checked against the rack before it counts. */
static gboolean
is_on_rack (const WgSortedRack *rack, const WgPlay *play)
{
  WgSortedRack laid = { 0 }, taken = wg_sorted_rack_without (rack, ~(guint) play->part);

  for (int i = 0; i < taken.size; i++)
    wg_sorted_rack_add (&laid,
                        play->pieces[i] & WG_PIECE_BLANK ? WG_CROSSWORD_BLANK : play->pieces[i]);
  return memcmp (&laid, &taken, sizeof laid) == 0;
}

/* A blank goes where its letter counts least. */
WG_INLINE gboolean
place_blanks (const Search *search, const Spot *spot, const Offer *offer, WgPlay *play)
{
  for (int blank = 0; blank < offer->n_blanks; blank++)
    {
      int letter = offer->blank_letters[blank], cheapest = -1;

      for (int i = 0; i < spot->n_tiles; i++)
        if (play->pieces[i] == letter
            && (cheapest < 0 || spot->factors[i] < spot->factors[cheapest]))
          cheapest = i;
      if (cheapest < 0)
        return FALSE;
      play->pieces[cheapest] |= WG_PIECE_BLANK;
      play->points -= search->lexicon->set.points[letter] * spot->factors[cheapest];
    }
  return TRUE;
}

WG_INLINE void
try_word (Search *search, const Spot *spot, const Offer *offer, const WgAnagram *word)
{
  const WgLines *lines = &search->layout->lines;
  const guint8 *places = &search->layout->slots[spot->line].place[spot->slot];
  guint through = lines->taken[spot->line] & ((1U << spot->length) - 1) << spot->start;
  guint32 fits = 1;
  int points = spot->points;
  WgPlay play = {
    .kind = WG_CROSSWORD_MOVE_PLAY, .part = offer->part, .line = spot->line, .first = places[0]
  };

  for (; through != 0; through &= through - 1)
    if (word->letters[wg_bits_first (through) - spot->start]
        != lines->letters[spot->line][wg_bits_first (through)])
      return;
  for (int i = 0; i < spot->n_tiles; i++)
    {
      int letter = word->letters[places[i] - spot->start];

      fits &= lines->fits[spot->line][places[i]] >> letter;
      points += search->lexicon->set.points[letter] * spot->factors[i];
      play.pieces[i] = letter;
    }
  if (!fits || points * WG_POINT + search->worth->after[offer->part] <= search->best->value)
    return;

  play.points = (gint16) points;
  if (!place_blanks (search, spot, offer, &play))
    return;
  play.value = play.points * WG_POINT + search->worth->after[offer->part];
  if (play.value > search->best->value && is_on_rack (&search->worth->rack, &play))
    {
      *search->best = play;
      search->to_beat = round_down (play.value);
    }
}

WG_INLINE void
try_anagrams (Search *search, const Spot *spot, const Offer *offer, WgAnagramKey key)
{
  const WgAnagram *end = NULL;

  for (const WgAnagram *word = wg_anagram_shelf_get_bucket (spot->shelf, key, &end); word < end;
       word++)
    if (word->tag == (guint8) key)
      try_word (search, spot, offer, word);
}

/* Tries each letter from @lowest on for the next blank, with @n_left more to come after it. */
WG_HOT static void
try_blanks (Search *search,
            const Spot *spot,
            Offer *offer,
            WgAnagramKey key,
            int lowest,
            int n_left)
{
  const WgAnagramKey *keys = search->lexicon->anagrams.keys;
  guint32 letters = search->lexicon->letters >> lowest << lowest;

  if (n_left < (int) G_N_ELEMENTS (spot->shelf->filters))
    {
      guint32 possible = 0;

      for (int letter = wg_bits_last (letters); letter >= lowest; letter--)
        possible = possible * 2
                   + wg_key_filter_may_hold (&spot->shelf->filters[n_left], key + keys[letter]);
      letters = possible << lowest;
    }
  for (; letters != 0; letters &= letters - 1)
    {
      int letter = wg_bits_first (letters);

      offer->blank_letters[n_left] = letter;
      if (n_left > 0)
        try_blanks (search, spot, offer, key + keys[letter], letter, n_left - 1);
      else
        try_anagrams (search, spot, offer, key + keys[letter]);
    }
}

/* The choices that may spell a word on @spot, as far as that is known without a search. */
WG_INLINE guint64
get_known_words (Search *search, const Spot *spot)
{
  const WgLines *lines = &search->layout->lines;
  WgChoices *choices = &search->choices[spot->n_tiles];
  int letter;

  if (spot->length == spot->n_tiles)
    return choices->words;
  if (spot->length > spot->n_tiles + 1)
    return (1ULL << choices->count) - 1;

  letter =
      lines->letters[spot->line][wg_line_find_end (~(guint) lines->taken[spot->line], spot->start)];
  if (!(choices->known_letters >> letter & 1))
    {
      choices->known_letters |= 1U << letter;
      choices->words_with[letter] = wg_choices_find_words (choices, spot->shelf, spot->key);
    }
  return choices->words_with[letter];
}

/* Sets the points and factors of @spot. Returns the choices that could beat the best play there,
 * and that have a tile for each of its slots. */
WG_INLINE guint64
weigh_choices (const Search *search, Spot *spot)
{
  const WgSlotLine *slots = &search->layout->slots[spot->line];
  const WgLineBounds *bounds = &search->bounds[spot->line];
  const WgChoices *choices = &search->choices[spot->n_tiles];
  gint16 word_factor = 1, along = slots->run_points[spot->slot], across = 0, extra_factor = 0,
         extra = 0;
  guint64 promising = 0;

  for (int slot = spot->slot; slot < spot->slot + spot->n_tiles; slot++)
    {
      word_factor *= slots->word_factor[slot];
      along += slots->run_points[slot + 1];
      across += slots->cross_points[slot];
    }
  for (int i = 0, slot = spot->slot; i < spot->n_tiles; i++, slot++)
    {
      spot->factors[i] = word_factor * slots->letter_factor[slot] + slots->cross_factor[slot];
      extra_factor += spot->factors[i] - word_factor;
      extra += (spot->factors[i] - word_factor) * bounds->dearest[slot];
    }
  spot->points = along * word_factor + across;

  for (gsize first = 0; first < (gsize) choices->count; first += WG_LANES)
    {
      gint16 added[WG_LANES];

#pragma GCC unroll 1
      for (gsize lane = 0; lane < WG_LANES; lane++)
        added[lane] = choices->after[first + lane] + word_factor * choices->points[first + lane]
                      + MIN (extra, (gint16) (extra_factor * choices->dearest[first + lane]));
      for (int slot = spot->slot; slot < spot->slot + spot->n_tiles; slot++)
#pragma GCC unroll 1
        for (gsize lane = 0; lane < WG_LANES; lane++)
          added[lane] = (gint16) (choices->part[first + lane] & bounds->part[slot]) != 0
                            ? added[lane]
                            : G_MININT16;
      promising |= (guint64) wg_lanes_above (added, search->to_beat - spot->points) << first;
    }
  if (spot->n_tiles == WG_CROSSWORD_RACK_SIZE)
    spot->points += WG_CROSSWORD_ALL_TILES_BONUS;
  return promising;
}

WG_INLINE void
try_spot (Search *search, int line, int slot, int n_tiles)
{
  const WgSlotLine *slots = &search->layout->slots[line];
  const WgChoices *choices = &search->choices[n_tiles];
  int last = slot + n_tiles - 1;
  guint64 left;
  Spot spot;

  spot.line = line;
  spot.slot = slot;
  spot.n_tiles = n_tiles;
  spot.start = slots->place[slot] - slots->run_length[slot];
  spot.length = slots->place[last] + 1 + slots->run_length[last + 1] - spot.start;
  spot.shelf = &search->lexicon->anagrams.shelves[spot.length];
  spot.key = slots->key_before[last + 2] - slots->key_before[slot];

  left = get_known_words (search, &spot);
  if (left != 0)
    left &= weigh_choices (search, &spot);
  if (spot.length > n_tiles + 1)
    for (guint64 unknown = left; unknown != 0; unknown &= unknown - 1)
      left ^=
          unknown & -unknown
          & (wg_choices_may_spell (choices, wg_bits_first (unknown), spot.shelf, spot.key) - 1ULL);

  for (; left != 0; left &= left - 1)
    {
      int choice = wg_bits_first (left);
      Offer offer = { choices->part[choice], choices->n_blanks[choice] };

      if (offer.n_blanks == 0)
        try_anagrams (search, &spot, &offer, spot.key + choices->key[choice]);
      else
        try_blanks (search, &spot, &offer, spot.key + choices->key[choice], 0, offer.n_blanks - 1);
    }
}

/* Tries the spots whose bound is above @floor, and strikes them off. */
WG_HOT static void
try_band (Search *search, int floor)
{
  for (guint32 lines = search->layout->anchored; lines != 0; lines &= lines - 1)
    {
      int line = wg_bits_first (lines);
      WgLineBounds *bounds = &search->bounds[line];

      if (bounds->highest <= MAX (floor, search->to_beat))
        continue;
      for (int n_tiles = search->worth->rack.size; n_tiles > 0; n_tiles--)
        for (guint left =
                 wg_lanes_above (bounds->of_spot[n_tiles - 1], MAX (floor, search->to_beat));
             left != 0; left &= left - 1)
          {
            bounds->of_spot[n_tiles - 1][wg_bits_first (left)] = WG_NO_BOUND;
            try_spot (search, line, wg_bits_first (left), n_tiles);
          }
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
  search.to_beat = MAX (round_down (best->value), WG_NO_BOUND / 2);

  wg_layout_refresh (layout, lexicon);
  wg_choices_init_all (search.choices, lexicon, worth);
  floor = wg_bounds_init_all (search.bounds, lexicon, layout, &worth->rack, search.choices);
  while (floor > search.to_beat)
    {
      floor -= MAX (ABS (floor) / 4, NARROWEST_BAND);
      try_band (&search, floor);
    }
}
