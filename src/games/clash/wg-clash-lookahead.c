/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-lookahead.h"

#define WIN 1000
#define BEYOND_WIN (WIN + 1)
#define MAX_DEPTH 4

typedef struct
{
  WgClashMoves *moves;
  WgBudget *budget;
  int killers[MAX_DEPTH]; /* the latest best move at each ply; trying it first only saves time */
} Lookahead;

typedef struct
{
  int move;
  int value;
} Candidate;

static inline int
get_value (WgClashNode node, const WgClashGrid *grid)
{
  int lead = wg_clash_node_get_lead (node, grid);

  if (wg_clash_node_is_over (node, grid))
    return WIN * ((lead > 0) - (lead < 0));
  return 2 * lead + wg_cells_count (wg_clash_grid_get_locked (grid, node.mine))
         - wg_cells_count (wg_clash_grid_get_locked (grid, node.theirs));
}

static int search (Lookahead *self, WgClashNode node, int ply, int depth, int alpha, int beta);

/* The value of @move to its player, or less than any value if they may not play it. */
G_ALWAYS_INLINE static inline int
try_move (Lookahead *self, WgClashNode node, int move, int ply, int depth, int alpha, int beta)
{
  const WgClashMoves *moves = self->moves;
  WgClashNode child = wg_clash_node_after (node, moves, move);
  guint8 no_word = 0;
  guint8 *bar = move == WG_CLASH_PASS ? &no_word : &moves->bars[moves->moves[move].word];
  guint8 bar_before = *bar;
  int value;

  if (bar_before & wg_clash_bar_at (ply))
    return -BEYOND_WIN;
  if (depth == 1 || wg_clash_node_is_over (child, moves->grid))
    return -get_value (child, moves->grid);
  *bar = WG_CLASH_BAR_BOTH;
  value = -search (self, child, ply + 1, depth - 1, -beta, -alpha);
  *bar = bar_before;
  return value;
}

WG_CLASH_HOT static int
search (Lookahead *self, WgClashNode node, int ply, int depth, int alpha, int beta)
{
  int killer = self->killers[ply];
  int best = try_move (self, node, killer, ply, depth, alpha, beta);

  for (int move = WG_CLASH_PASS;
       move < self->moves->n_moves && best < beta && wg_budget_spend (self->budget, 1); move++)
    if (move != killer)
      {
        int value = try_move (self, node, move, ply, depth, MAX (alpha, best), beta);

        if (value > best)
          {
            best = value;
            self->killers[ply] = move;
          }
      }
  return best;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  return ((const Candidate *) second)->value - ((const Candidate *) first)->value;
}

int
wg_clash_look_ahead (WgClashMoves *moves, const GArray *candidates, int depth, WgBudget *budget)
{
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (Candidate));
  Lookahead self = { moves, budget };
  int choice = WG_CLASH_PASS;

  g_return_val_if_fail (depth >= 1 && depth <= MAX_DEPTH, WG_CLASH_PASS);

  for (int ply = 0; ply < MAX_DEPTH; ply++)
    self.killers[ply] = WG_CLASH_PASS;
  g_array_set_size (ranking, candidates->len);
  for (guint i = 0; i < candidates->len; i++)
    g_array_index (ranking, Candidate, i).move = g_array_index (candidates, int, i);

  for (int reach = 1; reach <= depth; reach++)
    {
      int best = -BEYOND_WIN;

      for (guint i = 0; i < ranking->len && best < WIN; i++)
        {
          Candidate *candidate = &g_array_index (ranking, Candidate, i);

          candidate->value = try_move (&self, moves->root, candidate->move, 0, reach, best, WIN);
          if (reach > 1 && budget->is_exhausted)
            return choice;
          if (candidate->value > best)
            {
              best = candidate->value;
              choice = candidate->move;
            }
        }
      /* A deeper look would find the same win. */
      if (best == WIN)
        break;
      g_array_sort (ranking, compare_candidates);
    }
  return choice;
}
