/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-test-support.h"
#include "wg-word-graph-builder.h"
#include "wg-word-list.h"

#include <string.h>

static WgWordList *
load_english (const char *text, GError **error)
{
  g_autoptr (TestFile) path = write_test_file (text, -1);

  return wg_word_list_load (wg_language_find ("en", NULL), path, error);
}

static void
read_source (const char *language, const char *tier, GHashTable *words)
{
  g_autofree char *path =
      g_strdup_printf ("%s/../data/words/%s/%s.txt", g_test_get_dir (G_TEST_DIST), language, tier);
  g_autofree char *text = NULL;
  char *rest = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (char *word = strtok_r (text, "\n", &rest); word != NULL; word = strtok_r (NULL, "\n", &rest))
    if (word[0] != '#')
      g_hash_table_add (words, g_strdup (word));
}

typedef struct
{
  const WgWordList *list;
  GHashTable *expected;
  guint count;
} Census;

static void
count_word (const char *word, gpointer user_data)
{
  Census *census = user_data;

  g_assert_true (g_hash_table_contains (census->expected, word));
  g_assert_true (wg_word_list_contains (census->list, word));
  census->count++;
}

static void
assert_holds_exactly (const WgWordList *list, GHashTable *words)
{
  Census census = { list, words };

  wg_word_list_foreach (list, count_word, &census);
  g_assert_cmpuint (census.count, ==, g_hash_table_size (words));
}

static void
test_lists_equal_their_sources (gconstpointer language)
{
  static const char *const ids[] = { "easy", "normal", "hard" };
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  read_source (language, "core", words);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (WgWordList) list = open_list (language, ids[i]);

      read_source (language, ids[i], words);
      assert_holds_exactly (list, words);
    }
}

static gboolean
is_unfit_for_clash (gpointer word, gpointer value, gpointer user_data)
{
  return strlen (word) < 3 || strlen (word) > 8;
}

static void
test_clash_list (void)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (WgWordList) list = open_list ("en", "clash");

  read_source ("en", "core", words);
  read_source ("en", "easy", words);
  g_hash_table_foreach_remove (words, is_unfit_for_clash, NULL);
  assert_holds_exactly (list, words);
  g_assert_false (wg_word_list_contains (list, "AT"));
  g_assert_false (wg_word_list_contains (list, "ELEPHANTS"));
}

static void
test_strangers (void)
{
  static const char *const strangers[] = {
    "", "A", "cat", "CAT ", "ELEPHAN", "CAFÉ", "\xFF", "CHARACTERISTICALLY",
  };
  g_autoptr (WgWordList) list = open_list ("en", "hard");
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (strangers); i++)
    g_assert_false (wg_word_list_contains (list, strangers[i]));
  g_assert_null (wg_word_list_open (list->language, "expert", &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, "“expert”"));
}

static gboolean
is_blocked (const WgWordList *list, const char *word)
{
  WgLetter letters[WG_MAX_WORD_LENGTH];
  int length = wg_alphabet_spell (list->alphabet, word, letters, WG_MAX_WORD_LENGTH);

  g_assert_true (wg_word_list_contains (list, word));
  return (wg_word_graph_find (list->graph, letters, length)->flags & WG_EDGE_BLOCKED) != 0;
}

static void
test_own_list (void)
{
  g_autoptr (WgWordList) list =
      load_english ("zzyzx\nshit\na\ndon't\nr2d2\nabcdefghijklmnop\n", NULL);

  g_assert_null (list->id);
  g_assert_cmpint (wg_word_report_count_left_out (list->report), ==, 4);
  g_assert_false (wg_word_list_contains (list, "CAT"));
  g_assert_false (is_blocked (list, "ZZYZX"));
  g_assert_true (is_blocked (list, "SHIT"));
}

static void
test_own_list_without_words (void)
{
  static const char *const texts[] = { "", "\n\n", "# soon\n", "1\n2\n", "кот\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_english (texts[i], &error));
      g_assert_error (error, WG_ERROR, WG_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, "test-file” cannot be used. It has no words"));
    }
}

static void
test_large_alphabet (void)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (WgAlphabet) alphabet = new_akshara_alphabet ();
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_autoptr (WgWordList) list = NULL;

  for (int i = 0; i < 5000; i++)
    {
      WgLetter letters[WG_MAX_WORD_LENGTH];
      int length = g_test_rand_int_range (2, WG_MAX_WORD_LENGTH + 1);

      for (int j = 0; j < length; j++)
        letters[j] = g_test_rand_int_range (0, N_AKSHARAS);
      wg_word_graph_builder_add (builder, letters, length, WG_TIER_CORE, FALSE);
      g_hash_table_add (words, wg_alphabet_join (alphabet, letters, length));
    }
  list = wg_word_list_new (NULL, alphabet, wg_word_graph_builder_finish (builder));
  assert_holds_exactly (list, words);
}

static void
test_refusal (void)
{
  g_autoptr (WgWordList) easy = open_list ("en", "easy");
  g_autoptr (WgWordList) own = load_english ("cat\n", NULL);
  g_autoptr (GError) one = NULL;
  g_autoptr (GError) two = NULL;

  g_assert_false (wg_word_list_refuse (easy, (const char *[]){ "QX", NULL }, &one));
  g_assert_error (one, WG_REFUSAL, WG_REFUSAL_NOT_A_WORD);
  g_assert_cmpstr (one->message, ==, "QX is not in the Easy word list.");
  g_assert_false (wg_word_list_refuse (own, (const char *[]){ "QX", "ZV", NULL }, &two));
  g_assert_cmpstr (two->message, ==, "QX, ZV are not in the word list.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/word-list/sources/en", "en", test_lists_equal_their_sources);
  g_test_add_data_func ("/word-list/sources/sv", "sv", test_lists_equal_their_sources);
  g_test_add_func ("/word-list/clash", test_clash_list);
  g_test_add_func ("/word-list/strangers", test_strangers);
  g_test_add_func ("/word-list/own", test_own_list);
  g_test_add_func ("/word-list/own-without-words", test_own_list_without_words);
  g_test_add_func ("/word-list/large-alphabet", test_large_alphabet);
  g_test_add_func ("/word-list/refusal", test_refusal);
  return g_test_run ();
}
