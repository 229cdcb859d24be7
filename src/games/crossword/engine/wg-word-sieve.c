/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-sieve.h"

#include <string.h>

/* Lookups are gathered and done in passes, so that the waits for memory overlap. */
#define BATCH 64

/* Some tiles for a spot. */
typedef struct
{
  WgSpot spot;
  guint8 part;
} Offer;

typedef struct
{
  WgAnagramKey key; /* with letters for the blanks */
  Offer offer;
  const WgAnagram *word;
  const WgAnagram *end;
} Lookup;

typedef struct
{
  const WgLexicon *lexicon;
  const WgLayout *layout;
  const WgWorth *worth;
  WgPlay *best;
  int n_lookups;
  Lookup lookups[BATCH];
} Sieve;

/* Gives the dearest places to the real tiles of @play's part and blanks to the rest, and scores it.
 * Fails if the word was only a neighbour in the table. */
static gboolean
assign_tiles (const Sieve *sieve, const WgSpot *spot, WgPlay *play)
{
  const WgSlotLine *slots = &sieve->layout->slots[spot->line];
  int word_factor = 1, points, order[WG_CROSSWORD_RACK_SIZE] = { 0 };
  WgTiles left = { 0 };

  for (guint part = play->part; part != 0; part &= part - 1)
    left.counts[sieve->worth->rack.kinds[wg_bits_first (part)]]++;
  for (int i = 0; i < spot->n_tiles; i++)
    word_factor *= slots->word_factor[spot->slot + i];
  points = wg_slots_get_board_points (slots, spot->slot, spot->n_tiles, word_factor);

  /* Each entry is a factor and then a tile's number. Their order matters only with a blank. */
  for (int i = 0; i < spot->n_tiles; i++)
    {
      int entry =
          (word_factor * slots->letter_factor[spot->slot + i] + slots->cross_factor[spot->slot + i])
              * WG_LANES
          + i;
      int place = i;

      for (; left.counts[WG_CROSSWORD_BLANK] > 0 && place > 0 && order[place - 1] < entry; place--)
        order[place] = order[place - 1];
      order[place] = entry;
    }
  for (int i = 0; i < spot->n_tiles; i++)
    {
      guint8 *piece = &play->pieces[order[i] % WG_LANES];
      int kind = left.counts[*piece] > 0 ? *piece : WG_CROSSWORD_BLANK;

      if (left.counts[kind]-- == 0)
        return FALSE;
      points += sieve->lexicon->set.points[kind] * (order[i] / WG_LANES);
      *piece |= kind == WG_CROSSWORD_BLANK ? WG_PIECE_BLANK : 0;
    }
  play->points =
      points + (spot->n_tiles == WG_CROSSWORD_RACK_SIZE ? WG_CROSSWORD_ALL_TILES_BONUS : 0);
  return TRUE;
}

static void
try_word (const Sieve *sieve, const Offer *offer, const WgAnagram *word)
{
  const WgSpot *spot = &offer->spot;
  const guint8 *places = &sieve->layout->slots[spot->line].place[spot->slot];
  WgPlay play = {
    .kind = WG_CROSSWORD_MOVE_PLAY, .part = offer->part, .line = spot->line, .first = places[0]
  };

  for (int i = 0; i < spot->n_tiles; i++)
    play.pieces[i] = word->letters[places[i] - spot->start];
  if (!assign_tiles (sieve, spot, &play))
    return;
  play.value = play.points * WG_POINT + sieve->worth->after[play.part];
  if (play.value > sieve->best->value)
    *sieve->best = play;
}

/* Whether each letter is the one on the board, or is in the cross set. */
WG_INLINE gboolean
fits (const WgLines *lines, const WgSpot *spot, const WgAnagram *word)
{
  const guint32 *admitted =
      (const guint32 *) &lines->fits + spot->line * WG_LINE_ROOM + spot->start;
  const guint8 *letters = (const guint8 *) word;
  guint32 misfits = 0;

#pragma GCC unroll 1
  for (int i = 0; i < WG_LANES; i++)
    misfits |= ~admitted[i] >> (letters[i] & WG_PIECE_LETTER) & (i < spot->length);
  return misfits == 0;
}

WG_HOT static void
look_up (Sieve *sieve)
{
  guint64 left = 0;

  for (int i = 0; i < sieve->n_lookups; i++)
    {
      Lookup *lookup = &sieve->lookups[i];

      lookup->word = wg_anagram_shelf_get_bucket (
          &sieve->lexicon->anagrams.shelves[lookup->offer.spot.length], lookup->key, &lookup->end);
      __builtin_prefetch (lookup->word);
      left |= (guint64) (lookup->word != lookup->end) << i;
    }
  for (gsize nth = 0; left != 0;)
    {
      const Lookup *lookup = &sieve->lookups[wg_bits_first (left)];
      const WgAnagram *word = lookup->word + nth;
      gboolean is_last = word + 1 == lookup->end;

      if (fits (&sieve->layout->lines, &lookup->offer.spot, word)
          & (word->tag == (guint8) lookup->key))
        try_word (sieve, &lookup->offer, word);
      nth = (nth + 1) & ((gsize) is_last - 1);
      left &= left - is_last;
    }
  sieve->n_lookups = 0;
}

WG_INLINE void
add_lookup (Sieve *sieve, const Offer *offer, WgAnagramKey key)
{
  const WgAnagramShelf *shelf = &sieve->lexicon->anagrams.shelves[offer->spot.length];

  sieve->lookups[sieve->n_lookups++] = (Lookup){ key, *offer };
  __builtin_prefetch (&shelf->bucket_starts[key >> shelf->bucket_shift]);
  if (sieve->n_lookups == BATCH)
    look_up (sieve);
}

/* Tries each letter from @lowest on for the next blank, with @n_left more to come after it. */
WG_HOT static void
fill_blanks (Sieve *sieve, const Offer *offer, WgAnagramKey key, int lowest, int n_left)
{
  const WgAnagramShelf *shelf = &sieve->lexicon->anagrams.shelves[offer->spot.length];
  const WgAnagramKey *keys = sieve->lexicon->anagrams.keys;
  guint32 letters = sieve->lexicon->letters >> lowest << lowest;

  if (n_left < (int) G_N_ELEMENTS (shelf->filters))
    {
      guint32 possible = 0;

      for (int letter = wg_bits_last (letters); letter >= lowest; letter--)
        possible =
            possible * 2 + wg_key_filter_may_hold (&shelf->filters[n_left], key + keys[letter]);
      letters = possible << lowest;
    }
  for (; letters != 0; letters &= letters - 1)
    if (n_left > 0)
      fill_blanks (sieve, offer, key + keys[wg_bits_first (letters)], wg_bits_first (letters),
                   n_left - 1);
    else
      add_lookup (sieve, offer, key + keys[wg_bits_first (letters)]);
}

WG_HOT void
wg_sift_prospects (const WgLexicon *lexicon,
                   const WgLayout *layout,
                   const WgWorth *worth,
                   const WgChoices *choices,
                   const WgProspect *prospects,
                   guint64 wanted,
                   WgPlay *best)
{
  Sieve sieve;

  sieve.lexicon = lexicon;
  sieve.layout = layout;
  sieve.worth = worth;
  sieve.best = best;
  sieve.n_lookups = 0;
  for (; wanted != 0; wanted &= wanted - 1)
    {
      const WgProspect *prospect = &prospects[wg_bits_first (wanted)];

      for (guint64 left = prospect->choices; left != 0; left &= left - 1)
        {
          Offer offer = {
            prospect->spot,
            lexicon->choice_order.parts[prospect->spot.n_tiles][wg_bits_first (left)]
          };
          WgAnagramKey key = prospect->key + choices->keys[offer.part];

          if (offer.part & choices->blanks)
            fill_blanks (&sieve, &offer, key, 0, wg_bits_count (offer.part & choices->blanks) - 1);
          else
            add_lookup (&sieve, &offer, key);
        }
    }
  look_up (&sieve);
}
