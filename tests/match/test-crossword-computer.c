/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Crossword against bots: their turns, hints, Take back, coins and the unseen tiles. */

#include "wg-test-random.h"

#include <string.h>

#define OPENING EMPTY_BOARD "ACE?RSU/GILOORW 0/0 0"

#define assert_rack(table, expected)                                                               \
  assert_new_string (spell_rack (&scene_of (table)->rack), expected)

static const char *
last_logged (const WgScene *scene)
{
  return g_array_index (scene->log, WgLogEntry, scene->log->len - 1).sentence;
}

static int
count_marked (const WgScene *scene, WgMarks mark)
{
  int count = 0;

  for (int cell = 0; cell < WG_MAX_CELLS; cell++)
    count += (scene->cells[cell].marks & mark) != 0;
  return count;
}

static void
test_a_bots_turn (void)
{
  g_autoptr (Table) table = table_new ("crossword", "bot=strong open-racks=on", OPENING);

  g_assert_cmpint (scene_of (table)->players[1].rack.n_slots, ==, 0);
  table_send (table, "write h8 across car");
  g_assert_cmpstr (scene_of (table)->headline, ==, "Player 2 is thinking");
  g_assert_true (g_regex_match_simple ("to play\\.\nRack: E, S, U, Blank(, \\w+){3}\\.\n$",
                                       table->told->str, 0, 0));
  wait_until (scene_of (table)->turn == 0);
  g_assert_cmpstr (scene_of (table)->headline, ==, "Player 1 to play");
  g_assert_true (g_str_has_prefix (scene_of (table)->note, "Player 2 played "));
  g_assert_nonnull (strstr (table->told->str, scene_of (table)->note));
}

static void
test_a_hint_is_shown_to_its_seat_alone (void)
{
  g_autoptr (TestFile) path = write_test_file ("", 0);
  g_autoptr (Table) table = table_new_saved ("crossword", "bot=beginner", OPENING, path);
  g_autoptr (WgScreen) tv = wg_screen_new_for_device (table->match, "", FALSE);

  g_assert_false (scene_of (table)->is_covered);
  table_do (table, "type c");
  g_assert_false (wg_scene_offers (scene_of (table), "hint"));
  table_do (table, "escape, act hint");
  g_assert_true (
      g_regex_match_simple ("^Hint: [A-Z]{7} (across|down) from [A-H][2-8] for \\d\\d\\.$",
                            last_logged (scene_of (table)), 0, 0));
  g_assert_nonnull (strstr (table->told->str, last_logged (scene_of (table))));
  g_assert_cmpint (count_marked (scene_of (table), WG_MARK_TILE), ==, 7);
  g_assert_true (g_str_has_suffix (tile_at (table, "h8")->label, ", hint, H8"));
  assert_rack (table, "ACERSU?");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 80);

  g_assert_cmpint (count_marked (wg_screen_get_scene (tv), WG_MARK_TILE), ==, 0);
  g_assert_cmpuint (wg_screen_get_scene (tv)->log->len, ==, 0);
  g_assert_null (wg_screen_get_scene (tv)->note);
  g_clear_object (&tv);

  wait_until (count_marked (scene_of (table), WG_MARK_TILE) == 0);
  table_reopen (table);
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
  g_assert_true (g_str_has_prefix (scene_of (table)->note, "Hint: "));
  g_assert_false (wg_scene_offers (scene_of (table), "hint"));
  table_do (table, "act pass");
  g_assert_true (wg_scene_offers (scene_of (table), "hint"));
}

static void
test_a_hint_to_swap (void)
{
  g_autoptr (Table) table =
      table_new ("crossword", "bot=beginner", EMPTY_BOARD "QVVWWXZ/GILOORE 0/0 0");

  table_do (table, "act hint");
  g_assert_true (
      g_regex_match_simple ("^Hint: swap Q, V(, [VWXZ])+\\.$", scene_of (table)->note, 0, 0));
  g_assert_cmpint (count_marked (scene_of (table), WG_MARK_TILE), ==, 0);
  assert_rack (table, "QVVWWXZ");
}

static void
test_a_hint_to_pass (void)
{
  g_autoptr (Table) table = table_new ("crossword", "bot=beginner", OPENING);

  g_assert_true (
      wg_match_submit (table->match, 0, wg_match_get_revision (table->match), "hint pass", NULL));
  g_assert_cmpstr (table->told->str, ==, "Hint: pass.\n");
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
}

static void
test_people_get_no_help (void)
{
  static const char *const moves[] = { "hint pass", "take-back" };
  g_autoptr (Table) table = table_new ("crossword", "open-racks=on", OPENING);

  table_do (table, "act pass, act pass");
  g_assert_null (wg_actions_find (scene_of (table)->actions, "hint"));
  g_assert_null (wg_actions_find (scene_of (table)->actions, "take-back"));
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_false (
        wg_match_submit (table->match, 0, wg_match_get_revision (table->match), moves[i], NULL));
}

static void
test_take_back_draws_the_same_tiles (void)
{
  g_autoptr (TestFile) path = write_test_file ("", 0);
  g_autoptr (Table) table = table_new_saved ("crossword", "bot=strong", OPENING, path);
  g_autofree char *drawn = NULL;

  g_assert_false (wg_scene_offers (scene_of (table), "take-back"));
  table_do (table, "act hint, write h8 across cares");
  drawn = spell_rack (&scene_of (table)->rack);
  g_string_truncate (table->told, 0);
  table_do (table, "act take-back");
  g_assert_true (g_str_has_prefix (
      table->told->str, "Player 1 took back a move. Player 1: 0, Player 2: 0. Your turn.\nRack: "));
  g_assert_cmpstr (last_logged (scene_of (table)), ==, "Player 1 took back a move.");
  g_assert_cmpint (count_marked (scene_of (table), WG_MARK_TILE), ==, 0);
  g_assert_false (wg_scene_offers (scene_of (table), "hint"));
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 80);

  table_reopen (table);
  assert_rack (table, "ACERSU?");
  table_do (table, "write h8 down scare");
  assert_rack (table, drawn);
}

/* The passes are made for the bot too, before it has chosen. */
static int
earn_by_winning (const char *first_steps)
{
  g_autoptr (Table) table =
      table_new ("crossword", "bot=beginner", EMPTY_BOARD "ACE?RSU/GILOORW 500/0 0");

  table_do (table, first_steps);
  while (!scene_of (table)->is_over)
    {
      int turn = wg_match_get_status (table->match).turn;

      g_assert_true (
          wg_match_submit (table->match, turn, wg_match_get_revision (table->match), "pass", NULL));
    }
  g_assert_true (scene_of (table)->players[0].has_won);
  return wg_purse_get_coins (table->purse) - 100;
}

static void
test_coins (void)
{
  g_assert_cmpint (earn_by_winning ("act pass"), ==, 30);
  g_assert_cmpint (earn_by_winning ("act pass, act take-back"), ==, 10);
}

static char *
spell_unseen (const WgScene *scene)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < scene->unseen.kinds->len; i++)
    g_string_append_printf (text, "%s%d", g_array_index (scene->unseen.kinds, WgTally, i).text,
                            g_array_index (scene->unseen.kinds, WgTally, i).count);
  return g_string_free (text, FALSE);
}

static void
test_unseen_tiles (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_BOARD "AEQ?RSU/GILOORW 0/0 0");
  g_autoptr (Table) swedish = table_new ("crossword", "language=sv", OPENING);

  g_assert_cmpstr (scene_of (table)->unseen.title, ==, "97 tiles unseen");
  g_assert_cmpstr (scene_of (table)->unseen.summary, ==, "41 vowels, 55 consonants, 1 blank");
  table_do (table, "act ready, type qa");
  g_assert_cmpstr (scene_of (table)->unseen.summary, ==, "38 vowels, 52 consonants, 0 blanks");
  assert_new_string (spell_unseen (scene_of (table)),
                     "A7B2C1D4E11F2G3H2I9J1K1L4M2N6O8P2Q0R5S3T6U3V2W2X1Y2Z1?0");
  g_assert_cmpstr (scene_of (swedish)->unseen.summary, ==, "35 vowels, 63 consonants, 2 blanks");
  g_assert_cmpuint (scene_of (swedish)->unseen.kinds->len, ==, 28);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crossword-computer/a-bots-turn", test_a_bots_turn);
  g_test_add_func ("/crossword-computer/a-hint-is-shown-to-its-seat-alone",
                   test_a_hint_is_shown_to_its_seat_alone);
  g_test_add_func ("/crossword-computer/a-hint-to-swap", test_a_hint_to_swap);
  g_test_add_func ("/crossword-computer/a-hint-to-pass", test_a_hint_to_pass);
  g_test_add_func ("/crossword-computer/people-get-no-help", test_people_get_no_help);
  g_test_add_func ("/crossword-computer/take-back-draws-the-same-tiles",
                   test_take_back_draws_the_same_tiles);
  g_test_add_func ("/crossword-computer/coins", test_coins);
  g_test_add_func ("/crossword-computer/unseen-tiles", test_unseen_tiles);
  return g_test_run ();
}
