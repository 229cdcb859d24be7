/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-house-words.h"
#include "wg-test-support.h"
#include "wg-word-cache.h"
#include "wg-word-import.h"

#define ENGLISH wg_language_find ("en", NULL)
/* Enough for a file to be cached. */
#define PADDING 600000

static void
append_word (const char *word, gpointer user_data)
{
  g_string_append_printf (user_data, "%s ", word);
}

static char *
list_words (const WgWordList *list)
{
  GString *words = g_string_new (NULL);

  wg_word_list_foreach (list, append_word, words);
  return g_string_free (words, FALSE);
}

static WgWordList *
import_text (const char *language, const char *text, gsize padding)
{
  g_autofree char *comment = g_strnfill (padding, '#');
  g_autofree char *padded = g_strconcat (text, comment, NULL);
  g_autoptr (TestFile) path = write_test_file (padded, -1);

  return wg_word_import (wg_language_find (language, NULL), path, NULL, NULL);
}

/* Empties the cache if @removes, and returns the paths that it had. */
static GPtrArray *
list_cache (gboolean removes)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_cache_dir (), "wordgrid", "word-graphs", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  for (guint i = 0; removes && i < paths->len; i++)
    g_assert_no_errno (g_unlink (paths->pdata[i]));
  return paths;
}

#define UNTIDY "cat\nCat\ncafé\ncafe\nx\nDon't\nr2\x1B\nabcdefghijklmnop\n"

static void
assert_reads_untidy (gsize padding)
{
  g_autoptr (WgWordList) list = import_text ("en", UNTIDY, padding);

  assert_new_string (list_words (list), "CAFE CAT ");
  g_assert_cmpint (list->report->n_taken, ==, 2);
  g_assert_cmpint (list->report->n_repeated, ==, 2);
  g_assert_cmpint (wg_word_report_count_left_out (list->report), ==, 4);
  assert_new_string (wg_word_report_name_entries (list->report, WG_FLAW_ACCENTED, 9), "café");
  assert_new_string (wg_word_report_name_entries (list->report, WG_FLAW_TOO_SHORT, 9), "x");
  assert_new_string (wg_word_report_name_entries (list->report, WG_FLAW_FOREIGN, 9), "Don't, r2");
  assert_new_string (wg_word_report_name_entries (list->report, WG_FLAW_FOREIGN, 1), "Don't, …");
  assert_new_string (wg_word_report_name_entries (list->report, WG_FLAW_TOO_LONG, 9),
                     "abcdefghijklmnop");
}

static void
test_report (void)
{
  assert_reads_untidy (0);
}

static void
test_captions_and_accents_are_reported (void)
{
  const char *text = "Vecka 12,\nblåbär,4\nidé,2\nhund,1\nSumma,7\n";
  g_autoptr (WgWordList) swedish = import_text ("sv", text, 0);
  g_autoptr (WgWordList) english = import_text ("en", text, 0);

  assert_new_string (wg_word_report_name_entries (swedish->report, WG_FLAW_CAPTION, 9),
                     "Vecka 12, Summa");
  assert_new_string (wg_word_report_name_entries (swedish->report, WG_FLAW_ACCENTED, 9), "idé");
  assert_new_string (wg_word_report_name_entries (english->report, WG_FLAW_ACCENTED, 9),
                     "blåbär, idé");
}

static void
test_cancel (void)
{
  g_autoptr (TestFile) path = write_test_file ("cat\n", -1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (wg_word_import (ENGLISH, path, &(WgProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Only a file that is really read reports its progress, and so notices this cancellation. */
static void
test_cache_is_used (void)
{
  g_autofree char *text = g_strdup_printf ("%-*s", PADDING, "okapi\nzebra\n");
  g_autoptr (TestFile) path = write_test_file (text, -1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (WgWordList) first = wg_word_import (ENGLISH, path, NULL, NULL);
  g_autoptr (WgWordList) again = NULL;

  g_cancellable_cancel (cancellable);
  again = wg_word_import (ENGLISH, path, &(WgProgress){ cancellable }, NULL);
  assert_new_string (list_words (first), "OKAPI ZEBRA ");
  assert_new_string (list_words (again), "OKAPI ZEBRA ");
  g_assert_null (
      wg_word_import (wg_language_find ("sv", NULL), path, &(WgProgress){ cancellable }, NULL));

  text[0] = 'e';
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_assert_null (wg_word_import (ENGLISH, path, &(WgProgress){ cancellable }, NULL));
}

static void
test_damaged_cache (void)
{
  g_autoptr (GPtrArray) paths = NULL;
  g_autofree char *sound = NULL;
  gsize size = 0;

  g_ptr_array_unref (list_cache (TRUE));
  assert_reads_untidy (PADDING);
  assert_reads_untidy (PADDING);
  paths = list_cache (FALSE);
  g_assert_cmpuint (paths->len, ==, 1);
  g_assert_true (g_file_get_contents (paths->pdata[0], &sound, &size, NULL));

  for (gsize place = 0; place < size; place += 17)
    for (int is_cut = FALSE; is_cut <= TRUE; is_cut++)
      {
        g_autofree char *damaged = g_memdup2 (sound, size);
        g_autofree char *rebuilt = NULL;
        gsize rebuilt_size = 0;

        damaged[place] ^= 1;
        g_assert_true (g_file_set_contents_full (paths->pdata[0], damaged,
                                                 (gssize) (is_cut ? place : size),
                                                 G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        assert_reads_untidy (PADDING);
        g_assert_true (g_file_get_contents (paths->pdata[0], &rebuilt, &rebuilt_size, NULL));
        g_assert_cmpmem (rebuilt, rebuilt_size, sound, size);
      }
}

/* As if a faulty version had written them, seal and all. */
static void
test_unsound_graphs (void)
{
  static const WgEdge root = { 2, 0, WG_TIER_NONE, WG_EDGE_LAST },
                      leaf = { 0, 1, WG_TIER_CORE, WG_EDGE_LAST };
  const WgEdge graphs[][3] = {
    { root, leaf, { 1, 0, WG_TIER_NONE, WG_EDGE_LAST } },
    { root, leaf, { 2, 0, WG_TIER_NONE, WG_EDGE_LAST } },
    { root, leaf, { 9, 0, WG_TIER_NONE, WG_EDGE_LAST } },
    { root, leaf, { 1, 26, WG_TIER_NONE, WG_EDGE_LAST } },
    { root, leaf, { 1, 0, WG_TIER_NONE, 0 } },
    { root, { 0, 1, WG_TIER_CORE, 0 }, leaf },
    { { 3, 0, WG_TIER_NONE, WG_EDGE_LAST }, leaf, leaf },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (graphs); i++)
    {
      g_autoptr (WgWordGraph) graph = wg_word_graph_new (g_bytes_new (graphs[i], sizeof graphs[i]));
      g_autoptr (WgWordReport) report = wg_word_report_new ();
      g_autoptr (WgWordReport) found_report = NULL;
      g_autoptr (WgWordGraph) found = NULL;

      wg_word_cache_keep ("key", graph, report);
      found = wg_word_cache_find ("key", wg_language_get_alphabet (ENGLISH), &found_report);
      g_assert_cmpint (found != NULL, ==, i == 0);
    }
}

static void
test_cache_stays_small (void)
{
  g_autoptr (GPtrArray) paths = NULL;

  for (int i = 0; i < WG_WORD_CACHE_FILES + 2; i++)
    assert_reads_untidy (PADDING + i);
  paths = list_cache (FALSE);
  g_assert_cmpuint (paths->len, ==, WG_WORD_CACHE_FILES);
}

static void
test_house_words (void)
{
  g_autoptr (WgHouseWords) house = wg_house_words_new (wg_language_find ("sv", NULL));
  /* The graph shares the tails of these. */
  g_autoptr (WgWordList) list = import_text ("sv", "bil\nbilar\npil\npilar\nsil\nsilar\n", 0);
  g_autoptr (WgWordList) same = wg_house_words_apply (house, list);
  g_autoptr (WgWordList) amended = NULL;

  g_assert_true (same == list);
  g_assert_true (
      wg_house_words_set (house, "Ör, åk;äta  bilarna sil AB pilar", WG_HOUSE_ADDED, NULL));
  g_assert_true (wg_house_words_set (house, "pilar bil zoo", WG_HOUSE_BANNED, NULL));
  g_assert_true (wg_house_words_set (house, "ab", WG_HOUSE_NEITHER, NULL));
  g_assert_false (wg_house_words_set (house, "x", WG_HOUSE_ADDED, NULL));
  assert_new_string (wg_house_words_join (house, WG_HOUSE_ADDED), "BILARNA SIL ÅK ÄTA ÖR");

  amended = wg_house_words_apply (house, list);
  assert_new_string (list_words (amended), "BILAR BILARNA PIL SIL SILAR ÅK ÄTA ÖR ");
  assert_new_string (list_words (list), "BIL BILAR PIL PILAR SIL SILAR ");
  g_assert_true (wg_word_graph_is_sound (amended->graph, wg_alphabet_get_size (list->alphabet)));
}

static void
test_house_words_in_a_tier (void)
{
  g_autoptr (WgHouseWords) house = wg_house_words_new (ENGLISH);
  g_autoptr (WgWordList) easy = wg_word_list_open (ENGLISH, "easy", NULL);
  g_autoptr (WgWordList) amended = NULL;

  wg_house_words_set (house, "qi zaxi", WG_HOUSE_ADDED, NULL);
  wg_house_words_set (house, "cat", WG_HOUSE_BANNED, NULL);
  amended = wg_house_words_apply (house, easy);
  g_assert_cmpint (wg_word_list_count (amended), ==, wg_word_list_count (easy) + 1);
  g_assert_true (wg_word_list_contains (amended, "QI") && wg_word_list_contains (amended, "CATS"));
  g_assert_false (wg_word_list_contains (amended, "CAT") || wg_word_list_contains (amended, "AA"));
  g_assert_true (wg_word_list_contains (easy, "CAT") && !wg_word_list_contains (easy, "QI"));
}

static gpointer
make_token (const WgWordList *words, gconstpointer argument)
{
  return g_new (char, 1);
}

static void
test_allowing_derives_nothing_anew (void)
{
  static const WgDerivation token = { make_token, g_free };
  g_autoptr (WgWordList) list = import_text ("en", "cat\ndog\n", 0);
  g_autoptr (WgWordList) wider = wg_word_list_allow (list, (const char *[]){ "ZAXI", NULL });
  g_autoptr (WgWordList) widest = wg_word_list_allow (wider, (const char *[]){ "QOP", NULL });

  g_assert_true (wg_word_list_derive (widest, &token) == wg_word_list_derive (list, &token));
  g_assert_true (wg_word_list_contains (widest, "ZAXI") && wg_word_list_contains (widest, "CAT"));
  g_assert_false (wg_word_list_contains (wider, "QOP") || wg_word_list_contains (list, "ZAXI"));
}

int
main (int argc, char **argv)
{
  g_autofree char *cache = g_dir_make_tmp ("wordgrid-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/word-import/report", test_report);
  g_test_add_func ("/word-import/captions-and-accents", test_captions_and_accents_are_reported);
  g_test_add_func ("/word-import/cancel", test_cancel);
  g_test_add_func ("/word-import/cache/is-used", test_cache_is_used);
  g_test_add_func ("/word-import/cache/damaged", test_damaged_cache);
  g_test_add_func ("/word-import/cache/unsound", test_unsound_graphs);
  g_test_add_func ("/word-import/cache/stays-small", test_cache_stays_small);
  g_test_add_func ("/word-import/house/own-list", test_house_words);
  g_test_add_func ("/word-import/house/tier", test_house_words_in_a_tier);
  g_test_add_func ("/word-import/allowing", test_allowing_derives_nothing_anew);
  status = g_test_run ();
  remove_tree (cache);
  return status;
}
