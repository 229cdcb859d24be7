/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-table.h"
#include "wg-test-game.h"

#include <string.h>

#define SEVEN_ROWS "15/15/15/15/15/15/15"
#define ROW_8(row) SEVEN_ROWS "/" row "/" SEVEN_ROWS " "
#define EMPTY ROW_8 ("15")
#define CAT ROW_8 ("7CAT5")

static const WgCrosswordView *
get_view (Game *game, int seat)
{
  return game_view (game, seat);
}

static void
assert_rack (Game *game, int seat, const char *expected)
{
  const WgCrosswordView *view = get_view (game, seat);
  g_autofree char *rack = wg_tiles_format (&view->rack, &view->table.set);

  g_assert_cmpstr (rack, ==, expected);
}

static WgTileSet
get_set (const char *id)
{
  const WgLanguage *language = wg_language_find (id, NULL);
  WgTileSet set;

  g_assert_true (
      wg_tile_set_parse (&set, language->tile_set, wg_language_get_alphabet (language), NULL));
  return set;
}

/* CAT on H8, and every tile but the racks of @rest and @bag out of the way in the top rows. */
static Game *
new_endgame (const char *rest, const char *bag)
{
  g_autofree char *text = g_strconcat (CAT, rest, NULL);
  g_autofree char *filled = NULL;
  WgTileSet set = get_set ("en");
  WgCrosswordPosition position;
  WgTiles kept;
  int cell = 0;

  g_assert_true (wg_crossword_position_parse (&position, text, &set, NULL));
  g_assert_true (wg_tiles_parse (&kept, bag, &set, NULL));
  wg_tiles_remove (&position.bag, &kept);
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < position.bag.counts[kind]; i++)
      position.board.squares[cell++] =
          (WgPiece){ TRUE, kind % WG_CROSSWORD_BLANK, kind == WG_CROSSWORD_BLANK };
  filled = wg_crossword_position_format (&position, &set);
  return game_new ("crossword", "", filled);
}

static void
test_board (void)
{
  int counts[WG_PREMIUM_STAR + 1] = { 0 };

  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    {
      int turned = cell % WG_CROSSWORD_SIZE * WG_CROSSWORD_SIZE + 14 - cell / WG_CROSSWORD_SIZE;

      counts[wg_crossword_get_premium (cell)]++;
      g_assert_cmpint (wg_crossword_get_premium (cell), ==, wg_crossword_get_premium (turned));
    }
  g_assert_cmpint (counts[WG_PREMIUM_TRIPLE_WORD], ==, 8);
  g_assert_cmpint (counts[WG_PREMIUM_DOUBLE_WORD] + counts[WG_PREMIUM_STAR], ==, 17);
  g_assert_cmpint (counts[WG_PREMIUM_TRIPLE_LETTER], ==, 12);
  g_assert_cmpint (counts[WG_PREMIUM_DOUBLE_LETTER], ==, 24);
}

static void
test_bags (void)
{
  static const char *const bags[][2] = {
    { "en", "0: ?2 1: A9 E12 I9 L4 N6 O8 R6 S4 T6 U4 2: D4 G3 3: B2 C2 M2 P2 4: F2 H2 V2 W2 Y2 "
            "5: K1 8: J1 X1 10: Q1 Z1 " },
    { "sv", "0: ?2 1: A8 D5 E7 I5 L5 N6 R8 S8 T8 2: G3 H2 K3 M3 O5 3: F2 V2 Ä2 4: B2 P2 U3 Å2 Ö2 "
            "7: J1 Y1 8: C1 X1 10: Z1 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bags); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      WgTileSet set = get_set (bags[i][0]);

      for (int points = 0, last = -1; points <= 10; points++)
        for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
          if (set.all.counts[kind] > 0 && set.points[kind] == points)
            {
              if (points != last)
                g_string_append_printf (text, "%d: ", last = points);
              g_string_append_printf (text, "%s%d ", wg_tile_set_get_text (&set, kind),
                                      set.all.counts[kind]);
            }
      g_assert_cmpstr (text->str, ==, bags[i][1]);
      g_assert_cmpint (wg_tiles_count (&set.all), ==, 100);
    }
}

/* Each move also breaks as many of the later rules as it can. */
static void
test_refusals (void)
{
  static const char *const cases[][4] = {
    { CAT, "h8=Z a1=S", "not-on-rack", "Z" },
    { CAT, "a1=S a2=S", "not-on-rack", "S" },
    { CAT, "k8=s l8=s", "not-on-rack", "?" },
    { CAT, "swap SS", "not-on-rack", "S" },
    { CAT, "1A DEGORSaa", "not-on-rack", "?" },
    { CAT, "a1=D h8=S", "occupied", "H8" },
    { EMPTY, "a1=D a1=S b3=O", "occupied", "A1" },
    { EMPTY, "a1=D c1=S b3=O", "not-in-line", "one row" },
    { EMPTY, "o1=D a2=O", "not-in-line", "one row" },
    { EMPTY, "c1=D a1=S", "gap", "B1" },
    { CAT, "g8=S l8=E", "gap", "K8" },
    { EMPTY, "a1=D", "misses-star", "H8" },
    { CAT, "k9=D", "not-touching", "touch" },
    { EMPTY, "h8=D", "too-short", "two letters" },
    { CAT, "k8=G k9=D", "not-a-word", "GD, CATG are not" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *position = g_strconcat (cases[i][0], "DEGORS?/ 5/7 3", NULL);
      g_autoptr (Game) game = game_new ("crossword", "", position);

      g_assert_cmpstr (game_try (game, 0, cases[i][1]), ==, cases[i][2]);
      g_assert_nonnull (strstr (game->error->message, cases[i][3]));
      g_assert_cmpstr (game_try (game, 1, cases[i][1]), ==, "not-your-turn");
      g_assert_cmpint (game_status (game).turn, ==, 0);
      assert_rack (game, 0, "DEGORS?");

      game_play (game, "end");
      g_assert_cmpstr (game_try (game, 0, cases[i][1]), ==, "game-over");
    }
}

static void
test_scoring (void)
{
  static const char *const cases[][3] = {
    { EMPTY "AEINRST/ 0/0 0", "8E RETAINS", "64 0" },
    { EMPTY "AEINRST/ 0/0 0", "H8 RETAINS", "66 0" },
    /* A blank on the star doubles the word, and is worth nothing itself. */
    { EMPTY "AT?/ 0/0 0", "8H cAT", "4 0" },
    { CAT "S/ 0/0 0", "k8=S", "6 0" },
    { ROW_8 ("7cAT5") "S/ 0/0 0", "k8=S", "3 0" },
    /* The double letter on I9 counts in both words. */
    { CAT "IX/ 0/0 0", "i9=X j9=I", "36 0" },
    { "15/15/15/15/7A7/15/15/15/15/15/15/15/15/15/15 EINRST/ 0/0 0", "5E RETAINS", "28 0" },
    { "4I10/" SEVEN_ROWS "/" SEVEN_ROWS " AEENRRT/ 0/0 0", "1A RETAINER", "131 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ("crossword", "", cases[i][0]);

      game_play (game, cases[i][1]);
      assert_scores (game, cases[i][2]);
    }
}

static void
test_a_premium_counts_once (void)
{
  g_autoptr (Game) game = game_new ("crossword", "", EMPTY "GJOS/EGR 0/0 0");

  game_play (game, "8H JOG, i7=G i9=R i10=E");
  assert_scores (game, "22 8");
  game_play (game, "k8=S");
  assert_scores (game, "34 8");
}

static void
test_no_bonus_after_a_refusal (void)
{
  g_autoptr (Game) game = game_new ("crossword", "", EMPTY "ACEIRST/S 0/0 0");

  g_assert_cmpstr (game_try (game, 0, "8H TSRIECA"), ==, "not-a-word");
  game_play (game, "8H CAT, k8=S");
  assert_scores (game, "10 6");
}

static void
test_swedish_blank (void)
{
  g_autoptr (Game) game = game_new ("crossword", "language=sv", EMPTY "BBE?/L? 0/0 0");

  game_play (game, "8H wEBB, pass");
  assert_scores (game, "18 0");
  g_assert_cmpstr (game_try (game, 0, "h7=W"), ==, "not-on-rack");
}

static void
test_drawing (void)
{
  g_autoptr (Game) game = new_endgame ("DEGORSU/EEEEEEE 0/0 0", "QZ");

  game_play (game, "K8 SOD");
  assert_rack (game, 0, "EGQRUZ");
  g_assert_cmpint (get_view (game, 1)->table.bag_size, ==, 0);
  g_assert_cmpint (game_status (game).turn, ==, 1);
}

static void
test_swapping (void)
{
  g_autoptr (Game) game = new_endgame ("DEGORSU/EEEEEEE 0/0 5", "QXZ");

  g_assert_cmpstr (game_try (game, 0, "swap DEGOR"), ==, "bag-too-small");
  g_assert_cmpstr (game_try (game, 0, "swap DEGOA"), ==, "not-on-rack");
  assert_rack (game, 0, "DEGORSU");

  /* The new tiles are drawn before the old go back. */
  game_play (game, "swap DEG");
  assert_rack (game, 0, "OQRSUXZ");
  game_play (game, "swap EEE");
  assert_rack (game, 1, "DEEEEEG");
  g_assert_cmpint (get_view (game, 0)->table.passes, ==, 0);
  assert_scores (game, "0 0");
}

static void
test_going_out (void)
{
  g_autoptr (Game) game = new_endgame ("S/B/Q/? 100/121/125/118 0", "");
  g_autoptr (Game) behind = new_endgame ("S/E 0/100 0", "");
  g_autoptr (Game) refilled = new_endgame ("S/E 0/0 0", "Z");

  game_play (game, "k8=S");
  assert_scores (game, "119 118 115 118");
  assert_won (game, 1 << 0);

  game_play (behind, "k8=S");
  assert_scores (behind, "7 99");
  assert_won (behind, 1 << 1);

  game_play (refilled, "k8=S");
  g_assert_cmpint (game_status (refilled).phase, ==, WG_PHASE_PLAYING);
}

static void
test_six_passes (void)
{
  g_autoptr (Game) game = game_new ("crossword", "", CAT "Q/Z/JS 15/15/0 0");
  g_autoptr (Game) reset = game_new ("crossword", "", CAT "S/Z 0/0 5");

  game_play (game, "pass, pass, pass, pass, pass");
  assert_scores (game, "15 15 0");
  game_play (game, "pass");
  assert_scores (game, "5 5 -9");
  assert_won (game, 1 << 0 | 1 << 1);

  game_play (reset, "k8=S, pass, pass, pass, pass, pass");
  g_assert_cmpint (game_status (reset).phase, ==, WG_PHASE_PLAYING);
}

static void
test_ending_early (void)
{
  g_autoptr (Game) game = game_new ("crossword", "", CAT "Q/E 15/10 0");

  g_assert_cmpstr (game_try (game, WG_NO_SEAT, "end"), ==, "ok");
  assert_scores (game, "5 9");
  assert_won (game, 1 << 1);
}

static void
test_resigning (void)
{
  g_autoptr (Game) game = game_new ("crossword", "", CAT "A/B/D/E 400/300/200/-5 0");
  int bag_size = get_view (game, 0)->table.bag_size;

  g_assert_cmpstr (game_try (game, 1, "resign"), ==, "ok");
  g_assert_cmpstr (game_try (game, 1, "resign"), ==, "not-your-turn");
  g_assert_cmpint (game_status (game).turn, ==, 0);
  game_play (game, "pass");
  g_assert_cmpint (game_status (game).turn, ==, 2);
  game_play (game, "resign, pass");
  g_assert_cmpint (game_status (game).turn, ==, 0);
  g_assert_cmpint (get_view (game, 0)->table.bag_size, ==, bag_size);

  game_play (game, "resign");
  assert_scores (game, "400 300 200 -5");
  assert_won (game, 1 << 3);
}

static void
test_set_aside_tiles_count_for_nobody (void)
{
  g_autoptr (Game) game = new_endgame ("Q/S/B 400/0/0 0", "");

  game_play (game, "resign, k8=S");
  assert_scores (game, "400 9 -3");
  assert_won (game, 1 << 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crossword-rules/board", test_board);
  g_test_add_func ("/crossword-rules/bags", test_bags);
  g_test_add_func ("/crossword-rules/refusals", test_refusals);
  g_test_add_func ("/crossword-rules/scoring", test_scoring);
  g_test_add_func ("/crossword-rules/a-premium-counts-once", test_a_premium_counts_once);
  g_test_add_func ("/crossword-rules/no-bonus-after-a-refusal", test_no_bonus_after_a_refusal);
  g_test_add_func ("/crossword-rules/swedish-blank", test_swedish_blank);
  g_test_add_func ("/crossword-rules/drawing", test_drawing);
  g_test_add_func ("/crossword-rules/swapping", test_swapping);
  g_test_add_func ("/crossword-rules/going-out", test_going_out);
  g_test_add_func ("/crossword-rules/six-passes", test_six_passes);
  g_test_add_func ("/crossword-rules/ending-early", test_ending_early);
  g_test_add_func ("/crossword-rules/resigning", test_resigning);
  g_test_add_func ("/crossword-rules/set-aside-tiles-count-for-nobody",
                   test_set_aside_tiles_count_for_nobody);
  return g_test_run ();
}
