/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How rich each language's grids are, before and after its richness is demanded of them. */

#include "wg-clash-dealer.h"
#include "wg-clash-finder.h"
#include "wg-clash-stock.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DEALS 400

typedef struct
{
  int words[DEALS];
  int long_words[DEALS];
  double millis;
} Sample;

static gboolean
note_word (const WgClashFind *find, gpointer lengths)
{
  if (!find->is_blocked && find->tier == WG_TIER_CORE)
    g_hash_table_insert (lengths, g_memdup2 (&find->word_key, sizeof find->word_key),
                         g_memdup2 (&find->path.length, sizeof find->path.length));
  return TRUE;
}

static gboolean
take_sample (const WgWordList *words, int size, Sample *sample, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < DEALS; i++)
    {
      g_autoptr (GHashTable) lengths =
          g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);
      clock_t start = clock ();
      GHashTableIter iter;
      gpointer length;
      WgClashGrid grid;

      wg_clash_grid_init (&grid, size, FALSE);
      if (!wg_clash_deal (&grid, words, rand, error))
        return FALSE;
      sample->millis += 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / DEALS;

      wg_clash_find_words (&grid, words, note_word, lengths);
      sample->words[i] = (int) g_hash_table_size (lengths);
      g_hash_table_iter_init (&iter, lengths);
      while (g_hash_table_iter_next (&iter, NULL, &length))
        sample->long_words[i] += *(int *) length >= words->language->long_word;
    }
  return TRUE;
}

static int
compare_ints (const void *first, const void *second)
{
  return *(const int *) first - *(const int *) second;
}

static int
get_median (int *values)
{
  qsort (values, DEALS, sizeof *values, compare_ints);
  return values[DEALS / 2];
}

static gboolean
measure (const WgWordList *words, int size, GError **error)
{
  const WgRichness *demand = &words->language->richness[size - WG_CLASH_MIN_SIZE];
  WgLanguage lenient = *words->language;
  Sample plain = { 0 }, dealt = { 0 };
  WgWordList copy;
  int n_passing = 0;

  /* The copy then shares the list's stock. */
  wg_clash_stock_get (words);
  copy = *words;
  copy.language = &lenient;
  lenient.richness[size - WG_CLASH_MIN_SIZE] = (WgRichness){ .copies = demand->copies };
  if (!take_sample (&copy, size, &plain, error) || !take_sample (words, size, &dealt, error))
    return FALSE;

  for (int i = 0; i < DEALS; i++)
    n_passing += plain.words[i] >= demand->words && plain.long_words[i] >= demand->long_words;
  printf ("| %s %d×%d | %d, %d | %d, %d | %d%% | %d, %d | %.1f |\n", lenient.name, size, size,
          get_median (plain.words), get_median (plain.long_words), demand->words,
          demand->long_words, 100 * n_passing / DEALS, get_median (dealt.words),
          get_median (dealt.long_words), dealt.millis);
  return TRUE;
}

int
main (void)
{
  g_autoptr (GError) error = NULL;

  puts (
      "| Grid | Plain | Demanded | Plain ones that pass | Dealt | ms |\n|---|---|---|---|---|---|");
  for (const WgLanguage *language = wg_languages; language->id != NULL && error == NULL; language++)
    {
      g_autoptr (WgWordList) words = wg_word_list_open (language, "clash", &error);

      for (int size = WG_CLASH_MIN_SIZE; size <= WG_CLASH_MAX_SIZE && error == NULL; size++)
        measure (words, size, &error);
    }
  if (error != NULL)
    g_printerr ("%s\n", error->message);
  return error != NULL ? EXIT_FAILURE : EXIT_SUCCESS;
}
