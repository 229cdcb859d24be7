/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-test-clash-bots.h"

#include <string.h>

#define DEALS 100
#define CLIMBED_DEALS 5

/* Returns how many core words @grid holds, having checked that they cover it. */
static guint
count_core_words (const WgClashGrid *grid, const WgWordList *words)
{
  g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  WgWordList core = *words;
  WgCells covered = 0;

  core.tier = WG_TIER_CORE;
  wg_clash_find_words (grid, &core, add_path, paths);
  for (guint i = 0; i < paths->len; i++)
    {
      g_hash_table_add (found, wg_clash_path_spell (&g_array_index (paths, WgClashPath, i), grid));
      covered |= wg_clash_path_get_cells (&g_array_index (paths, WgClashPath, i));
    }
  g_assert_cmphex (covered, ==, grid->all);
  return g_hash_table_size (found);
}

static void
check_deals (const WgWordList *words, int size, int count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (words->id != NULL ? words->id : ""));

  for (int i = 0; i < count; i++)
    {
      g_autofree char *letters = NULL;
      WgClashGrid grid;
      int vowels = 0;

      wg_clash_grid_init (&grid, size, FALSE);
      g_assert_true (wg_clash_deal (&grid, words, rand, NULL));
      g_assert_cmpuint (count_core_words (&grid, words), >=,
                        words->language->richness[size - WG_CLASH_MIN_SIZE].words);
      if (words->language->vowels == NULL)
        continue;

      letters = wg_clash_grid_format (&grid);
      g_assert_null (strpbrk (letters, "JQXZ"));
      for (int cell = 0; cell < grid.n_cells; cell++)
        vowels += strstr (words->language->vowels, grid.tiles[cell]) != NULL;
      g_assert_cmpint (100 * vowels, >=, 36 * grid.n_cells);
      g_assert_cmpint (100 * vowels, <=, 44 * grid.n_cells);
    }
}

static void
test_each_size_and_list (void)
{
  static const char *const lists[] = { "clash", "easy", "normal", "hard" };

  for (const WgChoice *language = wg_choice_list_languages (); language->value != NULL; language++)
    for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
      {
        g_autoptr (WgWordList) words = open_list (language->value, lists[i]);

        for (int size = WG_CLASH_MIN_SIZE; size <= WG_CLASH_MAX_SIZE; size++)
          check_deals (words, size, words->language->vowels != NULL ? DEALS : CLIMBED_DEALS);
      }
}

typedef struct
{
  const WgClashGrid *grid;
  guint count;
} Tally;

static gboolean
can_spell (const WgClashGrid *grid, const char *word, WgCells next, WgCells used)
{
  for (int cell = 0; cell < grid->n_cells && *word != '\0'; cell++)
    if ((next & ~used & WG_CELL (cell)) && g_str_has_prefix (word, grid->tiles[cell])
        && can_spell (grid, word + strlen (grid->tiles[cell]), grid->touching[cell],
                      used | WG_CELL (cell)))
      return TRUE;
  return *word == '\0';
}

static void
count_if_spelled (const char *word, gpointer user_data)
{
  Tally *tally = user_data;

  tally->count += can_spell (tally->grid, word, tally->grid->all, 0);
}

/* The other tests trust the finder, so here it is compared with trying every word. */
static void
test_finder_misses_nothing (gconstpointer language)
{
  g_autoptr (WgWordList) shared = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  WgWordList core = *shared, *words = &core;

  core.tier = WG_TIER_CORE;
  for (int size = WG_CLASH_MIN_SIZE; size <= WG_CLASH_MAX_SIZE; size++)
    {
      WgClashGrid grid;
      Tally tally = { &grid };

      wg_clash_grid_init (&grid, size, FALSE);
      g_assert_true (wg_clash_deal (&grid, shared, rand, NULL));
      wg_word_list_foreach (words, count_if_spelled, &tally);
      g_assert_cmpuint (count_core_words (&grid, words), ==, tally.count);
    }
}

static void
test_tiny_list (void)
{
  g_autoptr (WgWordList) words = make_list ("AT CAT DOG QUIZ SEVENTEEN");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int size = WG_CLASH_MIN_SIZE; size <= WG_CLASH_MAX_SIZE; size++)
    {
      g_autoptr (GError) error = NULL;
      WgClashGrid grid;

      wg_clash_grid_init (&grid, size, FALSE);
      g_assert_false (wg_clash_deal (&grid, words, rand, &error));
      g_assert_error (error, WG_ERROR, WG_ERROR_NO_DEAL);
    }
}

static void
add_now_and_then (const char *word, gpointer user_data)
{
  if (g_str_hash (word) % 5 == 0)
    g_string_append_printf (user_data, "%s ", word);
}

static void
test_thin_list (void)
{
  g_autoptr (WgWordList) full = open_list ("en", "clash");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (WgWordList) thin = NULL;

  wg_word_list_foreach (full, add_now_and_then, text);
  thin = make_list (text->str);
  check_deals (thin, 4, 3);
}

/* A few tiles can hold many words and still be too few to fill a grid. */
static void
test_few_aksharas (void)
{
  g_autoptr (WgWordList) words = make_list_in (wg_language_find ("hi", NULL), "कमल कलम मल कल कम");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;
  WgClashGrid grid;

  wg_clash_grid_init (&grid, WG_CLASH_MIN_SIZE, FALSE);
  g_assert_false (wg_clash_deal (&grid, words, rand, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_NO_DEAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clash-dealer/each-size-and-list", test_each_size_and_list);
  g_test_add_data_func ("/clash-dealer/finder-misses-nothing/en", "en", test_finder_misses_nothing);
  g_test_add_data_func ("/clash-dealer/finder-misses-nothing/hi", "hi", test_finder_misses_nothing);
  g_test_add_func ("/clash-dealer/tiny-list", test_tiny_list);
  g_test_add_func ("/clash-dealer/thin-list", test_thin_list);
  g_test_add_func ("/clash-dealer/few-aksharas", test_few_aksharas);
  return g_test_run ();
}
