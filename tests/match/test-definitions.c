/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which word a question or a press defines, and who may look up words that nobody has played. */

#include "wg-checker.h"
#include "wg-own-lists.h"
#include "wg-test-table.h"

#define CAT_GAME CAT_BOARD "AEQRSU?/GILOORW 0/0 0"
#define OBJECTION "The word checker is off in this game. Only played words can be looked up."

/* The words that are on show after @steps, with spaces between. */
#define assert_defined(table, steps, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown = list_defined (table, steps);                                          \
                                                                                                   \
    g_assert_cmpstr (shown, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static char *
list_defined (Table *table, const char *steps)
{
  GString *words = g_string_new (NULL);
  const GPtrArray *definitions;

  g_string_truncate (table->told, 0);
  table_do (table, steps);
  definitions = scene_of (table)->definitions;
  for (guint i = 0; definitions != NULL && i < definitions->len; i++)
    wg_say (words, "%s", ((WgDefinition *) definitions->pdata[i])->word);
  return g_string_free (words, FALSE);
}

static void
test_here_or_last (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_GAME);

  assert_defined (table, "act ready, write /define", "CAT");
  g_assert_true (g_str_has_prefix (table->told->str, "CAT. noun: feline mammal"));
  g_assert_null (strstr (scene_of (table)->note != NULL ? scene_of (table)->note : "", "feline"));
  assert_defined (table, "cursor a1, write /define", "");
  g_assert_cmpstr (table->told->str, ==, "No word has been played yet.\n");
  assert_defined (table, "write h8 down are, act ready, cursor a1, write /define", "ARE");
  assert_defined (table, "write /define H8", "CAT ARE");
  assert_defined (table, "write /define a1", "");
  assert_defined (table, "write /define z99", "");
  g_assert_true (scene_of (table)->note_is_refusal);
}

static void
test_a_press_never_gets_in_the_way (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_GAME);

  assert_defined (table, "act ready, press g8", "CAT");
  assert_defined (table, "press j8, type s", "");
  assert_defined (table, "press i8", "CAT");
  assert_defined (table, "escape", "");
  g_assert_true (tile_at (table, "j8")->marks & WG_MARK_PENDING);
  assert_defined (table, "escape, press 1, press g8", "");
}

static void
test_clash (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  assert_defined (table, "write taco, write /define", "TACO");
  assert_defined (table, "write lies, write /define a1", "TACO");
  assert_defined (table, "press a1", "");
  g_assert_cmpint (scene_of (table)->path.length, ==, 1);
  assert_defined (table, "write /define", "LIES");
  g_assert_cmpint (scene_of (table)->path.length, ==, 1);
}

static void
test_nothing_gets_round_the_option (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_GAME);
  g_autoptr (Table) paused = table_new ("clash", "blitz=60", CLASH_EXAMPLE);

  assert_defined (table, "act ready, write /define cats", "");
  g_assert_cmpstr (table->told->str, ==, OBJECTION "\n");
  assert_defined (table, "write /define cta", "");
  g_assert_cmpstr (table->told->str, ==, OBJECTION "\n");
  assert_defined (table, "write /DEFINE  Cat", "CAT");
  assert_defined (table, "cursor j8, type s, write /define g8", "CAT");
  assert_defined (table, "write /define j8", "");
  assert_defined (table, "write /define cats", "");
  assert_defined (table, "enter, write /define cats", "CATS");

  assert_defined (paused, "act pause, write /define taco", "");
  g_assert_cmpstr (wg_checker_get_objection (paused->match), ==, OBJECTION);
}

static void
test_who_may_check (void)
{
  g_autoptr (Table) allowed = table_new ("crossword", "checker=on", CAT_GAME);
  g_autoptr (Table) solo = table_new ("clash", "bot=easy", CLASH_EXAMPLE);
  g_autoptr (Table) ended = table_new ("clash", "", CLASH_EXAMPLE);

  assert_defined (allowed, "act ready, write /define geese", "GEESE");
  assert_defined (allowed, "cursor j8, type s, write /define g8", "CATS");
  /* What one player looked up is not for the next. */
  assert_defined (allowed, "enter", "");
  assert_defined (solo, "write /define geese", "GEESE");
  assert_defined (ended, "act resign, act confirm, write /define geese", "GEESE");
}

static void
test_a_room_is_shown_nothing_vulgar (void)
{
  g_autoptr (Table) table =
      table_new ("clash", "", "SLUT/OREN/DLIE/MPST ..../..../..../.... r 0 -");
  g_autoptr (WgDefinition) meaning = NULL;

  assert_defined (table, "write slut, write /define", "SLUT");
  g_assert_null (wg_scene_define_last_word (scene_of (table)));
  table_do (table, "write lies, act pass");
  meaning = wg_scene_define_last_word (scene_of (table));
  g_assert_cmpstr (meaning->word, ==, "LIES");
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer check)
{
  *(WgWordCheck **) check = wg_checker_check_finish (result, NULL);
}

static void
test_own_lists_are_checked (void)
{
  const WgLanguage *english = wg_language_find ("en", NULL);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "Ours.txt", NULL);
  g_autoptr (WgWordList) words = NULL;
  g_autoptr (WgOwnList) list = NULL;

  g_assert_true (g_file_set_contents (path, "zz\nblorp\n", -1, NULL));
  list = wg_own_lists_import (english, path, NULL, &words, NULL);
  g_assert_nonnull (list);
  for (int is_shared = FALSE; is_shared <= TRUE; is_shared++)
    {
      g_autoptr (WgWordCheck) check = NULL;

      wg_checker_check (&(WgCheckRequest){ english, "blorp", NULL, is_shared }, NULL, NULL,
                        on_checked, &check);
      wait_until (check != NULL);
      g_assert_cmpstr (check->summary, ==,
                       is_shared ? "BLORP is in: Ours." : "BLORP is in no word list.");
      g_assert_cmpuint (check->two_letter_words->len, ==, 3 + is_shared);
    }
}

static void
count_found (const char *word, gpointer count)
{
  const WgLanguage *english = wg_language_find ("en", NULL);
  g_autoptr (WgDefinition) definition = wg_definition_look_up (english, word);

  ((int *) count)[definition->n_senses > 0]++;
}

static void
test_most_easy_words_are_found (void)
{
  g_autoptr (WgWordList) easy = wg_word_list_open (wg_language_find ("en", NULL), "easy", NULL);
  int count[2] = { 0 };

  wg_word_list_foreach (easy, count_found, count);
  g_assert_cmpfloat (count[TRUE], >=, 0.92 * (count[TRUE] + count[FALSE]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/definitions/here-or-last", test_here_or_last, run_in_empty_library);
  g_test_add_data_func ("/definitions/press", test_a_press_never_gets_in_the_way,
                        run_in_empty_library);
  g_test_add_data_func ("/definitions/clash", test_clash, run_in_empty_library);
  g_test_add_data_func ("/definitions/option-off", test_nothing_gets_round_the_option,
                        run_in_empty_library);
  g_test_add_data_func ("/definitions/who-may-check", test_who_may_check, run_in_empty_library);
  g_test_add_data_func ("/definitions/vulgar", test_a_room_is_shown_nothing_vulgar,
                        run_in_empty_library);
  g_test_add_data_func ("/definitions/own-lists", test_own_lists_are_checked, run_in_empty_library);
  g_test_add_data_func ("/definitions/easy", test_most_easy_words_are_found, run_in_empty_library);
  return run_with_own_library ();
}
