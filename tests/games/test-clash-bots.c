/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-selfplay.h"
#include "wg-error.h"
#include "wg-test-clash-bots.h"

#define HINT NULL
#define N_SEEDS 60
#define HOUR (60 * 60 * 1000)
#define LETTERS "CATS/OREN/DLIE/MPST "
#define FRESH LETTERS "..../..../..../.... r 0 -"

static const char *const askers[] = { "easy", "normal", "hard", "master", "greedy", "plain", HINT };

static void
parse (WgClashPosition *position, const char *text, const WgWordList *words)
{
  g_autoptr (GError) error = NULL;

  wg_clash_position_parse (position, text, words->language, FALSE, &error);
  g_assert_no_error (error);
}

/* Of N_SEEDS tries, how many play @word; "" is the pass. */
static int
count_choices (const char *level, const char *list, const char *text, const char *word)
{
  g_autoptr (WgWordList) words = make_list (list);
  g_auto (WgClashPosition) position = { 0 };
  int count = 0;

  parse (&position, text, words);
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      WgClashPath path =
          ask_bot (&position, words, &(WgBotRequest){ level, .family = TRUE, .rand = rand });
      g_autofree char *chosen = wg_clash_path_spell (&path, &position.grid);

      count += g_str_equal (chosen, word);
    }
  return count;
}

#define assert_always(level, list, text, word)                                                     \
  g_assert_cmpint (count_choices (level, list, text, word), ==, N_SEEDS)
#define assert_never(level, list, text, word)                                                      \
  g_assert_cmpint (count_choices (level, list, text, word), ==, 0)

static void
test_levels (void)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (askers); i++)
    {
      g_assert_cmpstr (wg_clash_bot_levels[i].value, ==, askers[i]);
      g_assert_cmpint (wg_clash_bot_levels[i].label != NULL, ==, i < 4);
    }
}

static void
test_easy (void)
{
  const char *list = "CAT ORE LIP CATS CARETS";
  int best = count_choices ("easy", list, FRESH, "CATS");

  assert_never ("easy", list, FRESH, "CARETS");
  g_assert_cmpint (best, >, N_SEEDS / 3);
  g_assert_cmpint (best, <, N_SEEDS * 4 / 5);
  assert_always ("easy", "CARETS", FRESH, "");
}

static void
test_normal (void)
{
  const char *list = "CAT ORE LIP CATS CARETS";
  int best = count_choices ("normal", list, FRESH, "CARETS");

  g_assert_cmpint (best, >, N_SEEDS / 2);
  g_assert_cmpint (best, <, N_SEEDS);
}

static void
test_familiar_words (void)
{
  const char *levels[] = { "easy", "normal" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      assert_always (levels[i], "CAT ?CARL ?ORLE", FRESH, "CAT");
      assert_always (levels[i], "CAT ?CARL", LETTERS "..../..../..../.... r 0 CAT", "CARL");
    }
  assert_always ("greedy", "CAT ?CARL", FRESH, "CARL");
}

static void
test_winning_pass (void)
{
  const char *levels[] = { "normal", "hard", "master", "plain" };
  const char *ahead = LETTERS "..../..../..../b.rr r 1 -";

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      assert_always (levels[i], "CAT", ahead, "");
      assert_always (levels[i], "CAT", LETTERS "..../..../..../r.bb r 1 -", "CAT");
    }
  assert_always ("normal", "CAT", LETTERS "..../..../..../b.rr r 0 -", "CAT");
  assert_always ("easy", "CAT", ahead, "CAT");
  assert_always ("greedy", "CAT", ahead, "CAT");
  assert_always (HINT, "CAT", ahead, "CAT");
}

/* LIST gains most, but ORE locks the two tiles that CATS would steal. */
static void
test_hard_guards (void)
{
  const char *text = LETTERS "rrr./..../..../.... r 0 -";

  assert_always ("greedy", "CATS LIST ORE", text, "LIST");
  assert_always ("hard", "CATS LIST ORE", text, "ORE");
}

static void
test_hint_is_a_word (void)
{
  /* The one word fills the grid, and loses. */
  const char *doomed = LETTERS ".rbb/bbbb/bbbb/bbbb r 0 -";

  assert_always (HINT, "CAT", doomed, "CAT");
  assert_always ("master", "CAT", doomed, "");
}

static void
test_blocked (void)
{
  g_autoptr (WgWordList) words = make_list ("!CATS CAT");
  g_auto (WgClashPosition) position = { 0 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const char *text = LETTERS "..../rrrr/rbbb/bbbb r 0 -";

  /* CATS would fill the grid and win. */
  parse (&position, text, words);
  for (gsize i = 0; i < G_N_ELEMENTS (askers); i++)
    {
      WgBotRequest request = { askers[i], .rand = rand };

      if (i >= 2)
        g_assert_cmpint (ask_bot (&position, words, &request).length, ==, 4);
      assert_never (askers[i], "!CATS CAT", text, "CATS");
      assert_always (askers[i], "!CATS", text, "");
    }
}

static void
test_nothing_to_play (void)
{
  const char *finished[] = { LETTERS "rrrr/rrrr/bbbb/bbbb r 0 -",
                             LETTERS "r.../..../..../.... b 2 -" };
  g_autoptr (WgWordList) words = make_list ("CAT");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (askers); i++)
    {
      assert_always (askers[i], "CAT", LETTERS "..../..../..../.... r 0 ZOO,CAT", "");
      for (gsize j = 0; j < G_N_ELEMENTS (finished); j++)
        {
          g_auto (WgClashPosition) position = { 0 };
          g_autofree char *move = NULL;

          parse (&position, finished[j], words);
          move = wg_clash_choose (&position, words, &(WgBotRequest){ askers[i], .rand = rand });
          g_assert_cmpstr (move, ==, "pass");
        }
    }
}

static void
test_legal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (WgWordList) words = open_list (
          (const char *[]){ "sv", "en", "hi", "en" }[round % 4], round % 5 == 0 ? "hard" : "clash");
      g_auto (WgClashPosition) position = { 0 };

      make_random_position (&position, words, WG_CLASH_MIN_SIZE + round % 3, 30, rand);
      for (gsize i = 0; i < G_N_ELEMENTS (askers); i++)
        {
          WgBotRequest request = { askers[i], .millis = 3, .family = round % 2, .rand = rand };
          WgClashPath path = ask_bot (&position, words, &request);

          if (askers[i] == HINT)
            g_assert_cmpint (path.length, >, 0);
        }
    }
}

/* Millions of paths spell these few words. */
static void
test_one_letter (void)
{
  g_autoptr (WgWordList) words = make_list ("AAA AAAA AAAAA AAAAAA AAAAAAA AAAAAAAA");
  g_auto (WgClashPosition) position = { 0 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  parse (
      &position,
      "AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAA ....../....../....../....../....../...... r 0 AAAAAAAA",
      words);
  for (gsize i = 0; i < G_N_ELEMENTS (askers); i++)
    {
      WgBotRequest request = { askers[i], .millis = 50, .rand = rand };
      WgClashPath path = ask_bot (&position, words, &request);

      if (askers[i] == HINT)
        g_assert_cmpint (path.length, >, 0);
    }
}

static void
test_repeats (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "clash");
  g_auto (WgClashPosition) position = { 0 };

  parse (&position, FRESH, words);
  for (gsize i = 0; i < G_N_ELEMENTS (askers); i++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (7);
      g_autoptr (GRand) twin = g_rand_copy (rand);
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;

      /* Master would use the hour. A hint is the same search. */
      if (g_strcmp0 (askers[i], "master") == 0)
        continue;
      first = wg_clash_choose (&position, words, &(WgBotRequest){ askers[i], HOUR, .rand = rand });
      second = wg_clash_choose (&position, words, &(WgBotRequest){ askers[i], HOUR, .rand = twin });
      g_assert_cmpstr (first, ==, second);
    }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* A Master that took no notice would think for an hour. */
static void
test_cancel (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "hard");
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (WgClashPosition) position = { 0 };
  WgBotRequest request = { "master", HOUR, .rand = rand, .cancellable = cancellable };
  GThread *thread;

  make_random_position (&position, words, WG_CLASH_MAX_SIZE, 0, rand);
  thread = g_thread_new ("cancel", cancel_soon, cancellable);
  ask_bot (&position, words, &request);
  g_assert_true (g_cancellable_is_cancelled (cancellable));
  g_thread_join (thread);

  for (gsize i = 0; i < G_N_ELEMENTS (askers); i++)
    {
      request.level = askers[i];
      ask_bot (&position, words, &request);
    }
}

static void
count_progress (const WgDuelTally *so_far, gpointer reported)
{
  g_assert_cmpint (so_far->games, >, *(int *) reported);
  *(int *) reported = so_far->games;
}

static void
test_selfplay (void)
{
  g_autoptr (WgWordList) words = open_list ("en", "clash");
  int reported = 0;
  WgSelfplay match = {
    words,     { "easy", "normal" },       .games = 21,           .threads = 1, .size = 4,
    .seed = 5, .progress = count_progress, .user_data = &reported
  };
  WgDuelTally alone, together;

  g_assert_true (wg_clash_selfplay_run (&match, &alone, NULL));
  g_assert_cmpint (reported, ==, 21);
  g_assert_cmpint (alone.wins[0] + alone.wins[1] + alone.draws, ==, 21);
  g_assert_cmpint (alone.wins[1], >, 15);

  match.threads = 4;
  match.progress = NULL;
  g_assert_true (wg_clash_selfplay_run (&match, &together, NULL));
  g_assert_cmpmem (alone.wins, sizeof alone.wins, together.wins, sizeof together.wins);
  g_assert_cmpmem (alone.points, sizeof alone.points, together.points, sizeof together.points);
}

static void
test_selfplay_without_deal (void)
{
  g_autoptr (WgWordList) words = make_list ("CAT");
  g_autoptr (GError) error = NULL;
  WgSelfplay match = { words, { "easy", "easy" }, .games = 1000, .threads = 2, .size = 4 };
  WgDuelTally tally;

  g_assert_false (wg_clash_selfplay_run (&match, &tally, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_NO_DEAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clash/bots/levels", test_levels);
  g_test_add_func ("/clash/bots/easy", test_easy);
  g_test_add_func ("/clash/bots/normal", test_normal);
  g_test_add_func ("/clash/bots/familiar-words", test_familiar_words);
  g_test_add_func ("/clash/bots/winning-pass", test_winning_pass);
  g_test_add_func ("/clash/bots/hard-guards", test_hard_guards);
  g_test_add_func ("/clash/bots/hint-is-a-word", test_hint_is_a_word);
  g_test_add_func ("/clash/bots/blocked", test_blocked);
  g_test_add_func ("/clash/bots/nothing-to-play", test_nothing_to_play);
  g_test_add_func ("/clash/bots/legal", test_legal);
  g_test_add_func ("/clash/bots/one-letter", test_one_letter);
  g_test_add_func ("/clash/bots/repeats", test_repeats);
  g_test_add_func ("/clash/bots/cancel", test_cancel);
  g_test_add_func ("/clash/bots/selfplay", test_selfplay);
  g_test_add_func ("/clash/bots/selfplay-without-deal", test_selfplay_without_deal);
  return g_test_run ();
}
