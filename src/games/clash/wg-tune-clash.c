/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints wg-clash-weights.c. Starting from a plain count of tiles and locks, each round plays
 * Master against itself and fits the weights to how those games went. */

#include "wg-clash-dealer.h"
#include "wg-clash-search.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SEED 1
#define N_WEIGHTS (sizeof (WgClashWeights) / sizeof (float))
/* Some moves are random, because a search must also judge boards that good play never reaches. */
#define RANDOM_MOVE_CHANCE 0.06
/* How much a board's target comes from the rest of the game, and not from its own search. */
#define HINDSIGHT 0.6
/* Keeps a long war of attrition from outweighing many ordinary games. */
#define MAX_PLIES 60
#define RIDGE 2.0
#define NEWTON_STEPS 6

static const struct
{
  int games;
  int positions; /* for each move */
} rounds[] = { { 1000, 20000 }, { 1500, 60000 }, { 4000, 200000 } };

static const int sizes[] = { 5, 4, 5, 5, 6 };

typedef union
{
  WgClashWeights named;
  float flat[N_WEIGHTS];
} Vector;

typedef struct
{
  Vector features;
  double target; /* the chance that the player on turn wins */
  gboolean was_random;
  gboolean wins_at_once;
} Sample;

static double
get_chance (double logits)
{
  return 1 / (1 + exp (-logits));
}

static Sample
play_move (WgClashPosition *position,
           const WgWordList *words,
           const WgClashWeights *weights,
           int positions,
           GRand *rand)
{
  g_autoptr (WgClashMoves) moves = NULL;
  WgBudget budget;
  WgClashVerdict verdict;
  WgClashPath path = { 0 };
  Sample sample = { .target = 0.5 };

  wg_budget_init (&budget, positions, 0, NULL);
  moves = wg_clash_moves_new (position, words, FALSE, &budget);
  verdict = wg_clash_search (moves, &(WgClashStyle){ weights, .may_pass = TRUE }, &budget);
  wg_clash_get_features (moves, &sample.features.named);
  sample.target = get_chance ((double) verdict.value / WG_CLASH_LOGIT);
  sample.wins_at_once = verdict.depth == 1 && verdict.value > WG_CLASH_MAX_ESTIMATE;
  sample.was_random = g_rand_double (rand) < RANDOM_MOVE_CHANCE;
  /* The first moves are the long words, which are the plausible ones. */
  if (sample.was_random)
    verdict.move = g_rand_int_range (rand, 0, moves->n_moves / 4 + 1);
  path = wg_clash_moves_get_path (moves, verdict.move);
  wg_clash_position_play (position, &path);
  return sample;
}

/* No grid runs out of words within MAX_PLIES: the smallest is dealt with more than that. */
static void
play_game (const WgClashGrid *grid,
           const WgWordList *words,
           const WgClashWeights *weights,
           int positions,
           GRand *rand,
           GArray *samples)
{
  g_auto (WgClashPosition) position = { 0 };
  Sample game[MAX_PLIES];
  int n_plies = 0;

  wg_clash_position_init (&position, grid);
  while (n_plies < MAX_PLIES && !wg_clash_board_is_over (&position.board, grid))
    game[n_plies++] = play_move (&position, words, weights, positions, rand);

  for (int ply = n_plies - 1; ply >= 0; ply--)
    {
      if (ply + 1 < n_plies && !game[ply].was_random)
        game[ply].target += HINDSIGHT * (1 - game[ply + 1].target - game[ply].target);
      /* The search never asks the evaluator about these. */
      if (!game[ply].wins_at_once)
        g_array_append_val (samples, game[ply]);
    }
}

/* Gauss-Jordan elimination, which leaves the matrix diagonal. It is positive definite, so no
 * pivot is zero. */
static void
eliminate (double (*system)[N_WEIGHTS + 1])
{
  for (gsize pivot = 0; pivot < N_WEIGHTS; pivot++)
    for (gsize row = 0; row < N_WEIGHTS; row++)
      if (row != pivot)
        {
          double factor = system[row][pivot] / system[pivot][pivot];

          for (gsize column = pivot; column <= N_WEIGHTS; column++)
            system[row][column] -= factor * system[pivot][column];
        }
}

/* One step of Newton's method for ridge logistic regression. Returns the mean loss before it. */
static double
improve (Vector *weights, const GArray *samples)
{
  double system[N_WEIGHTS][N_WEIGHTS + 1] = { 0 };
  double loss = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);
      const float *features = sample->features.flat;
      double logits = 0, chance;

      for (gsize row = 0; row < N_WEIGHTS; row++)
        logits += (double) weights->flat[row] * features[row];
      chance = get_chance (logits);
      loss += log1p (exp (logits)) - sample->target * logits;
      for (gsize row = 0; row < N_WEIGHTS; row++)
        {
          double curvature = chance * (1 - chance) * features[row];

          for (gsize column = 0; column <= row && curvature != 0; column++)
            system[row][column] += curvature * features[column];
          system[row][N_WEIGHTS] += (sample->target - chance) * features[row];
        }
    }
  for (gsize row = 0; row < N_WEIGHTS; row++)
    {
      for (gsize column = 0; column < row; column++)
        system[column][row] = system[row][column];
      system[row][row] += RIDGE;
      system[row][N_WEIGHTS] -= RIDGE * weights->flat[row];
    }

  eliminate (system);
  for (gsize row = 0; row < N_WEIGHTS; row++)
    weights->flat[row] += (float) (system[row][N_WEIGHTS] / system[row][row]);
  return loss / samples->len;
}

static void
print_row (const char *start, const float *values, int count)
{
  printf ("%s{", start);
  for (int i = 0; i < count; i++)
    printf ("%s %.3fF", i > 0 ? "," : "", values[i]);
  printf (" },\n");
}

static void
print_table (const char *name, const float (*rows)[WG_CLASH_TRAITS])
{
  printf ("  .%s = {\n", name);
  for (int set = 0; set < WG_CLASH_SETS; set++)
    print_row ("    ", rows[set], WG_CLASH_TRAITS);
  printf ("  },\n");
}

static void
print_weights (const WgClashWeights *weights)
{
  printf ("/* SPDX-License-Identifier: GPL-3.0-or-later */\n\n"
          "/* Written by wg-tune-clash; see docs/bots.md. */\n\n"
          "#include \"wg-clash-evaluator.h\"\n\n"
          "/* clang-format off */\n"
          "const WgClashWeights wg_clash_tuned_weights = {\n");
  print_table ("empty_grid", weights->empty_grid);
  print_table ("full_grid", weights->full_grid);
  print_row ("  .turn = ", weights->turn, WG_CLASH_MANY_FREE);
  print_row ("  .lead = ", weights->lead, WG_CLASH_MANY_FREE);
  printf ("};\n/* clang-format on */\n");
}

static gboolean
tune (Vector *weights, GError **error)
{
  g_autoptr (WgWordList) words = wg_word_list_open (wg_language_find ("en", NULL), "clash", error);
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  if (words == NULL)
    return FALSE;
  for (gsize round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
      double loss = 0;

      for (int game = 0; game < rounds[round].games; game++)
        {
          WgClashGrid grid;

          wg_clash_grid_init (&grid, sizes[game % G_N_ELEMENTS (sizes)], TRUE);
          if (!wg_clash_deal (&grid, words, rand, error))
            return FALSE;
          play_game (&grid, words, &weights->named, rounds[round].positions, rand, samples);
        }
      *weights = (Vector){ 0 };
      for (int step = 0; step < NEWTON_STEPS; step++)
        loss = improve (weights, samples);
      g_printerr ("Round %zu: %u boards, loss %.4f\n", round + 1, samples->len, loss);
    }
  return TRUE;
}

int
main (void)
{
  g_autoptr (GError) error = NULL;
  Vector weights = { 0 };

  for (int stage = 0; stage < WG_CLASH_MANY_FREE; stage++)
    {
      weights.named.lead[stage] = 0.2F;
      weights.named.turn[stage] = 0.8F;
    }
  weights.named.full_grid[WG_CLASH_SET_MINE_LOCKED][WG_CLASH_TRAIT_TILE] = 0.1F;
  weights.named.full_grid[WG_CLASH_SET_THEIRS_LOCKED][WG_CLASH_TRAIT_TILE] = -0.1F;

  if (!tune (&weights, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  print_weights (&weights.named);
  return EXIT_SUCCESS;
}
