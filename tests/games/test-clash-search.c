/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bots' short cuts, each against the slow and obvious way. */

#include "wg-clash-ranker.h"
#include "wg-clash-search.h"
#include "wg-test-clash-bots.h"

#define WIN 1000
#define TO_THE_END 100
#define ENDGAME_WORDS 6

static WgClashMoves *
list_moves (const WgClashPosition *position, const WgWordList *words, WgBudget *budget)
{
  wg_budget_init (budget, WG_UNLIMITED, 0, NULL);
  return wg_clash_moves_new (position, words, FALSE, budget);
}

static gboolean
leads_to (const WgClashMoves *moves, int move, const WgClashBoard *after)
{
  WgClashNode child = wg_clash_node_after (moves->root, moves, move);

  return child.mine == after->owned[after->turn] && child.theirs == after->owned[!after->turn]
         && child.passes == after->passes;
}

static void
test_moves (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 30; round++)
    {
      g_auto (WgClashPosition) position = { 0 };
      g_autoptr (WgClashMoves) moves = NULL;
      g_autoptr (GArray) paths = NULL;
      WgBudget budget;

      make_random_position (&position, words, WG_CLASH_MIN_SIZE + round % 3, 30, rand);
      moves = list_moves (&position, words, &budget);
      for (int move = WG_CLASH_PASS; move < moves->n_moves; move++)
        {
          WgClashPath path = wg_clash_moves_get_path (moves, move);
          WgClashBoard after = wg_clash_board_after (&position.board, &position.grid, &path);

          g_assert_true (wg_clash_position_judge (&position, words, &path, NULL));
          g_assert_true (leads_to (moves, move, &after));
        }

      paths = list_paths (&position, words);
      for (guint i = 0; i < paths->len; i++)
        {
          const WgClashPath *path = &g_array_index (paths, WgClashPath, i);
          WgClashBoard after = wg_clash_board_after (&position.board, &position.grid, path);
          int move = 0;

          while (move < moves->n_moves && !leads_to (moves, move, &after))
            move++;
          g_assert_cmpint (move, <, moves->n_moves);
        }
    }
}

static void
test_family_bars_only_the_bot (void)
{
  g_autoptr (WgWordList) words = make_list ("!CATS CAT");
  g_auto (WgClashPosition) position = { 0 };
  g_autoptr (WgClashMoves) moves = NULL;
  WgBudget budget;

  g_assert_true (wg_clash_position_parse (
      &position, "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -", words->language, FALSE, NULL));
  wg_budget_init (&budget, WG_UNLIMITED, 0, NULL);
  moves = wg_clash_moves_new (&position, words, TRUE, &budget);
  g_assert_cmpint (moves->n_words, ==, 2);
  g_assert_cmpint (moves->bars[0], ==, WG_CLASH_BAR_BOT);
  g_assert_cmpint (moves->bars[1], ==, 0);
}

static void
check_ranking (const WgClashMoves *moves, WgBudget *budget, int threshold)
{
  g_autoptr (WgClashRanker) ranker = NULL;
  g_autoptr (WgClashRanking) ranking = NULL;
  guint8 was_taken[WG_CLASH_MAX_MOVES + 1] = { 0 };
  WgClashEvaluator evaluator;
  int move, estimate, previous = G_MAXINT;

  wg_clash_evaluator_init (&evaluator, moves, &wg_clash_tuned_weights);
  ranker = wg_clash_ranker_new (moves, &evaluator, budget);
  ranking = wg_clash_ranking_new (ranker);
  wg_clash_ranking_begin (ranking, moves->root);
  for (; wg_clash_ranking_take (ranking, threshold, &move, &estimate); previous = estimate)
    {
      WgClashNode child = wg_clash_node_after (moves->root, moves, move);

      g_assert_cmpint (estimate, ==, -wg_clash_evaluate (&evaluator, child));
      g_assert_true (previous > threshold || estimate <= previous);
      g_assert_false (was_taken[move + 1]);
      was_taken[move + 1] = TRUE;
    }
  for (move = WG_CLASH_PASS; move < moves->n_moves; move++)
    {
      WgClashNode child = wg_clash_node_after (moves->root, moves, move);

      g_assert_cmpint (was_taken[move + 1], ==, wg_clash_node_get_free (child, moves->grid) != 0);
    }
}

static void
test_ranker (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 60; round++)
    {
      g_auto (WgClashPosition) position = { 0 };
      g_autoptr (WgClashMoves) moves = NULL;
      WgBudget budget;

      make_random_position (&position, words, WG_CLASH_MIN_SIZE + round % 3, 60, rand);
      moves = list_moves (&position, words, &budget);
      check_ranking (moves, &budget, WG_CLASH_MAX_ESTIMATE);
      check_ranking (moves, &budget, 0);
    }
}

/* The weights are fitted to the features, so the two must tell the same story. */
static void
test_features (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 20; round++)
    {
      union
      {
        WgClashWeights named;
        float flat[sizeof (WgClashWeights) / sizeof (float)];
      } weights = { wg_clash_tuned_weights }, features;
      g_auto (WgClashPosition) position = { 0 };
      g_autoptr (WgClashMoves) moves = NULL;
      WgClashEvaluator evaluator;
      WgBudget budget;
      double logits = 0;

      make_random_position (&position, words, 5, 30, rand);
      moves = list_moves (&position, words, &budget);
      wg_clash_evaluator_init (&evaluator, moves, &weights.named);
      wg_clash_get_features (moves, &features.named);
      for (gsize i = 0; i < G_N_ELEMENTS (weights.flat); i++)
        logits += weights.flat[i] * features.flat[i];
      /* Each tile's share is rounded. */
      g_assert_cmpfloat_with_epsilon (wg_clash_evaluate (&evaluator, moves->root),
                                      logits * WG_CLASH_LOGIT, 25);
    }
}

/* Minimax with no short cuts, on the rules' own functions. */
typedef struct
{
  const WgClashGrid *grid;
  GArray *paths;        /* the pass too */
  GArray *word_numbers; /* of each path's word, or 0 */
  guint played[TO_THE_END];
} Oracle;

static int
value_path (Oracle *self,
            const WgClashBoard *board,
            const WgClashPath *path,
            guint word,
            int ply,
            int depth)
{
  WgClashBoard after = wg_clash_board_after (board, self->grid, path);
  int lead = get_lead (&after, self->grid, board->turn), answer = -WIN;

  if (wg_clash_board_is_over (&after, self->grid))
    return WIN * ((lead > 0) - (lead < 0));
  if (ply + 1 == depth)
    return 2 * lead
           + wg_cells_count (wg_clash_grid_get_locked (self->grid, after.owned[board->turn]))
           - wg_cells_count (wg_clash_grid_get_locked (self->grid, after.owned[after.turn]));

  self->played[ply] = word;
  for (guint i = 0; i < self->paths->len && answer < WIN; i++)
    {
      guint next = g_array_index (self->word_numbers, guint, i);
      gboolean is_played = FALSE;

      for (int earlier = 0; earlier <= ply; earlier++)
        is_played |= next != 0 && self->played[earlier] == next;
      if (!is_played)
        {
          int value = value_path (self, &after, &g_array_index (self->paths, WgClashPath, i), next,
                                  ply + 1, depth);

          answer = MAX (answer, value);
        }
    }
  return -answer;
}

/* The same number for the same word, and 0 for a pass. @numbers has those given out so far. */
static guint
number_word (const WgClashPath *path, const WgClashGrid *grid, GHashTable *numbers)
{
  g_autofree char *word = wg_clash_path_spell (path, grid);
  guint next = g_hash_table_size (numbers) + 1;

  if (!g_hash_table_contains (numbers, word))
    g_hash_table_insert (numbers, g_strdup (word), g_memdup2 (&next, sizeof next));
  return path->length > 0 ? *(guint *) g_hash_table_lookup (numbers, word) : 0;
}

/* Checks that no move is better than @level's at @depth, and returns its value. */
static int
check_choice (const WgClashPosition *position,
              const WgWordList *words,
              const char *level,
              int depth)
{
  const WgClashGrid *grid = &position->grid;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) paths = list_paths (position, words);
  g_autoptr (GArray) word_numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Oracle oracle = { grid, paths, word_numbers };
  /* The time is never used up: the search ends by itself. */
  WgClashPath choice = ask_bot (position, words, &(WgBotRequest){ level, G_MAXINT, .rand = rand });
  int value;

  g_array_append_vals (paths, &(WgClashPath){ 0 }, 1);
  for (guint i = 0; i < paths->len; i++)
    g_array_append_vals (
        word_numbers,
        &(guint){ number_word (&g_array_index (paths, WgClashPath, i), grid, numbers) }, 1);

  value = value_path (&oracle, &position->board, &choice, number_word (&choice, grid, numbers), 0,
                      depth);
  for (guint i = 0; i < paths->len; i++)
    g_assert_cmpint (value_path (&oracle, &position->board, &g_array_index (paths, WgClashPath, i),
                                 g_array_index (word_numbers, guint, i), 0, depth),
                     <=, value);
  return value;
}

/* A list of a few of the words that are left. */
static WgWordList *
thin_list (const WgClashPosition *position, const WgWordList *words, int count, GRand *rand)
{
  g_autoptr (GArray) paths = list_paths (position, words);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      const WgClashPath *path = &g_array_index (paths, WgClashPath, g_rand_int (rand) % paths->len);
      g_autofree char *word = wg_clash_path_spell (path, &position->grid);

      g_string_append_printf (text, "%s ", word);
    }
  return make_list_in (words->language, text->str);
}

static void
test_lookahead (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 40; round++)
    {
      g_auto (WgClashPosition) position = { 0 };
      g_autoptr (WgWordList) few = NULL;

      make_random_position (&position, words, WG_CLASH_MIN_SIZE + round % 2, 20, rand);
      few = thin_list (&position, words, 25, rand);
      check_choice (&position, few, "hard", 2);
      check_choice (&position, few, "plain", 3);
    }
}

static void
test_greedy (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 30; round++)
    {
      g_auto (WgClashPosition) position = { 0 };
      g_autoptr (GArray) paths = NULL;
      const WgClashGrid *grid = &position.grid;
      WgClashBoard chosen;
      WgClashPath choice;

      make_random_position (&position, words, 5, 20, rand);
      choice = ask_bot (&position, words, &(WgBotRequest){ "greedy", G_MAXINT, .rand = rand });
      g_assert_cmpint (choice.length, >, 0);
      chosen = wg_clash_board_after (&position.board, grid, &choice);
      paths = list_paths (&position, words);
      for (guint i = 0; i < paths->len; i++)
        {
          WgClashBoard other =
              wg_clash_board_after (&position.board, grid, &g_array_index (paths, WgClashPath, i));

          g_assert_cmpint (get_lead (&other, grid, !other.turn), <=,
                           get_lead (&chosen, grid, !chosen.turn));
        }
    }
}

static void
test_endgames (gconstpointer language)
{
  g_autoptr (WgWordList) words = open_list (language, "clash");
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  const WgClashStyle style = { &wg_clash_tuned_weights, .may_pass = TRUE };
  int n_outcomes[3] = { 0 };

  for (int round = 0; round < 120; round++)
    {
      g_auto (WgClashPosition) position = { 0 };
      g_autoptr (WgWordList) few = NULL;
      g_autoptr (WgClashMoves) moves = NULL;
      WgBudget budget;
      int outcome, value;

      make_random_position (&position, words, WG_CLASH_MIN_SIZE, 20, rand);
      few = thin_list (&position, words, ENDGAME_WORDS, rand);
      outcome = check_choice (&position, few, "master", TO_THE_END) / WIN;
      n_outcomes[outcome + 1]++;

      moves = list_moves (&position, few, &budget);
      value = wg_clash_search (moves, &style, &budget).value;
      g_assert_cmpint (value == 0, ==, outcome == 0);
      g_assert_cmpint (value / WG_CLASH_MAX_ESTIMATE, ==, outcome);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (n_outcomes); i++)
    g_assert_cmpint (n_outcomes[i], >, 0);
}

/* A word of Hindi steals one tile more. */
static void
add_for_each_rule (const char *name, GTestDataFunc test)
{
  g_autofree char *english = g_strdup_printf ("/clash/search/%s/en", name);
  g_autofree char *hindi = g_strdup_printf ("/clash/search/%s/hi", name);

  g_test_add_data_func (english, "en", test);
  g_test_add_data_func (hindi, "hi", test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_rule ("moves", test_moves);
  g_test_add_func ("/clash/search/family-bars-only-the-bot", test_family_bars_only_the_bot);
  add_for_each_rule ("ranker", test_ranker);
  add_for_each_rule ("features", test_features);
  add_for_each_rule ("lookahead", test_lookahead);
  add_for_each_rule ("greedy", test_greedy);
  add_for_each_rule ("endgames", test_endgames);
  return g_test_run ();
}
