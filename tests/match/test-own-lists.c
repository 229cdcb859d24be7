/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-file.h"
#include "wg-own-lists.h"
#include "wg-test-table.h"

#include <string.h>

#define ENGLISH wg_language_find ("en", NULL)
#define SWEDISH wg_language_find ("sv", NULL)

static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_object_set_data_full (source, "result", g_object_ref (result), g_object_unref);
}

/* For work that was given @source and on_done(). */
static GAsyncResult *
wait_for_result (GObject *source)
{
  wait_until (g_object_get_data (source, "result") != NULL);
  return g_object_steal_data (source, "result");
}

/* Returns the message of the error, or NULL. */
static char *
rename_list (const WgOwnList *list, const char *name)
{
  g_autoptr (GObject) source = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (WgOwnList) renamed = NULL;

  wg_own_list_rename (list, name, source, on_done);
  result = wait_for_result (source);
  renamed = wg_own_list_change_finish (result, &error);
  return renamed == NULL ? g_strdup (error->message) : NULL;
}

static void
set_house_words (const char *text, WgHouseRule rule)
{
  wg_house_file_change (ENGLISH, text, rule, NULL, NULL);
  wg_disk_flush ();
}

static void
put_file (const char *name, const char *text)
{
  g_autofree char *path = wg_library_build_path (name);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (wg_disk_write_now (path, bytes, NULL));
}

static void
put_sample (const char *sample, const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "samples", sample, NULL),
                                      &text, NULL, NULL));
  put_file (name, text);
}

static WgOwnList *
import (const char *path)
{
  g_autoptr (WgWordList) words = NULL;

  return wg_own_lists_import (ENGLISH, path, NULL, &words, NULL);
}

static Table *
open_table (WgSetup *setup, const char *position)
{
  g_autofree char *path = wg_library_build_path ("game.wordgrid");
  Table *table = g_new (Table, 1);

  *table = (Table){ .purse = wg_purse_new (), .told = g_string_new (NULL) };
  wg_setup_want_house_words (setup, TRUE);
  table_open (table, wg_match_new (&(WgDeal){ setup, position, "1" }, NULL), path);
  return table;
}

static void
test_samples (void)
{
  g_autofree char *game = wg_library_build_path ("game.wordgrid");
  g_autoptr (GPtrArray) lists = NULL;
  g_autoptr (WgWordList) words = NULL;
  g_autoptr (WgHouseWords) house = NULL;
  g_autoptr (WgMatch) match = NULL;
  const WgOwnList *list;

  put_sample ("word-list-1.xml", "lists/a.xml");
  put_sample ("word-list-1.txt", "lists/a.txt");
  put_file ("lists/newer.xml", "<word-list format='2' name='B' language='sv' words='1'/>");
  put_file ("lists/damaged.xml", "<word-list");
  lists = wg_own_lists_read ();
  g_assert_cmpuint (lists->len, ==, 1);
  list = lists->pdata[0];
  words = wg_own_list_open (list, NULL);
  g_assert_cmpstr (list->name, ==, "Glosor & gåtor");
  g_assert_true (list->language == SWEDISH && wg_word_list_contains (words, "BLÅBÄR"));
  g_assert_cmpint (list->n_words, ==, wg_word_list_count (words));

  put_sample ("house-words-1.xml", "house-words/sv.xml");
  house = wg_house_file_read (SWEDISH, NULL);
  assert_new_string (wg_house_words_join (house, WG_HOUSE_ADDED), "MUMIN ÖFRE");
  assert_new_string (wg_house_words_join (house, WG_HOUSE_BANNED), "DUM");

  put_sample ("crossword-words-format-1.wordgrid", "game.wordgrid");
  match = wg_match_load (game, NULL);
  g_assert_cmpstr (
      wg_match_get_notice (match), ==,
      "The word list “Club words” is no longer there. The built-in list is used instead: Hard.");
  g_assert_true (wg_word_list_contains (wg_match_get_words (match), "ZAXI"));
  g_assert_true (wg_word_list_contains (wg_match_get_words (match), "MOOMIN"));
  g_assert_false (wg_word_list_contains (wg_match_get_words (match), "CAT"));
}

static void
test_names_and_sizes (void)
{
  g_autofree char *path = wg_library_build_path ("week 1.txt");
  g_autoptr (WgOwnList) first = NULL;
  g_autoptr (WgOwnList) second = NULL;
  g_autoptr (WgOwnList) large =
      import (g_test_get_filename (G_TEST_DIST, "cases", "words-small.txt", NULL));
  g_autoptr (GPtrArray) lists = NULL;

  put_file ("week 1.txt", "cat\ndog\n");
  first = import (path);
  second = import (path);
  g_assert_cmpstr (second->name, ==, "week 1 2");
  g_assert_true (large->deals_grids && !first->deals_grids);

  assert_new_string (rename_list (second, "week 1"), "There is already a list called “week 1”.");
  assert_new_string (rename_list (second, " \t"), "A list needs a name.");
  assert_new_string (rename_list (second, "a <b>\x1B\"c\""), NULL);
  lists = wg_own_lists_read ();
  g_assert_cmpuint (lists->len, ==, 3);
  g_assert_cmpstr (((WgOwnList *) lists->pdata[0])->name, ==, "a <b> \"c\"");
}

static void
test_game_outlives_its_list (void)
{
  g_autofree char *path = wg_library_build_path ("mine.txt");
  g_autoptr (WgSetup) setup = new_setup ("crossword", "open-racks=on");
  g_autoptr (WgOwnList) list = NULL;
  g_autoptr (Table) table = NULL;

  put_file ("mine.txt", "zaxi\nzaxis\n");
  list = import (path);
  wg_setup_set_own_list (setup, list->path, list->name);
  table = open_table (setup, EMPTY_BOARD "ZAXIEEE/AEINRST 0/0 0");
  wg_own_list_remove (list, NULL, NULL);
  table_do (table, "write h8 across zaxi");

  table_reopen (table);
  g_assert_nonnull (strstr (wg_match_get_notice (table->match), "“mine” is no longer there"));
  table_do (table, "write i8 down ant");
  g_assert_cmpint (scene_of (table)->players[0].score, ==, 40);
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
  table_reopen (table);
  g_assert_null (wg_match_get_notice (table->match));
}

static void
test_game_keeps_its_house_words (void)
{
  g_autoptr (WgSetup) setup = new_setup ("clash", "");
  g_autoptr (Table) table = NULL;

  set_house_words ("tarl", WG_HOUSE_ADDED);
  set_house_words ("cat", WG_HOUSE_BANNED);
  table = open_table (setup, CLASH_EXAMPLE);
  set_house_words ("tarl cat", WG_HOUSE_NEITHER);
  table_reopen (table);
  table_do (table, "write cat");
  g_assert_true (scene_of (table)->note_is_refusal);
  table_do (table, "write tarl");
  g_assert_cmpint (scene_of (table)->turn, ==, 1);
}

static void
test_switched_off (void)
{
  g_autoptr (WgSetup) setup = new_setup ("clash", "");
  g_autoptr (Table) table = NULL;

  wg_house_file_switch (ENGLISH, TRUE, NULL, NULL);
  set_house_words ("cat", WG_HOUSE_BANNED);
  table = open_table (setup, CLASH_EXAMPLE);
  table_reopen (table);
  g_assert_true (wg_word_list_contains (wg_match_get_words (table->match), "CAT"));
}

/* The list's own words are banned, so the house's is all that there is to find. */
static void
test_bots_and_hints_follow (void)
{
  static const char *const games[][4] = {
    { "clash", "bot=hard", CLASH_LETTERS "..../..../..../.... r 0 -", "TARL" },
    { "crossword", "bot=strong", EMPTY_BOARD "CATRLEE/CATRLEE 0/0 0", "CATRLEE" },
  };
  g_autofree char *path = wg_library_build_path ("mine.txt");

  put_file ("mine.txt", "claret\ncater\ncrate\nrate\ntreacle\n");
  set_house_words ("claret cater crate rate treacle", WG_HOUSE_BANNED);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (WgSetup) setup = new_setup (games[i][0], games[i][1]);
      g_autoptr (Table) table = NULL;

      set_house_words (games[i][3], WG_HOUSE_ADDED);
      wg_setup_set_word_file (setup, path);
      table = open_table (setup, games[i][2]);
      table_do (table, "act hint");
      g_assert_nonnull (strstr (table->told->str, games[i][3]));
      g_string_truncate (table->told, 0);
      table_do (table, "act pass");
      g_assert_nonnull (strstr (table->told->str, games[i][3]));
    }
}

static void
test_damaged_house_words_are_kept (void)
{
  g_autofree char *path = wg_library_build_path ("house-words/en.xml");
  g_autoptr (WgSetup) setup = new_setup ("clash", "");
  g_autoptr (WgMatch) match = NULL;
  g_autofree char *text = NULL;

  put_file ("house-words/en.xml", "<house-words format='1'><add");
  set_house_words ("tarl", WG_HOUSE_ADDED);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "<house-words format='1'><add");

  wg_setup_want_house_words (setup, TRUE);
  match = wg_match_new (&(WgDeal){ setup }, NULL);
  g_assert_nonnull (strstr (wg_match_get_notice (match), "en.xml"));
}

#define add_test(name, test) g_test_add_data_func ("/own-lists/" name, test, run_in_empty_library)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("samples", test_samples);
  add_test ("names-and-sizes", test_names_and_sizes);
  add_test ("game-outlives-its-list", test_game_outlives_its_list);
  add_test ("house/kept-by-the-game", test_game_keeps_its_house_words);
  add_test ("house/switched-off", test_switched_off);
  add_test ("house/bots-and-hints", test_bots_and_hints_follow);
  add_test ("house/damaged", test_damaged_house_words_are_kept);
  return run_with_own_library ();
}
