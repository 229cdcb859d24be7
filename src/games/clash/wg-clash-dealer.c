/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-dealer.h"

#include "wg-clash-finder.h"
#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* About one random deal in five passes on a built-in list. A thin list needs the climbs. */
#define RANDOM_DEALS 200
#define CLIMBS 3
#define CLIMB_STEPS 4000

#define LONG_WORD 5
#define MIN_VOWEL_PERCENT 36
#define MAX_VOWEL_PERCENT 44

typedef struct
{
  int words;
  int long_words; /* preferred, not required */
  int copies;     /* of one letter, at most */
} Demand;

static const Demand demands[] = { [4] = { 70, 15, 3 }, [5] = { 150, 50, 4 }, [6] = { 250, 90, 5 } };

typedef struct
{
  char text[WG_LETTER_SIZE];
  int weight;
  gboolean is_vowel;
} Letter;

typedef struct
{
  WgClashGrid *grid;
  WgWordList core;
  GRand *rand;
  const Demand *demand;
  GArray *letters;
  int total_weight;
  const Letter *dealt[WG_CLASH_MAX_CELLS];
} Dealer;

typedef struct
{
  GArray *keys;
  WgCells covered;
} Census;

static void
read_weights (Dealer *dealer, const WgLanguage *language)
{
  g_auto (GStrv) entries = wg_text_split (language->grid_weights);
  g_auto (GStrv) vowels = wg_text_split (language->vowels);

  for (int i = 0; entries[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (entries[i], ":", 2);
      Letter letter = { .is_vowel = g_strv_contains ((const char *const *) vowels, parts[0]) };

      g_strlcpy (letter.text, parts[0], sizeof letter.text);
      wg_text_to_int (parts[1], 1, G_MAXINT, &letter.weight);
      dealer->total_weight += letter.weight;
      g_array_append_val (dealer->letters, letter);
    }
}

/* Draws for @cell a vowel or a consonant of which the grid does not have its fill. */
static void
draw (Dealer *dealer, int cell, gboolean vowel)
{
  for (;;)
    {
      int ticket = g_rand_int_range (dealer->rand, 0, dealer->total_weight);
      const Letter *letter = &g_array_index (dealer->letters, Letter, 0);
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
  int vowels = g_rand_int_range (dealer->rand, (cells * MIN_VOWEL_PERCENT + 99) / 100,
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
  const Letter *letter = dealer->dealt[cell];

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
  guint64 key = find->word_key << 1 | (find->path.length >= LONG_WORD);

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
  Census census = { keys };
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
climb (Dealer *dealer)
{
  int best = G_MAXINT;

  deal_at_random (dealer);
  for (int step = 0; step < CLIMB_STEPS && best > 0; step++)
    {
      Dealer trial = *dealer;
      int shortfall;

      mutate (&trial);
      shortfall = measure_shortfall (&trial, FALSE);
      if (shortfall <= best)
        {
          best = shortfall;
          *dealer = trial;
        }
    }
  return best == 0;
}

gboolean
wg_clash_deal (WgClashGrid *grid, const WgWordList *words, GRand *rand, GError **error)
{
  g_autoptr (GArray) letters = g_array_new (FALSE, FALSE, sizeof (Letter));
  Dealer dealer = { grid, *words, rand, &demands[grid->size], letters };

  dealer.core.tier = WG_TIER_CORE;
  read_weights (&dealer, words->language);

  for (int i = 0; i < RANDOM_DEALS; i++)
    {
      deal_at_random (&dealer);
      if (measure_shortfall (&dealer, TRUE) == 0)
        return TRUE;
    }
  for (int i = 0; i < CLIMBS; i++)
    if (climb (&dealer))
      return TRUE;

  g_set_error (
      error, WG_ERROR, WG_ERROR_NO_DEAL,
      _ ("This word list is too small to deal a %d×%d grid, which must hold %d words and have every tile on one."),
      grid->size, grid->size, dealer.demand->words);
  return FALSE;
}
