/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-speller.h"
#include "wg-clash-table.h"
#include "wg-test-game.h"

#include <string.h>

#define RED WG_CLASH_RED
#define BLUE WG_CLASH_BLUE

#define LETTERS "CATS/OREN/DLIE/MPST "
#define FRESH LETTERS "..../..../..../.... r 0 -"
#define EXAMPLE LETTERS "bb../b.../..../.... r 0 -"

#define TACO "c1 b1 a1 a2"
#define CARTS "a1 b1 b2 c1 d1"
#define CARES "a1 b1 b2 c2 d1"

static const WgClashTable *
get_table (Game *game)
{
  return &((const WgClashView *) game_view (game, WG_NO_SEAT))->table;
}

static void
assert_position (Game *game, const char *expected)
{
  g_autofree char *text = wg_clash_position_format (&get_table (game)->position);

  g_assert_cmpstr (text, ==, expected);
}

/* Ends any fresh grid with @winner ahead. */
static void
win_grid (Game *game, int winner)
{
  g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  const WgClashPosition *position = &get_table (game)->position;
  g_autofree char *word = NULL;

  wg_clash_list_unplayed (position, game->words, 1, paths);
  word = wg_clash_path_format (&g_array_index (paths, WgClashPath, 0), position->grid.size);
  if (game_status (game).turn != winner)
    game_play (game, "pass");
  game_play (game, word);
  game_play (game, "pass, pass");
  g_assert_cmphex (game_status (game).round_winners, ==, 1U << winner);
}

/* Each move also breaks as many of the later rules as it can. */
static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "a1 d4 a1", "tile-twice", "A1" },
    { "a1 a1", "tile-twice", "A1" },
    { "a1 d4", "not-touching", "A1 and D4" },
    { "d1 a2 b1", "not-touching", "D1 and A2" },
    { "a1 a2 a3 a4 b4 b3 b2 b1 d1", "not-touching", "B1 and D1" },
    { "b1 c1", "too-short", "3" },
    { "a1 a2 a3 a4 b4 b3 b2 b1 c1", "too-long", "8" },
    { "a1 a2 a3 a4", "not-a-word", "CODM" },
    { "b3 c3 d3", "already-played", "LIE" },
    { "b3 c3 c2", "already-played", "LIE" },
    { "a1 b1 e1", "error", "e1" },
    { "next", "error", "next" },
  };
  const char *position = LETTERS "..../..../..../.... r 1 CODM,AT,LIE,CAT";
  g_autoptr (Game) game = game_new ("clash", "", position);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpstr (game_try (game, RED, cases[i][0]), ==, cases[i][1]);
      g_assert_nonnull (strstr (game->error->message, cases[i][2]));
      assert_position (game, position);
    }
  g_assert_cmpstr (game_try (game, BLUE, TACO), ==, "not-your-turn");
  g_assert_cmpstr (game_try (game, WG_NO_SEAT, "resign"), ==, "not-your-turn");
  g_assert_cmpstr (game_try (game, RED, "a1 b1 c1 d1"), ==, "ok");
  game_play (game, "pass, pass");
  g_assert_cmpstr (game_try (game, RED, "a1 a1"), ==, "game-over");
  g_assert_cmpstr (game_try (game, RED, "resign"), ==, "game-over");
}

static void
test_real_word_too_long (void)
{
  g_autoptr (Game) game =
      game_new ("clash", "words=normal", "WOND/UFRE/LAAA/AAAA ..../..../..../.... r 0 -");

  g_assert_true (wg_word_list_contains (game->words, "WONDERFUL"));
  g_assert_cmpstr (game_try (game, RED, "a1 b1 c1 d1 d2 c2 b2 a2 a3"), ==, "too-long");
}

static void
test_claims_and_steals (void)
{
  static const char *const cases[][3] = {
    /* A1 is locked before the word, so it stays, and uses up no steal. */
    { "bb../b.../..../....", TACO, "brr./r.../..../.... b 0 TACO" },
    { "bbb./..../..../....", "a1 b1 c1", "rbb./..../..../.... b 0 CAT" },
    { "bbb./..../..../....", "c1 b1 b2", "bbr./.r../..../.... b 0 TAR" },
    { "rbbb/..../..../....", "a1 b1 c1 d1", "rrrb/..../..../.... b 0 CATS" },
    { "rrr./..../..../....", "a1 b1 c1", "rrr./..../..../.... b 0 CAT" },
    { "bbbb/bbbb/..../....", "a1 b1 c1", "bbbb/bbbb/..../.... b 0 CAT" },
    /* A corner's lock does not need its diagonal, nor a row's end the next row's start. */
    { "..bb/r..b/..../....", "d1 c2 b1", ".rbb/r.rb/..../.... b 0 SEA" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *before = g_strconcat (LETTERS, cases[i][0], " r 1 -", NULL);
      g_autofree char *after = g_strconcat (LETTERS, cases[i][2], NULL);
      g_autoptr (Game) game = game_new ("clash", "", before);

      game_play (game, cases[i][1]);
      assert_position (game, after);
    }
}

static void
test_golden_tiles (void)
{
  const WgCells golden[] = {
    [4] = WG_CELL (5) | WG_CELL (10), [5] = WG_CELL (12), [6] = WG_CELL (14) | WG_CELL (21)
  };
  const char *position = LETTERS "bb../.r../..r./...b r 1 -";
  g_autoptr (Game) with = game_new ("clash", "", position);
  g_autoptr (Game) without = game_new ("clash", "golden=off", position);

  for (int size = WG_CLASH_MIN_SIZE; size <= WG_CLASH_MAX_SIZE; size++)
    {
      g_autofree char *options = g_strdup_printf ("size=%d", size);
      g_autoptr (Game) game = game_new ("clash", options, NULL);

      g_assert_cmphex (get_table (game)->position.grid.golden, ==, golden[size]);
    }

  assert_scores (with, "4 3");
  assert_scores (without, "2 3");
  game_play (with, "pass");
  game_play (without, "pass");
  assert_won (with, 1 << RED);
  assert_won (without, 1 << BLUE);
}

static void
test_endings (void)
{
  g_autoptr (Game) filled = game_new ("clash", "", LETTERS "...r/bbbb/bbbb/bbbb r 0 -");
  g_autoptr (Game) passed = game_new ("clash", "", FRESH);

  game_play (filled, "a1 b1 c1");
  assert_scores (filled, "4 14");
  assert_won (filled, 1 << BLUE);

  game_play (passed, "pass, " TACO ", pass");
  g_assert_cmpint (game_status (passed).phase, ==, WG_PHASE_PLAYING);
  game_play (passed, "time-out");
  assert_won (passed, 1 << BLUE);
}

static void
test_best_of_three (void)
{
  g_autoptr (Game) game = game_new ("clash", "grids=3", FRESH);
  g_autoptr (Game) sweep = game_new ("clash", "grids=3", FRESH);

  win_grid (game, RED);
  g_assert_cmpint (game_status (game).phase, ==, WG_PHASE_BETWEEN_ROUNDS);
  g_assert_cmpstr (game_try (game, BLUE, "pass"), ==, "game-over");
  game_play (game, "next");
  g_assert_cmpint (game_status (game).turn, ==, BLUE);
  g_assert_cmpint (get_table (game)->position.grid.size, ==, 4);
  g_assert_cmpuint (get_table (game)->position.played->len, ==, 0);
  assert_scores (game, "0 0");

  win_grid (game, BLUE);
  game_play (game, "next");
  g_assert_cmpint (game_status (game).turn, ==, RED);
  game_play (game, "pass, pass, next");
  g_assert_cmpint (game_status (game).turn, ==, BLUE);
  win_grid (game, BLUE);
  assert_won (game, 1 << BLUE);
  g_assert_cmpstr (game_try (game, RED, "next"), ==, "game-over");

  win_grid (sweep, RED);
  game_play (sweep, "next");
  win_grid (sweep, RED);
  assert_won (sweep, 1 << RED);
}

static void
test_ties (void)
{
  g_autoptr (Game) game = game_new ("clash", "", FRESH);

  for (int tie = 1; tie <= 3; tie++)
    {
      game_play (game, "pass, pass");
      g_assert_cmphex (game_status (game).winners, ==, 0);
      game_play (game, "next");
      g_assert_cmpint (game_status (game).turn, ==, tie % 2);
    }
  win_grid (game, RED);
  assert_won (game, 1 << RED);
}

static void
test_coin_toss (void)
{
  int blue_starts = 0;

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (Game) game = game_new_seeded ("clash", "size=4", NULL, seed);

      blue_starts += game_status (game).turn;
    }
  g_assert_cmpint (ABS (blue_starts - 50), <, 20);
}

static void
test_resigning (void)
{
  g_autoptr (Game) game = game_new ("clash", "grids=3", FRESH);

  win_grid (game, RED);
  game_play (game, "next");
  g_assert_cmpstr (game_try (game, RED, "resign"), ==, "ok");
  assert_won (game, 1 << BLUE);
}

static void
test_flames (void)
{
  static const struct
  {
    const char *options;
    const char *then;
    gboolean is_lit;
  } cases[] = {
    { "", "", TRUE },
    { "", "b3 c3 c2", TRUE },
    { "", "b3 c3 c2, " TACO, FALSE },
    { "", "b3 c3 c2, pass", FALSE },
    { "", "b3 c3 c2, time-out", FALSE },
    { "", "b3 c3 c2, " TACO ", pass, c4 b4 c3 d2 d3", FALSE },
    { "flames=off", "", FALSE },
  };
  g_autoptr (Game) next = game_new ("clash", "grids=3", FRESH);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ("clash", cases[i].options, FRESH);

      game_play (game, CARTS ", pass");
      g_assert_false (wg_clash_table_has_flame (get_table (game), RED));
      game_play (game, CARES);
      assert_scores (game, "7 0");
      game_play (game, cases[i].then);
      g_assert_cmpint (wg_clash_table_has_flame (get_table (game), RED), ==, cases[i].is_lit);
      g_assert_false (wg_clash_table_has_flame (get_table (game), BLUE));
    }

  game_play (next, "pass, " CARTS ", pass, " CARES ", pass, pass, next");
  g_assert_false (wg_clash_table_has_flame (get_table (next), BLUE));
}

static void
test_hints (void)
{
  g_autoptr (Game) game = game_new ("clash", "bot=easy", EXAMPLE);

  g_assert_cmpstr (game_try (game, RED, "hint " TACO), ==, "ok");
  assert_position (game, EXAMPLE);
  g_assert_cmpstr (game_try (game, RED, "hint " TACO), ==, "not-offered");
  game_play (game, TACO);
  g_assert_cmpstr (game_try (game, BLUE, "hint " CARTS), ==, "not-offered");
  game_play (game, "pass, hint " CARTS);
}

static void
test_no_help_for_two_people_or_tournaments (void)
{
  static const char *const options[] = { "", "bot=easy hints=off" };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (Game) game = game_new ("clash", options[i], EXAMPLE);

      game_play (game, TACO ", pass");
      g_assert_cmpstr (game_try (game, RED, "hint " CARTS), ==, "not-offered");
      g_assert_cmpstr (game_try (game, RED, "take-back"), ==, "not-offered");
    }
}

static void
test_take_back (void)
{
  g_autoptr (Game) game = game_new ("clash", "bot=easy grids=3", EXAMPLE);
  g_autofree char *middle = NULL;

  g_assert_cmpstr (game_try (game, RED, "take-back"), ==, "not-offered");
  game_play (game, CARTS ", pass");
  middle = wg_clash_position_format (&get_table (game)->position);
  game_play (game, CARES ", " TACO ", take-back");
  assert_position (game, middle);
  g_assert_false (wg_clash_table_has_flame (get_table (game), RED));

  /* Before the bot has answered, too. */
  game_play (game, CARES);
  g_assert_cmpstr (game_try (game, RED, "take-back"), ==, "ok");
  assert_position (game, middle);
  game_play (game, "take-back");
  assert_position (game, EXAMPLE);
  g_assert_true (game_status (game).was_taken_back);

  game_play (game, "pass, pass, next");
  g_assert_false (game_status (game).was_taken_back);
  g_assert_cmpstr (game_try (game, RED, "take-back"), ==, "not-offered");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clash-rules/refusals", test_refusals);
  g_test_add_func ("/clash-rules/real-word-too-long", test_real_word_too_long);
  g_test_add_func ("/clash-rules/claims-and-steals", test_claims_and_steals);
  g_test_add_func ("/clash-rules/golden-tiles", test_golden_tiles);
  g_test_add_func ("/clash-rules/endings", test_endings);
  g_test_add_func ("/clash-rules/best-of-three", test_best_of_three);
  g_test_add_func ("/clash-rules/ties", test_ties);
  g_test_add_func ("/clash-rules/coin-toss", test_coin_toss);
  g_test_add_func ("/clash-rules/resigning", test_resigning);
  g_test_add_func ("/clash-rules/flames", test_flames);
  g_test_add_func ("/clash-rules/hints", test_hints);
  g_test_add_func ("/clash-rules/no-help-for-two-people-or-tournaments",
                   test_no_help_for_two_people_or_tournaments);
  g_test_add_func ("/clash-rules/take-back", test_take_back);
  return g_test_run ();
}
