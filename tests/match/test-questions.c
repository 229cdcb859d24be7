/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player hears: the answer to each question, and the sentence for each event. */

#include "wg-test-table.h"

#define CAT_GAME CAT_BOARD "AEQRSU?/GILOORW 0/0 0"

/* What is said in answer to @steps. */
#define assert_heard(table, steps, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_string_truncate ((table)->told, 0);                                                          \
    table_do (table, steps);                                                                       \
    g_assert_cmpstr ((table)->told->str, ==, expected "\n");                                       \
  }                                                                                                \
  G_STMT_END

static void
test_clash_answers (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  assert_heard (table, "write /last", "No move has been made.");
  assert_heard (table, "write /scores", "Red 0, Blue 3. Red to play. 13 tiles free.");
  assert_heard (table, "write /square",
                "C, Blue, locked, A1. To unlock it, steal any of B1, A2. "
                "Touches A on B1, O on A2, R on B2.");
  assert_heard (table, "write /row", "Row 1: C Blue locked, A Blue, T, S.");
  assert_heard (table, "write /column B", "Column B: A Blue, R golden, L, P.");
  assert_heard (table, "write /board",
                "Row 1: C Blue locked, A Blue, T, S.\nRow 2: O Blue, R golden, E, N.\n"
                "Row 3: D, L, I golden, E.\nRow 4: M, P, S, T.");
  assert_heard (table, "write /find e", "E is on C2, D3.");
  assert_heard (table, "write /find Taco", "TACO is on C1, B1, A1, A2.");
  assert_heard (table, "write /find zoo", "No path of touching tiles spells ZOO.");
  assert_heard (table, "write /unseen", "No word has been used.");
  assert_heard (table, "type taco, write /rack", "Word so far: T, A, C, O.");
  assert_heard (table, "write /check", "TACO would claim 1, steal 2, lock 0, by C1 B1 A1 A2.");
  assert_heard (table, "write /go d4", "T, free, D4");
  g_assert_cmpint (scene_of (table)->cursor, ==, 15);
  g_assert_cmpuint (wg_match_get_revision (table->match), ==, 1);

  table_do (table, "enter, act pass");
  assert_heard (table, "write /unseen", "Words used: TACO.");
  assert_heard (table, "write /last, write /last, write /last",
                "Blue passed.\nRed played TACO, from C1. Claimed 1, stole 2, locked 0.\n"
                "There is no earlier move.");
  assert_heard (table, "write /row 9", "“A9” is not a square from A1 to D4.");
}

static void
test_crossword_answers (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_GAME);

  assert_heard (table, "write /rack", "Press Ready first, to see your rack.");
  assert_heard (table, "act ready, write /rack", "Rack: A, E, Q, R, S, U, Blank.");
  assert_heard (table, "write /square",
                "A, 1 point, H8. CAT across from G8. C to the left, T to the right.");
  assert_heard (table, "write /square h7", "Empty, H7. A below.");
  assert_heard (table, "write /row", "Row 8: 6 empty, CAT from G8, 6 empty.");
  assert_heard (table, "write /column", "Column H: 7 empty, A on H8, 7 empty.");
  assert_heard (table, "write /find cat", "CAT across from G8.");
  assert_heard (table, "write /find q", "Q is not on the board.");
  assert_heard (table, "write /check", "No tile is laid.");

  table_do (table, "write /go j8, space, type sea");
  assert_heard (table, "write /check", "SEA down from J8. CATS across from G8. 10 points.");
  assert_heard (table, "write /rack", "Rack: Q, R, U, Blank. Pending: A, E, S.");
  assert_heard (table, "write /board", "CATS across from G8.\nSEA down from J8.");
  table_do (table, "write /find");
  g_assert_true (
      g_str_has_prefix (scene_of (table)->note, "Triple word: A1, H1, O1, A8, O8, A15,"));
  table_do (table, "write /unseen");
  g_assert_true (
      g_str_has_prefix (scene_of (table)->note, "90 tiles unseen: 7 A, 2 B, 1 C, 4 D, 11 E,"));
  g_assert_null (strstr (scene_of (table)->note, "Q"));
}

static gboolean
transcript_has (const Table *table, const char *sentence)
{
  return g_ptr_array_find_with_equal_func (scene_of (table)->transcript, sentence, g_str_equal,
                                           NULL);
}

static void
test_a_rack_is_told_only_to_its_seat (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_GAME);
  const char *rack = "Rack: A, E, Q, R, S, U, Blank.";

  table_do (table, "act ready, write /rack");
  assert_heard (table, "write /repeat", "Rack: A, E, Q, R, S, U, Blank.");
  g_assert_true (transcript_has (table, rack));
  wg_screen_set_overlooked (table->screen, TRUE);
  assert_heard (table, "write /repeat", "There is nothing to repeat.");
  assert_heard (table, "act ready, act pass",
                "Player 1 passed. Player 1: 0, Player 2: 0. Player 2 to play.");
  g_assert_false (transcript_has (table, rack));
  table_do (table, "act ready");
  g_assert_false (transcript_has (table, rack));
  table_do (table, "act pass, act ready");
  g_assert_true (transcript_has (table, rack));
}

static void
test_the_draw_is_read_among_bots_alone (void)
{
  g_autoptr (WgSetup) setup = new_setup ("crossword", "");
  g_autoptr (WgMatch) match = wg_match_new (&(WgDeal){ setup, CAT_GAME }, NULL);
  g_autoptr (GString) told = g_string_new (NULL);
  Table table = { match, .told = told };

  /* The match is not started, so this bot is never asked to move. */
  wg_match_get_setup (match)->seats[1].bot = g_strdup ("any");
  table.screen = wg_screen_new (match, NULL);
  g_signal_connect (table.screen, "cue", G_CALLBACK (on_table_cue), &table);
  table_do (&table, "write 8g cats");
  g_assert_true (
      g_regex_match_simple ("to play.\nRack: A, E, Q, R, U, Blank, \\w+.\n$", told->str, 0, 0));
  g_object_unref (table.screen);
}

static void
test_brief_and_spelled (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  assert_heard (table, "write catr", "CATR is not in the Clash word list. Still your turn.");
  table_do (table, "write /brief, write /spelling");
  assert_heard (table, "write taco",
                "Red played TACO. Tango, Alpha, Charlie, Oscar. Blue to play.");
  assert_label (table, "d4", "Tango, free, D4");
  assert_heard (table, "write /row 4", "Row 4: Mike, Papa, Sierra, Tango.");
}

static void
test_a_lone_player_is_told_your_turn (void)
{
  g_autoptr (Table) table = table_new ("clash", "bot=easy", CLASH_EXAMPLE);

  table_do (table, "write taco");
  g_assert_true (g_str_has_suffix (table->told->str, ". Your turn.\n"));
}

static void
test_a_paused_board_answers_nothing (void)
{
  g_autoptr (Table) table = table_new ("clash", "blitz=60", CLASH_EXAMPLE);

  table_do (table, "act pause");
  assert_heard (table, "write /board, write /find taco",
                "The game is paused.\nThe game is paused.");
  assert_heard (table, "write /go b1", "Hidden, B1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/questions/clash", test_clash_answers);
  g_test_add_func ("/questions/crossword", test_crossword_answers);
  g_test_add_func ("/questions/private-rack", test_a_rack_is_told_only_to_its_seat);
  g_test_add_func ("/questions/draw", test_the_draw_is_read_among_bots_alone);
  g_test_add_func ("/questions/brief-and-spelled", test_brief_and_spelled);
  g_test_add_func ("/questions/your-turn", test_a_lone_player_is_told_your_turn);
  g_test_add_func ("/questions/paused", test_a_paused_board_answers_nothing);
  return g_test_run ();
}
