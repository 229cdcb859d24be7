/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-dealer.h"

#include "wg-clash-finder.h"
#include "wg-clash-stock.h"
#include "wg-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* About one random deal in five passes on a built-in list. A thin list needs the climbs, and so
 * do syllables, which hardly ever fall into long words by luck. */
#define RANDOM_DEALS 200
#define CLIMBS 3
#define CLIMB_STEPS 4000

#define MIN_VOWEL_PERCENT 36
#define MAX_VOWEL_PERCENT 44

typedef struct
{
  WgClashGrid *grid;
  WgWordList core;
  GRand *rand;
  const WgRichness *demand;
  const WgClashStock *stock;
  const WgClashStockTile *dealt[WG_CLASH_MAX_CELLS];
} Dealer;

typedef struct
{
  GArray *keys;
  int long_word;
  WgCells covered;
} Census;

/* Draws for @cell a vowel or a consonant of which the grid does not have its fill. */
static void
draw (Dealer *dealer, int cell, gboolean vowel)
{
  for (;;)
    {
      int ticket = g_rand_int_range (dealer->rand, 0, dealer->stock->total_weight);
      const WgClashStockTile *letter = &g_array_index (dealer->stock->tiles, WgClashStockTile, 0);
      int copies = 0;

      for (; ticket >= letter->weight; letter++)
        ticket -= letter->weight;
      for (int other = 0; other < dealer->grid->n_cells; other++)
        copies += other != cell && dealer->dealt[other] == letter;
      if (letter->is_vowel == vowel && copies < dealer->demand->copies)
        {
          dealer->dealt[cell] = letter;
          return;
        }
    }
}

static void
deal_at_random (Dealer *dealer)
{
  int cells = dealer->grid->n_cells;
  int vowels = dealer->core.language->vowels == NULL
                   ? 0
                   : g_rand_int_range (dealer->rand, (cells * MIN_VOWEL_PERCENT + 99) / 100,
                                       cells * MAX_VOWEL_PERCENT / 100 + 1);

  memset (dealer->dealt, 0, sizeof dealer->dealt);
  for (int cell = 0; cell < cells; cell++)
    {
      gboolean vowel = g_rand_int_range (dealer->rand, 0, cells - cell) < vowels;

      vowels -= vowel;
      draw (dealer, cell, vowel);
    }
}

/* Swaps two tiles or redraws one, which keeps the share of vowels. */
static void
mutate (Dealer *dealer)
{
  int cell = g_rand_int_range (dealer->rand, 0, dealer->grid->n_cells);
  int other = g_rand_int_range (dealer->rand, 0, dealer->grid->n_cells);
  const WgClashStockTile *letter = dealer->dealt[cell];

  if (g_rand_boolean (dealer->rand))
    draw (dealer, cell, letter->is_vowel);
  else
    {
      dealer->dealt[cell] = dealer->dealt[other];
      dealer->dealt[other] = letter;
    }
}

/* Blocked words do not count: a grid must be rich for bots and hints too. */
static gboolean
count_find (const WgClashFind *find, gpointer user_data)
{
  Census *census = user_data;
  guint64 key = find->word_key << 1 | (find->path.length >= census->long_word);

  if (!find->is_blocked)
    {
      g_array_append_val (census->keys, key);
      census->covered |= find->cells;
    }
  return TRUE;
}

static int
compare_keys (gconstpointer first, gconstpointer second)
{
  guint64 a = *(const guint64 *) first, b = *(const guint64 *) second;

  return (a > b) - (a < b);
}

/* Lays the dealt letters on the grid, and returns how far it falls short: 0 for a good one. */
static int
measure_shortfall (Dealer *dealer, gboolean wants_long_words)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint64));
  Census census = { keys, dealer->core.language->long_word };
  int words = 0, long_words = 0;

  for (int cell = 0; cell < dealer->grid->n_cells; cell++)
    g_strlcpy (dealer->grid->tiles[cell], dealer->dealt[cell]->text, WG_LETTER_SIZE);
  wg_clash_find_words (dealer->grid, &dealer->core, count_find, &census);

  g_array_sort (keys, compare_keys);
  for (guint i = 0; i < keys->len; i++)
    if (i == 0 || g_array_index (keys, guint64, i) != g_array_index (keys, guint64, i - 1))
      {
        words++;
        long_words += (int) (g_array_index (keys, guint64, i) & 1);
      }
  return MAX (dealer->demand->words - words, 0)
         + wg_cells_count (dealer->grid->all & ~census.covered)
         + (wants_long_words ? MAX (dealer->demand->long_words - long_words, 0) : 0);
}

static gboolean
climb (Dealer *dealer, gboolean wants_long_words)
{
  int best = G_MAXINT;

  deal_at_random (dealer);
  for (int step = 0; step < CLIMB_STEPS && best > 0; step++)
    {
      Dealer trial = *dealer;
      int shortfall;

      mutate (&trial);
      shortfall = measure_shortfall (&trial, wants_long_words);
      if (shortfall <= best)
        {
          best = shortfall;
          *dealer = trial;
        }
    }
  return best == 0;
}

/* Otherwise a draw would never end. */
static gboolean
has_enough_kinds (const Dealer *dealer)
{
  int cells = dealer->grid->n_cells, copies = dealer->demand->copies;
  int most_vowels = dealer->core.language->vowels != NULL ? cells * MAX_VOWEL_PERCENT / 100 : 0;

  return wg_clash_stock_count (dealer->stock, TRUE) * copies >= most_vowels
         && wg_clash_stock_count (dealer->stock, FALSE) * copies >= cells;
}

static gboolean
find_grid (Dealer *dealer)
{
  gboolean has_syllables = dealer->core.language->vowels == NULL;

  if (!has_enough_kinds (dealer))
    return FALSE;
  for (int i = 0; i < RANDOM_DEALS && !has_syllables; i++)
    {
      deal_at_random (dealer);
      if (measure_shortfall (dealer, TRUE) == 0)
        return TRUE;
    }
  for (int i = 0; i < CLIMBS && has_syllables; i++)
    if (climb (dealer, TRUE))
      return TRUE;
  for (int i = 0; i < CLIMBS; i++)
    if (climb (dealer, FALSE))
      return TRUE;
  return FALSE;
}

gboolean
wg_clash_deal (WgClashGrid *grid, const WgWordList *words, GRand *rand, GError **error)
{
  const WgLanguage *language = words->language;
  const WgClashStock *stock = wg_clash_stock_get (words);
  Dealer dealer = { grid, *words, rand, &language->richness[grid->size - WG_CLASH_MIN_SIZE],
                    stock };

  dealer.core.tier = WG_TIER_CORE;
  grid->shortest_word = language->shortest_word;
  if (find_grid (&dealer))
    return TRUE;

  g_set_error (
      error, WG_ERROR, WG_ERROR_NO_DEAL,
      _ ("This word list is too small to deal a %d×%d grid, which must hold %d words and have every tile on one."),
      grid->size, grid->size, dealer.demand->words);
  return FALSE;
}
