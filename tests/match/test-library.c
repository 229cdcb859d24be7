/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-test-support.h"
#include "wg-test-table.h"
#include "wg-unsaved.h"

#include <string.h>

#define NEWER "<match format='2'/>"
#define DAMAGED "<match format='1' game='cla"

static GPtrArray *
list_games (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_library_list (NULL, keep_result, &result);
  wait_until (result != NULL);
  return wg_library_list_finish (result, NULL);
}

static guint
count_games (void)
{
  g_autoptr (GPtrArray) entries = list_games ();

  return entries->len;
}

static WgMatch *
load (const char *path, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_library_load (path, NULL, keep_result, &result);
  wait_until (result != NULL);
  return wg_library_match_finish (result, error);
}

static char *
store (const char *name, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));
  char *path = wg_library_build_path (name);

  wg_disk_write (path, contents, NULL, NULL);
  wg_disk_flush ();
  return path;
}

static char *
read_stored (const char *name)
{
  g_autofree char *path = wg_library_build_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
test_games_in_progress (void)
{
  g_autofree char *path = wg_library_build_path ("games/a.wordgrid");
  g_autoptr (Table) table = table_new_saved ("clash", "", CLASH_EXAMPLE, path);
  g_autofree char *finished = NULL;

  g_assert_cmpuint (count_games (), ==, 1);
  wg_library_set_shelved (path, TRUE);
  g_assert_cmpuint (count_games (), ==, 0);
  wg_library_set_shelved (path, FALSE);
  g_assert_cmpuint (count_games (), ==, 1);

  table_do (table, "act resign, act confirm");
  g_assert_cmpuint (count_games (), ==, 0);
  finished = read_stored ("past-games/a.wordgrid");
  g_assert_nonnull (strstr (finished, "<resign"));
}

static void
test_current_game (void)
{
  g_autofree char *path = store ("a game.wordgrid", NEWER);

  g_assert_null (wg_library_dup_current ());
  wg_library_set_current (path);
  wg_disk_flush ();
  assert_new_string (wg_library_dup_current (), path);
  g_unlink (path);
  g_assert_null (wg_library_dup_current ());
}

static void
test_a_damaged_game_is_set_aside (void)
{
  g_autofree char *path = store ("games/a.wordgrid", DAMAGED);
  g_autofree char *elsewhere = store ("b.wordgrid", DAMAGED);
  g_autoptr (GError) error = NULL;

  g_assert_null (load (path, &error));
  g_assert_nonnull (strstr (error->message, "damaged-games/a.wordgrid"));
  assert_new_string (read_stored ("damaged-games/a.wordgrid"), DAMAGED);
  g_assert_cmpuint (count_games (), ==, 0);

  /* Neither a namesake nor a file of the user's own is moved. */
  g_free (store ("games/a.wordgrid", "other"));
  g_assert_null (load (path, NULL));
  g_assert_null (load (elsewhere, NULL));
  assert_new_string (read_stored ("damaged-games/a.wordgrid"), DAMAGED);
  assert_new_string (read_stored ("games/a.wordgrid"), "other");
  assert_new_string (read_stored ("b.wordgrid"), DAMAGED);
}

static void
test_a_newer_game_is_left_alone (void)
{
  g_autofree char *path = store ("games/a.wordgrid", NEWER);
  g_autoptr (GPtrArray) entries = list_games ();
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (strstr (((WgLibraryEntry *) entries->pdata[0])->problem, "newer"));
  g_assert_null (load (path, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_NEWER_FORMAT);
  assert_new_string (read_stored ("games/a.wordgrid"), NEWER);
}

static void
test_saving_recovers (void)
{
  g_autofree char *obstacle = store ("games", "not a folder");
  g_autofree char *path = wg_library_build_path ("games/a.wordgrid");
  g_autoptr (Table) table = table_new_saved ("clash", "", CLASH_EXAMPLE, path);

  table_do (table, "write taco");
  g_assert_nonnull (wg_match_get_save_problem (table->match));
  g_assert_cmpint (scene_of (table)->turn, ==, 1);

  wg_disk_flush ();
  g_unlink (obstacle);
  table_do (table, "write lie");
  wait_until (wg_match_get_save_problem (table->match) == NULL);
  table_reopen (table);
  g_assert_cmpuint (scene_of (table)->log->len, ==, 2);
}

/* Only @unsaved holds the match that it returns. */
static WgMatch *
leave_after_a_pass (WgUnsaved *unsaved, const char *path)
{
  g_autoptr (WgSetup) setup = new_setup ("crossword", "");
  g_autoptr (WgMatch) match = wg_match_new (&(WgDeal){ setup, NULL, "1" }, NULL);

  wg_unsaved_watch (unsaved, match);
  wg_match_start (match, path, 0);
  g_assert_true (wg_match_submit (match, wg_match_get_status (match).turn, 1, "pass", NULL));
  wg_match_stop (match);
  wait_until (wg_unsaved_find (unsaved, path) == match);
  return match;
}

static void
test_a_game_that_is_left_is_saved_later (void)
{
  g_autofree char *obstacle = store ("games", "not a folder");
  g_autofree char *path = wg_library_build_path ("games/a.wordgrid");
  g_autoptr (WgUnsaved) unsaved = wg_unsaved_new ();
  g_autoptr (WgMatch) loaded = NULL;
  WgMatch *left = NULL;

  g_set_weak_pointer (&left, leave_after_a_pass (unsaved, path));
  g_assert_nonnull (strstr (wg_unsaved_get_problem (unsaved), "cannot be made"));

  wg_disk_flush ();
  g_unlink (obstacle);
  wait_until (left == NULL);
  g_assert_null (wg_unsaved_get_problem (unsaved));
  loaded = load (path, NULL);
  g_assert_cmpuint (wg_match_get_revision (loaded), ==, 2);
}

static gboolean
is_called_a (const char *path)
{
  return g_str_has_suffix (path, "/a.wordgrid");
}

static void
test_an_unsaved_game_can_be_given_up (void)
{
  g_autofree char *obstacle = store ("games", "not a folder");
  g_autofree char *a = g_build_filename (obstacle, "a.wordgrid", NULL);
  g_autofree char *b = g_build_filename (obstacle, "b.wordgrid", NULL);
  g_autoptr (WgUnsaved) unsaved = wg_unsaved_new ();

  leave_after_a_pass (unsaved, a);
  leave_after_a_pass (unsaved, b);
  wg_unsaved_forget (unsaved, is_called_a);
  g_assert_null (wg_unsaved_find (unsaved, a));
  g_assert_nonnull (wg_unsaved_find (unsaved, b));
}

static void
wait_for_release (GTask *task, gpointer source_object, gpointer queue, GCancellable *cancellable)
{
  g_async_queue_pop (queue);
  g_task_return_boolean (task, TRUE);
}

static void
test_a_stuck_disk_does_not_stop_play (void)
{
  g_autofree char *path = wg_library_build_path ("a.wordgrid");
  g_autoptr (Table) table = table_new_saved ("clash", "", CLASH_EXAMPLE, path);
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, queue, NULL);
  wg_disk_run (task, wait_for_release);
  table_do (table, "write taco");
  g_assert_cmpint (scene_of (table)->turn, ==, 1);
  g_assert_cmpstr (wg_match_get_save_problem (table->match), ==, "The disk is not answering.");

  g_async_queue_push (queue, table);
  wait_until (wg_match_get_save_problem (table->match) == NULL);
}

static void
test_time_played_is_kept (void)
{
  g_autofree char *sample =
      g_test_build_filename (G_TEST_DIST, "samples", "crossword-format-1.wordgrid", NULL);
  g_autofree char *path = wg_library_build_path ("a.wordgrid");
  g_autoptr (Table) table = table_new ("crossword", "", NULL);

  table_close (table);
  table_open (table, load (sample, NULL), path);
  table_reopen (table);
  g_assert_cmpint (wg_match_get_elapsed (table->match), >=, 312);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/library/games-in-progress", test_games_in_progress, run_in_empty_library);
  g_test_add_data_func ("/library/current-game", test_current_game, run_in_empty_library);
  g_test_add_data_func ("/library/a-damaged-game-is-set-aside", test_a_damaged_game_is_set_aside,
                        run_in_empty_library);
  g_test_add_data_func ("/library/a-newer-game-is-left-alone", test_a_newer_game_is_left_alone,
                        run_in_empty_library);
  g_test_add_data_func ("/library/saving-recovers", test_saving_recovers, run_in_empty_library);
  g_test_add_data_func ("/library/a-game-that-is-left-is-saved-later",
                        test_a_game_that_is_left_is_saved_later, run_in_empty_library);
  g_test_add_data_func ("/library/an-unsaved-game-can-be-given-up",
                        test_an_unsaved_game_can_be_given_up, run_in_empty_library);
  g_test_add_data_func ("/library/a-stuck-disk-does-not-stop-play",
                        test_a_stuck_disk_does_not_stop_play, run_in_empty_library);
  g_test_add_data_func ("/library/time-played-is-kept", test_time_played_is_kept,
                        run_in_empty_library);
  return run_with_own_library ();
}
