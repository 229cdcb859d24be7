/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-budget.h"
#include "wg-crossword-advice.h"
#include "wg-crossword-bots.h"
#include "wg-crossword-selfplay.h"
#include "wg-crossword.h"
#include "wg-simulator.h"
#include "wg-test-engine.h"
#include "wg-test-game.h"

#define CAT_BOARD "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"
/* From tests/cases/crossword-endgames.tsv, without its racks. */
#define LATE_BOARD                                                                                 \
  "3PAYED6s/JIBE10A/O2N1AVID5L/U2C2I2H4T/R2ESPECIAL3I/N5W2N3RE/A5I2D4s/L3FOND2AFOOT/3MANGO3OX2/1BOUT4Z1I3/4TRAILERS3/3EYE3R1T3/GRIM4HOUSE2/4VENUE6/7SWEAT3"

static WgCrosswordOutlook
read_outlook (const char *text, const WgWordList *words)
{
  const WgTileSet *set = &wg_lexicon_get (words, TRUE)->set;
  WgCrosswordPosition position;
  WgCrosswordOutlook outlook;

  g_assert_true (wg_crossword_position_parse (&position, text, set, NULL));
  wg_crossword_outlook_init_from_position (&outlook, &position, set);
  return outlook;
}

static char *
choose (const char *level, const char *position, const WgWordList *words, gboolean family)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  WgCrosswordOutlook outlook = read_outlook (position, words);

  return wg_crossword_choose (
      &outlook, words,
      &(WgBotRequest){ .level = level, .millis = 5, .family = family, .rand = rand });
}

/* Returns how many words were played. @check sees each word made. */
static int
play_to_the_end (Game *game,
                 const char *level,
                 void (*check) (const Game *, const WgCrosswordWord *, gboolean is_main))
{
  WgBotRequest request = { .level = level, .millis = 2, .family = TRUE, .rand = game->rand };
  int n_plays = 0;

  while (game_status (game).phase == WG_PHASE_PLAYING)
    {
      const WgCrosswordView *view = game_view (game, game_status (game).turn);
      g_autofree char *text = wg_crossword_game.choose (view, game->words, &request);
      WgCrosswordOutcome outcome = { 0 };
      WgCrosswordMove move;

      g_assert_true (
          wg_crossword_move_parse (&move, text, &view->table.board, &view->table.set, NULL));
      if (move.kind == WG_CROSSWORD_MOVE_PLAY)
        wg_crossword_board_try (&view->table.board, &view->table.set, &move.placement, &outcome,
                                NULL);
      for (int i = 0; i < outcome.n_words && check != NULL && game_status (game).turn_number < 15;
           i++)
        check (game, &outcome.words[i], i == 0);
      n_plays += outcome.n_words > 0;
      game_play (game, text);
      g_assert_cmpint (game_status (game).turn_number, <, 300);
    }
  return n_plays;
}

static void
test_every_level_finishes_a_game (void)
{
  static const char *const tables[] = { EMPTY_BOARD " / 0/0 0", EMPTY_BOARD " // 0/0/0 0",
                                        EMPTY_BOARD " /// 0/0/0/0 0" };
  static const char *const options[] = { "language=en words=easy", "language=sv words=easy" };

  for (const WgChoice *level = wg_crossword_bot_levels; level->value != NULL; level++)
    for (gsize i = 0; i < G_N_ELEMENTS (tables) * G_N_ELEMENTS (options); i++)
      {
        g_autoptr (Game) game = game_new_seeded ("crossword", options[i % 2], tables[i / 2], i);

        /* Tiles that are set aside are unseen, but in no bag. */
        if (i == 4)
          game_play (game, "resign");
        g_assert_cmpint (play_to_the_end (game, level->value, NULL), >, 15);
      }
}

static void
check_well_known (const Game *game, const WgCrosswordWord *word, gboolean is_main)
{
  g_assert_cmpint (wg_word_graph_find (game->words->graph, word->letters, word->length)->tier, <=,
                   WG_TIER_EASY);
}

static void
check_short_and_well_known (const Game *game, const WgCrosswordWord *word, gboolean is_main)
{
  g_assert_cmpint (wg_word_graph_find (game->words->graph, word->letters, word->length)->tier, ==,
                   WG_TIER_CORE);
  g_assert_cmpint (word->length, <=, 5);
}

static void
test_weak_levels_play_known_words (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (Game) game = game_new_seeded ("crossword", "words=normal", NULL, seed);

      play_to_the_end (game, seed % 2 ? "casual" : "beginner",
                       seed % 2 ? check_well_known : check_short_and_well_known);
    }
}

static void
test_no_level_plays_a_blocked_word (void)
{
  g_autoptr (WgWordList) words = new_list ("en", "bitch\nhit\nsh\nshit\n");
  /* Along the line, and by a hook across it. */
  static const char *const positions[] = {
    EMPTY_BOARD " BITCHVV/ 0/0 0",
    "15/15/15/15/15/15/15/7HIT5/15/15/15/15/15/15/15 SHVVVVV/ 0/0 0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      WgCrosswordOutlook outlook = read_outlook (positions[i], words);
      g_autofree char *rude = choose ("top-score", positions[i], words, FALSE);
      const char *mark = i == 0 ? "=B" : "g8=S";

      g_assert_nonnull (strstr (rude, mark));
      g_assert_cmpint (wg_crossword_count_plays (&outlook, words, TRUE).count, <,
                       wg_crossword_count_plays (&outlook, words, FALSE).count);
      /* The last level, with no name, is a hint. */
      for (int level = 0; level == 0 || wg_crossword_bot_levels[level - 1].value != NULL; level++)
        {
          g_autofree char *move =
              choose (wg_crossword_bot_levels[level].value, positions[i], words, TRUE);

          g_assert_null (strstr (move, mark));
        }
    }
}

static void
test_swaps_and_passes (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "easy");
  g_autoptr (WgWordList) hopeless = new_list ("en", "zzz\n");
  g_autofree char *bad_rack = choose ("strong", CAT_BOARD " IIIUUUV/ 0/0 0", words, TRUE);

  g_assert_true (g_str_has_prefix (bad_rack, "swap "));
  for (const WgChoice *level = wg_crossword_bot_levels; level->value != NULL; level++)
    {
      g_autofree char *stuck = choose (level->value, CAT_BOARD " AEIOUVW/ 0/0 0", hopeless, TRUE);

      g_assert_true (g_str_has_prefix (stuck, "swap "));
      assert_new_string (choose (level->value, LATE_BOARD " GQ/K 0/0 0", hopeless, TRUE), "pass");
    }

  /* The sixth pass is taken when it wins, and only then. */
  assert_new_string (choose ("strong", CAT_BOARD " AEINRST/ 50/0 5", words, TRUE), "pass");
  assert_new_string (choose ("expert", CAT_BOARD " AEINRST/ 50/0 5", words, TRUE), "pass");
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *move =
          choose (i ? "strong" : "expert", CAT_BOARD " AEINRST/ 0/50 5", words, TRUE);

      g_assert_nonnull (strchr (move, '='));
    }
}

static void
test_a_dead_board_ends (void)
{
  g_autoptr (WgWordList) words = new_list ("en", "zzzz\n");

  for (const WgChoice *level = wg_crossword_bot_levels; level->value != NULL; level++)
    {
      g_autoptr (Game) game = game_new ("crossword", "", NULL);

      wg_word_list_unref (game->words);
      game->words = wg_word_list_ref (words);
      g_assert_cmpint (play_to_the_end (game, level->value, NULL), ==, 0);
    }
}

static void
test_a_short_list_is_known_to_all (void)
{
  g_autoptr (WgWordList) words = new_list ("en", "zygote\n");
  g_autofree char *move = choose ("beginner", EMPTY_BOARD " ZYGOTEV/ 0/0 0", words, TRUE);

  g_assert_nonnull (strstr (move, "=Z"));
}

static void
test_threads_do_not_change_a_simulation (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "easy");
  const WgLexicon *lexicon = wg_lexicon_get (words, TRUE);
  g_autofree Sparring *sparring = sparring_new (lexicon, 2, 1);
  int n_unlike_strong = 0;

  for (; !sparring->game.is_over; sparring_step (sparring))
    {
      WgSimulation simulation = { .rollouts = 200, .millis = G_MAXINT, .threads = 1, .luck = 7 };
      WgPlay alone, together;
      WgTurn turn;

      wg_rollout_get_turn (&sparring->game, &turn);
      alone = wg_simulate (&turn, &simulation);
      simulation.threads = 3;
      together = wg_simulate (&turn, &simulation);
      g_assert_cmpmem (&alone, offsetof (WgPlay, pieces), &together, offsetof (WgPlay, pieces));
      n_unlike_strong += alone.value < wg_turn_choose (&turn).value;
    }
  g_assert_cmpint (n_unlike_strong, >, 0);
}

static void
test_a_cancelled_expert_still_moves (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (Game) game = game_new ("crossword", "words=easy", NULL);
  WgBotRequest request = { .level = "expert",
                           .millis = G_MAXINT,
                           .family = TRUE,
                           .rand = game->rand,
                           .cancellable = cancellable };

  g_cancellable_cancel (cancellable);
  while (game_status (game).phase == WG_PHASE_PLAYING)
    {
      g_autofree char *move = wg_crossword_game.choose (game_view (game, game_status (game).turn),
                                                        game->words, &request);

      game_play (game, move);
    }
  g_assert_cmpint (game_status (game).scores[0], >, 200);
}

static void
test_levels_are_in_order (gconstpointer language)
{
  static const char *const pairs[][2] = { { "casual", "beginner" },
                                          { "strong", "casual" },
                                          { "strong", "top-score" } };
  g_autoptr (WgWordList) words = open_list (language, "easy");

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      WgSelfplay match = {
        words,    { pairs[i][0], pairs[i][1] }, i < 2 ? 10 : 300, .threads = 2, .family = TRUE,
        .seed = 1
      };
      WgDuelTally tally;

      g_assert_true (wg_crossword_selfplay_run (&match, &tally, NULL));
      g_assert_cmpint (tally.wins[0] * 100, >, tally.games * 55);
    }
}

static WgCrosswordAdvice
advise (const char *position, const char *played, int points, const WgWordList *words)
{
  WgCrosswordOutlook outlook = read_outlook (position, words);
  WgCrosswordAdvice advice;
  WgCrosswordMove move;

  g_assert_true (wg_crossword_move_parse (&move, played, &outlook.board,
                                          &wg_lexicon_get (words, TRUE)->set, NULL));
  g_assert_true (wg_crossword_advise (&outlook, words, &move, points, NULL, &advice));
  for (int i = 1; i < advice.n_best; i++)
    g_assert_cmpint (advice.best[i].value, <=, advice.best[i - 1].value);
  return advice;
}

static void
test_advice (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "easy");
  const WgTileSet *set = &wg_lexicon_get (words, TRUE)->set;
  WgCrosswordAdvice advice = advise (CAT_BOARD " AEINRST/ 0/10 0", "8H CATS", 6, words);
  g_autofree char *best = wg_crossword_move_format (&advice.best[0].move, set);

  g_assert_cmpint (advice.n_best, ==, WG_CROSSWORD_ADVISED_MOVES);
  g_assert_cmpint (advice.best[0].move.placement.count, ==, WG_CROSSWORD_RACK_SIZE);
  g_assert_cmpint (advice.cost, >, 20 * WG_POINT);
  g_assert_cmpint (advice.cost, ==, advice.best[0].value - advice.played.value);
  g_assert_false (advice.is_endgame);
  g_assert_cmpint (advise (CAT_BOARD " AEINRST/ 0/10 0", best, advice.best[0].points, words).cost,
                   ==, 0);

  /* The sixth pass costs GQ's 12 and gains K's 5. A word that is on no list is valued too. */
  advice = advise (LATE_BOARD " GQ/K 0/0 5", "pass", 0, words);
  g_assert_true (advice.is_endgame);
  g_assert_cmpint (advice.played.value, ==, -7 * WG_POINT);
  advice = advise (LATE_BOARD " GQ/K 0/0 5", "n15=Q m15=G", 20, words);
  g_assert_cmpint (advice.played.value, ==, 30 * WG_POINT);
  g_assert_cmpint (advice.cost, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bots/every-level-finishes-a-game", test_every_level_finishes_a_game);
  g_test_add_func ("/bots/weak-levels-play-known-words", test_weak_levels_play_known_words);
  g_test_add_func ("/bots/no-level-plays-a-blocked-word", test_no_level_plays_a_blocked_word);
  g_test_add_func ("/bots/swaps-and-passes", test_swaps_and_passes);
  g_test_add_func ("/bots/a-dead-board-ends", test_a_dead_board_ends);
  g_test_add_func ("/bots/a-short-list-is-known-to-all", test_a_short_list_is_known_to_all);
  g_test_add_func ("/bots/threads-do-not-change-a-simulation",
                   test_threads_do_not_change_a_simulation);
  g_test_add_func ("/bots/a-cancelled-expert-still-moves", test_a_cancelled_expert_still_moves);
  g_test_add_data_func ("/bots/levels-are-in-order/en", "en", test_levels_are_in_order);
  g_test_add_data_func ("/bots/levels-are-in-order/sv", "sv", test_levels_are_in_order);
  g_test_add_func ("/bots/advice", test_advice);
  return g_test_run ();
}
