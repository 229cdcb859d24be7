/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-test-table.h"

#include <string.h>

/* CAT is the only word, so what a bot does is certain. */
#define ONE_WORD "CATQ/QQQQ/QQQQ/QQQQ "
#define FRESH "..../..../..../.... r 0 -"

static Table *
new_saved_clash (const char *options, const char *position)
{
  g_autofree char *path = wg_library_build_path ("game");

  return table_new_saved ("clash", options, position, path);
}

static void
assert_refused (Table *table, int seat, guint revision, const char *code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (wg_match_submit (table->match, seat, revision, "pass", &error));
  g_assert_cmpstr (wg_refusal_get_code (error), ==, code);
}

static void
test_stale_moves (void)
{
  g_autoptr (Table) table = new_saved_clash ("", CLASH_EXAMPLE);
  guint revision = wg_match_get_revision (table->match);

  assert_refused (table, 1, revision, "not-your-turn");
  table_send (table, "act pass");
  table_do (table, "act pass");
  g_assert_null (scene_of (table)->prompt.title);
  g_assert_cmpuint (scene_of (table)->log->len, ==, 1);
  assert_refused (table, 0, revision, "stale");
  assert_refused (table, 1, revision, "stale");
}

static void
test_a_written_move_always_gets_an_answer (void)
{
  static const struct
  {
    const char *game, *options, *position, *steps, *answer;
  } cases[] = {
    { "clash", "bot=easy", CLASH_LETTERS "..../..../..../.... b 0 -", "write cat",
      "not your turn" },
    { "clash", "", CLASH_LETTERS "..../..../..../.... r 2 -", "write cat", "grid has ended" },
    { "clash", "", CLASH_LETTERS "r.../..../..../.... r 2 -", "write cat", "game has ended" },
    { "clash", "blitz=60", CLASH_EXAMPLE, "act pause, write cat", "paused" },
    { "clash", "", CLASH_EXAMPLE, "write /swap ae", "cannot be done" },
    { "crossword", "", EMPTY_BOARD "ACT/ 0/0 0", "write h8 across cat", "Press Ready" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Table) table = table_new (cases[i].game, cases[i].options, cases[i].position);

      table_do (table, cases[i].steps);
      g_assert_nonnull (strstr (table->told->str, cases[i].answer));
    }
}

static void
test_typing_ahead_of_a_save (void)
{
  g_autoptr (Table) table = new_saved_clash ("", CLASH_EXAMPLE);

  table_send (table, "write taco");
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
  table_send (table, "type lie");
  table_do (table, "enter");
  g_assert_cmpuint (scene_of (table)->log->len, ==, 2);
}

static void
test_seats_are_shuffled (void)
{
  g_autoptr (WgSetup) setup = new_setup ("crossword", "");
  g_autoptr (GHashTable) orders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  wg_setup_add_seat (setup, "A", NULL, NULL);
  wg_setup_add_seat (setup, "B", NULL, NULL);
  wg_setup_add_seat (setup, "C", NULL, NULL);
  for (int i = 0; i < 60; i++)
    {
      g_autofree char *seed = g_strdup_printf ("%d", i);
      g_autoptr (WgMatch) match = wg_match_new (&(WgDeal){ setup, NULL, seed }, NULL);
      const WgSeat *seats = wg_match_get_setup (match)->seats;

      g_hash_table_add (orders, g_strconcat (seats[0].name, seats[1].name, seats[2].name, NULL));
    }
  g_assert_cmpuint (g_hash_table_size (orders), ==, 6);
}

static void
test_the_loser_starts_a_rematch (void)
{
  for (int i = 0; i < 10; i++)
    {
      g_autoptr (Table) table = table_new ("clash", "size=4", CLASH_EXAMPLE);
      g_autoptr (WgMatch) rematch = NULL;
      int loser = i % 2;
      WgStatus status;
      WgDeal deal;

      g_assert_true (wg_match_submit (table->match, loser, 1, "resign", NULL));
      status = wg_match_get_status (table->match);
      deal = wg_deal_rematch (wg_match_get_setup (table->match), &status);
      rematch = wg_match_new (&deal, NULL);
      wg_setup_unref (deal.setup);

      g_assert_cmpint (wg_match_get_status (rematch).turn, ==, loser);
      g_assert_cmpint (wg_match_get_setup (rematch)->seats[loser].wins, ==, 0);
      g_assert_cmpint (wg_match_get_setup (rematch)->seats[!loser].wins, ==, 1);
    }
}

static void
test_flames_and_grids_survive_a_restart (void)
{
  g_autoptr (Table) table = new_saved_clash ("grids=3", CLASH_LETTERS FRESH);

  table_do (table, "write carts, act pass, write cares");
  table_reopen (table);
  g_assert_true (scene_of (table)->players[0].has_flame);

  table_do (table, "act pass, act pass, act confirm");
  table_reopen (table);
  g_assert_cmpstr (scene_of (table)->headline, ==, "Red takes the grid");
  table_do (table, "act next");
  g_assert_cmpstr (scene_of (table)->headline, ==, "Blue to play");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 110);
}

static void
test_a_bot_goes_on_after_a_restart (void)
{
  g_autoptr (Table) table = new_saved_clash ("bot=easy", CLASH_EXAMPLE);

  table_send (table, "write taco");
  table_reopen (table);
  g_assert_cmpint (scene_of (table)->turn, ==, 1);
  table_do (table, "type cat");
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
  g_assert_cmpint (scene_of (table)->path.length, ==, 0);
}

static void
test_hint (void)
{
  g_autoptr (Table) table = new_saved_clash ("bot=easy", ONE_WORD FRESH);

  table_do (table, "type c, act hint, escape");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 100);

  table_send (table, "act hint");
  table_do (table, "act hint");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 80);
  g_assert_cmpstr (table->told->str, ==, "Cleared\nHint: CAT, by A1 B1 C1.\n");
  g_assert_cmpint (scene_of (table)->path.length, ==, 3);
  wait_until (scene_of (table)->path.length == 0);
  table_do (table, "enter");
  g_assert_cmpint (scene_of (table)->players[0].score, ==, 0);

  table_reopen (table);
  g_assert_cmpstr (g_array_index (scene_of (table)->log, WgLogEntry, 0).sentence, ==,
                   "Hint: CAT, by A1 B1 C1.");
  g_assert_false (wg_scene_offers (scene_of (table), "hint"));
}

static void
test_hint_price (void)
{
  g_autoptr (Table) table = table_new ("clash", "bot=easy", ONE_WORD FRESH);

  g_object_set (table->purse, "coins", 20, NULL);
  g_assert_true (wg_scene_offers (scene_of (table), "hint"));
  g_object_set (table->purse, "coins", 19, NULL);
  table_do (table, "act hint, write /hint");
  g_assert_cmpuint (scene_of (table)->log->len, ==, 0);

  g_object_set (table->purse, "free-hints", TRUE, NULL);
  table_do (table, "act hint");
  g_assert_cmpuint (scene_of (table)->log->len, ==, 1);
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 19);
}

static void
test_no_hint_is_a_blocked_word (void)
{
  g_autoptr (Table) table =
      table_new ("clash", "bot=easy", "SHIT/QQQQ/QQQQ/QQQQ ..../..../..../.... r 0 HIT");

  table_do (table, "act hint");
  g_assert_cmpstr (table->told->str, ==, "There is no word to hint at.\n");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 100);
}

static void
test_rewards (void)
{
  static const struct
  {
    const char *game, *options, *position, *steps;
    int coins;
  } cases[] = {
    { "clash", "bot=easy", ONE_WORD FRESH, "write cat, act pass, act confirm", 130 },
    { "clash", "bot=easy", ONE_WORD FRESH, "act pass, act pass", 110 },
    { "clash", "bot=easy", ONE_WORD "..../..../..../.... r 1 -", "act pass, act confirm", 110 },
    { "clash", "bot=easy", ONE_WORD FRESH, "act resign, act confirm", 100 },
    { "clash", "", ONE_WORD FRESH, "write cat, act pass, act pass, act confirm", 110 },
    { "crossword", "", EMPTY_BOARD "A/B 0/0 5", "act ready, act pass, act confirm", 110 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Table) table = table_new (cases[i].game, cases[i].options, cases[i].position);

      table_do (table, cases[i].steps);
      g_assert_true (scene_of (table)->is_finished);
      g_assert_cmpint (wg_purse_get_coins (table->purse), ==, cases[i].coins);
    }
}

static void
test_take_back (void)
{
  g_autoptr (Table) table = new_saved_clash ("bot=easy", ONE_WORD FRESH);

  table_do (table, "act hint, write cat");
  table_reopen (table);
  table_do (table, "act take-back");
  table_reopen (table);
  assert_label (table, "a1", "C, free, A1");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 80);

  table_do (table, "write cat, act pass, act confirm");
  g_assert_cmpstr (scene_of (table)->headline, ==, "Red wins");
  g_assert_cmpint (wg_purse_get_coins (table->purse), ==, 90);
}

static void
test_take_back_stops_the_bot (void)
{
  g_autoptr (Table) table = table_new ("clash", "bot=master", CLASH_EXAMPLE);

  table_send (table, "write taco");
  g_assert_true (wg_match_is_thinking (table->match));
  table_send (table, "act take-back");
  g_assert_false (wg_match_is_thinking (table->match));
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
}

/* Saves waiting for the fuse to burn so far. */
static void
burn_to (Table *table, int burnt)
{
  WgFuse *fuse = wg_match_get_fuse (table->match);

  wg_fuse_reset (fuse, wg_fuse_get_length (fuse), burnt);
  wg_fuse_set_burning (fuse, TRUE);
}

static void
test_fuse (void)
{
  g_autoptr (Table) table = table_new ("clash", "blitz=60", CLASH_EXAMPLE);
  g_autoptr (Table) calm = table_new ("clash", "", CLASH_EXAMPLE);
  WgFuse *fuse = wg_match_get_fuse (table->match);

  g_assert_false (wg_fuse_is_burning (wg_match_get_fuse (calm->match)));
  g_assert_true (wg_fuse_is_burning (fuse));
  g_assert_cmpint (wg_fuse_get_length (fuse), ==, 60000);

  burn_to (table, 59990);
  table_do (table, "write tacod");
  g_assert_cmpint (wg_fuse_get_burnt (fuse), >=, 59990);
  wait_until (scene_of (table)->turn == 1);
  g_assert_nonnull (strstr (table->told->str, "Red ran out of time, and passed."));
  g_assert_cmpint (scene_of (table)->path.length, ==, 0);
  g_assert_cmpint (wg_fuse_get_burnt (fuse), <, 59990);

  /* It does not wait for an answer to the question. */
  table_do (table, "act pass");
  burn_to (table, 59990);
  wait_until (scene_of (table)->is_over);
  g_assert_null (scene_of (table)->prompt.title);
  g_assert_false (wg_fuse_is_burning (fuse));
}

static void
assert_paused (Table *table)
{
  g_assert_false (wg_fuse_is_burning (wg_match_get_fuse (table->match)));
  g_assert_cmpstr (tile_at (table, "c1")->text, ==, "");
  assert_label (table, "c1", "Hidden, C1");
  g_assert_cmpint (scene_of (table)->path.length, ==, 0);
  assert_refused (table, 0, wg_match_get_revision (table->match), "not-offered");
}

static void
test_pause (void)
{
  g_autoptr (Table) table = new_saved_clash ("blitz=60", CLASH_EXAMPLE);
  int burnt;

  burn_to (table, 5000);
  table_do (table, "type taco, act pause, type cat, enter");
  assert_paused (table);
  burnt = wg_fuse_get_burnt (wg_match_get_fuse (table->match));
  g_assert_cmpint (burnt, >=, 5000);

  table_reopen (table);
  assert_paused (table);
  g_assert_cmpint (wg_fuse_get_burnt (wg_match_get_fuse (table->match)), ==, burnt);
  table_do (table, "act resume");
  assert_label (table, "c1", "T, free, C1");
  g_assert_true (wg_fuse_is_burning (wg_match_get_fuse (table->match)));

  table_reopen (table);
  assert_paused (table);
  table_do (table, "act resume");
  g_signal_emit_by_name (wg_match_get_fuse (table->match), "slept");
  assert_paused (table);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/stale-moves", test_stale_moves);
  g_test_add_func ("/match/a-written-move-always-gets-an-answer",
                   test_a_written_move_always_gets_an_answer);
  g_test_add_func ("/match/typing-ahead-of-a-save", test_typing_ahead_of_a_save);
  g_test_add_func ("/match/seats-are-shuffled", test_seats_are_shuffled);
  g_test_add_func ("/match/the-loser-starts-a-rematch", test_the_loser_starts_a_rematch);
  g_test_add_func ("/match/flames-and-grids-survive-a-restart",
                   test_flames_and_grids_survive_a_restart);
  g_test_add_func ("/match/a-bot-goes-on-after-a-restart", test_a_bot_goes_on_after_a_restart);
  g_test_add_func ("/match/hint", test_hint);
  g_test_add_func ("/match/hint-price", test_hint_price);
  g_test_add_func ("/match/no-hint-is-a-blocked-word", test_no_hint_is_a_blocked_word);
  g_test_add_func ("/match/rewards", test_rewards);
  g_test_add_func ("/match/take-back", test_take_back);
  g_test_add_func ("/match/take-back-stops-the-bot", test_take_back_stops_the_bot);
  g_test_add_func ("/match/fuse", test_fuse);
  g_test_add_func ("/match/pause", test_pause);
  return run_with_own_library ();
}
