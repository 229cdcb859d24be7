/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Playing out each move and evaluating its board would be most of a search. Here the loops are
 * turned inside out: they run over the tiles that could change, with a move in each lane. */

#include "wg-clash-ranker.h"

#define LANES 16
#define SIDES 4
#define NO_ESTIMATE (-WG_CLASH_MAX_ESTIMATE)
/* A ranked move is one number, its estimate above its index, so that the greatest is the best. */
#define INDEX_BITS 15
#define INDEX_MASK ((1 << INDEX_BITS) - 1)
#define NO_RANK (NO_ESTIMATE * (1 << INDEX_BITS) + INDEX_MASK)

typedef gint16 Lanes __attribute__ ((vector_size (LANES * sizeof (gint16))));

/* All ones in the lanes where it holds. Without AVX2, GCC would do `>` one lane at a time. */
#define ABOVE(a, b) (((b) - (a)) >> 15)

/* A tile's place on a path. When the steals run short, the lowest go without. */
enum
{
  ROLE_NONE,
  ROLE_LAST,
  ROLE_NEXT_TO_LAST,
  ROLE_BODY,
};

typedef struct
{
  Lanes roles[WG_CLASH_MAX_CELLS];
  Lanes steals;
} Batch;

struct _WgClashRanker
{
  const WgClashEvaluator *evaluator;
  WgBudget *budget;
  guint8 sides[WG_CLASH_MAX_CELLS][SIDES]; /* at the edge, the tile itself */
  Batch *batches;
  int n_batches;
};

/* What is at stake on one board. Values are the rival's, who is on turn afterwards. */
typedef struct
{
  WgCells free;
  WgCells stealable;
  WgCells lockable;  /* the mover's locks to be */
  WgCells breakable; /* the rival's locks */
  gint16 tiles_value;
  gint16 lead;
} Stakes;

/* The boards after one batch of moves. */
typedef struct
{
  Lanes held[WG_CLASH_MAX_CELLS]; /* by the mover */
  Lanes value;
  Lanes lead;
  Lanes n_free;
} Boards;

struct _WgClashRanking
{
  Boards boards;
  const WgClashRanker *ranker;
  Stakes stakes;
  gint32 (*ranks)[LANES]; /* by batch */
  gint32 *tops;           /* the greatest of each batch */
  gint32 pass;
  int n_ranked; /* batches */
};

WgClashRanker *
wg_clash_ranker_new (const WgClashMoves *moves, const WgClashEvaluator *evaluator, WgBudget *budget)
{
  WgClashRanker *self = g_new0 (WgClashRanker, 1);

  self->evaluator = evaluator;
  self->budget = budget;
  for (int cell = 0; cell < moves->grid->n_cells; cell++)
    {
      WgCells sides = wg_clash_get_sides (moves->grid, cell);

      for (int side = 0; side < SIDES; side++)
        self->sides[cell][side] = sides != 0 ? wg_cells_pop (&sides) : cell;
    }

  self->n_batches = (moves->n_moves + LANES - 1) / LANES;
  self->batches = g_aligned_alloc0 (self->n_batches, sizeof (Batch), sizeof (Lanes));
  for (int i = 0; i < moves->n_moves; i++)
    {
      const WgClashMove *move = &moves->moves[i];
      Batch *batch = &self->batches[i / LANES];

      for (WgCells body = move->body; body != 0;)
        batch->roles[wg_cells_pop (&body)][i % LANES] = ROLE_BODY;
      if (move->next_to_last != WG_CLASH_NO_TILE)
        batch->roles[move->next_to_last][i % LANES] = ROLE_NEXT_TO_LAST;
      batch->roles[move->last][i % LANES] = ROLE_LAST;
      batch->steals[i % LANES] = wg_cells_count (move->body);
    }
  return self;
}

void
wg_clash_ranker_free (WgClashRanker *self)
{
  g_aligned_free (self->batches);
  g_free (self);
}

WgClashRanking *
wg_clash_ranking_new (const WgClashRanker *ranker)
{
  WgClashRanking *self = g_aligned_alloc0 (1, sizeof *self, sizeof (Lanes));

  self->ranker = ranker;
  self->ranks = g_malloc_n (ranker->n_batches, sizeof *self->ranks);
  self->tops = g_new (gint32, ranker->n_batches);
  return self;
}

void
wg_clash_ranking_free (WgClashRanking *self)
{
  g_free (self->ranks);
  g_free (self->tops);
  g_aligned_free (self);
}

static inline gint32
get_rank (int move, int estimate)
{
  return estimate * (1 << INDEX_BITS) + (INDEX_MASK + WG_CLASH_PASS - move);
}

WG_CLASH_HOT static void
begin (WgClashRanking *self, WgClashNode node)
{
  const WgClashEvaluator *evaluator = self->ranker->evaluator;
  const WgClashGrid *grid = evaluator->grid;
  WgClashNode passed = { node.theirs, node.mine };
  WgCells locked = wg_clash_grid_get_locked (grid, node.theirs);
  Stakes stakes = {
    .free = wg_clash_node_get_free (node, grid),
    .stealable = node.theirs & ~locked,
    .lockable = wg_clash_grid_get_locked (grid, grid->all & ~locked)
                & ~wg_clash_grid_get_locked (grid, node.mine),
    .breakable = locked,
    .tiles_value = wg_clash_evaluate_tiles (evaluator, passed),
    .lead = wg_clash_node_get_lead (passed, grid),
  };
  int n_free = wg_cells_count (stakes.free);
  int value = stakes.tiles_value + evaluator->turn[n_free] + evaluator->lead[n_free] * stakes.lead;

  /* These stay as they are in every batch. */
  for (WgCells cells = node.mine; cells != 0;)
    self->boards.held[wg_cells_pop (&cells)] = ~(Lanes){ 0 };
  for (WgCells cells = locked; cells != 0;)
    self->boards.held[wg_cells_pop (&cells)] = (Lanes){ 0 };
  self->stakes = stakes;
  self->pass = get_rank (WG_CLASH_PASS, -value);
  self->n_ranked = 0;
}

void
wg_clash_ranking_begin (WgClashRanking *self, WgClashNode node)
{
  begin (self, node);
}

G_ALWAYS_INLINE static inline void
take_tiles (Boards *boards,
            const Batch *batch,
            const Stakes *stakes,
            const WgClashEvaluator *evaluator)
{
  const gint16 *mine = evaluator->tiles[WG_CLASH_SET_MINE];
  const gint16 *theirs = evaluator->tiles[WG_CLASH_SET_THEIRS];
  WgCells golden = evaluator->grid->golden;
  Lanes zero = { 0 }, steals_left = batch->steals, ends_on_rival = zero, spared;
  Lanes value = zero + stakes->tiles_value, lead = zero + stakes->lead;
  Lanes n_free = zero + (gint16) wg_cells_count (stakes->free);

  for (WgCells cells = stakes->free; cells != 0;)
    {
      int cell = wg_cells_pop (&cells);
      Lanes taken = ABOVE (batch->roles[cell], zero);

      boards->held[cell] = taken;
      value += taken & theirs[cell];
      lead += taken + (taken & (gint16) - (golden >> cell & 1));
      n_free += taken;
    }

  for (WgCells cells = stakes->stealable; cells != 0;)
    {
      Lanes role = batch->roles[wg_cells_pop (&cells)], is_on_path = ABOVE (role, zero);

      steals_left += is_on_path;
      ends_on_rival |= is_on_path & ABOVE (ROLE_NEXT_TO_LAST, role);
    }
  /* One steal short spares the last rival tile, which is one of the last two; two short, both. */
  spared =
      ABOVE (zero, steals_left) & (ROLE_NEXT_TO_LAST + (ends_on_rival & ABOVE (steals_left, -2)));
  for (WgCells cells = stakes->stealable; cells != 0;)
    {
      int cell = wg_cells_pop (&cells);
      Lanes taken = ABOVE (batch->roles[cell], spared);

      boards->held[cell] = taken;
      value += taken & (gint16) (theirs[cell] - mine[cell]);
      lead -= taken & (gint16) (2 << (golden >> cell & 1));
    }
  boards->value = value;
  boards->lead = lead;
  boards->n_free = n_free;
}

G_ALWAYS_INLINE static inline void
change_locks (Boards *boards, const Stakes *stakes, const WgClashRanker *ranker)
{
  const Lanes *held = boards->held;
  Lanes value = boards->value;

  for (WgCells cells = stakes->lockable; cells != 0;)
    {
      int cell = wg_cells_pop (&cells);
      const guint8 *sides = ranker->sides[cell];

      value += held[cell] & held[sides[0]] & held[sides[1]] & held[sides[2]] & held[sides[3]]
               & ranker->evaluator->tiles[WG_CLASH_SET_THEIRS_LOCKED][cell];
    }
  for (WgCells cells = stakes->breakable; cells != 0;)
    {
      int cell = wg_cells_pop (&cells);
      const guint8 *sides = ranker->sides[cell];

      value -= (held[sides[0]] | held[sides[1]] | held[sides[2]] | held[sides[3]])
               & ranker->evaluator->tiles[WG_CLASH_SET_MINE_LOCKED][cell];
    }
  boards->value = value;
}

G_ALWAYS_INLINE static inline void
add_stage (Boards *boards, const Stakes *stakes, const WgClashEvaluator *evaluator)
{
  gint16 most_free = MIN (wg_cells_count (stakes->free), WG_CLASH_MANY_FREE);
  Lanes turn = (Lanes){ 0 } + evaluator->turn[most_free];
  Lanes lead = (Lanes){ 0 } + evaluator->lead[most_free];

  for (gint16 n_free = most_free; n_free > 1; n_free--)
    {
      Lanes has_fewer = ABOVE (n_free, boards->n_free);

      turn += has_fewer & (gint16) (evaluator->turn[n_free - 1] - evaluator->turn[n_free]);
      lead += has_fewer & (gint16) (evaluator->lead[n_free - 1] - evaluator->lead[n_free]);
    }
  boards->value += turn + lead * boards->lead;
}

static inline gint32
get_greatest (const gint32 *ranks, int count)
{
  gint32 greatest = NO_RANK;

  for (int i = 0; i < count; i++)
    greatest = MAX (greatest, ranks[i]);
  return greatest;
}

G_ALWAYS_INLINE static inline void
rank_next_batch (WgClashRanking *self)
{
  const WgClashRanker *ranker = self->ranker;
  int index = self->n_ranked++;
  const Batch *batch = &ranker->batches[index];
  Boards *boards = &self->boards;
  Lanes is_listed, estimates;

  take_tiles (boards, batch, &self->stakes, ranker->evaluator);
  change_locks (boards, &self->stakes, ranker);
  add_stage (boards, &self->stakes, ranker->evaluator);

  /* The last batch may have lanes with no move. */
  is_listed = ABOVE (boards->n_free, 0) & ABOVE (batch->steals, 0);
  estimates = (-boards->value & is_listed) | (NO_ESTIMATE & ~is_listed);
  for (int lane = 0; lane < LANES; lane++)
    self->ranks[index][lane] = get_rank (index * LANES + lane, estimates[lane]);
  self->tops[index] = get_greatest (self->ranks[index], LANES);
  wg_budget_spend (ranker->budget, LANES);
}

WG_CLASH_HOT static gint32
take_rank (WgClashRanking *self, int threshold)
{
  gint32 floor = get_rank (WG_CLASH_PASS, threshold);
  gint32 best = self->n_ranked > 0 ? self->tops[self->n_ranked - 1] : NO_RANK;
  int move;

  while (best <= floor && self->n_ranked < self->ranker->n_batches)
    {
      rank_next_batch (self);
      best = self->tops[self->n_ranked - 1];
    }
  if (best <= floor)
    best = MAX (self->pass, get_greatest (self->tops, self->n_ranked));

  move = INDEX_MASK + WG_CLASH_PASS - (best & INDEX_MASK);
  if (move == WG_CLASH_PASS)
    self->pass = NO_RANK;
  else
    {
      self->ranks[move / LANES][move % LANES] = NO_RANK;
      self->tops[move / LANES] = get_greatest (self->ranks[move / LANES], LANES);
    }
  return best;
}

gboolean
wg_clash_ranking_take (WgClashRanking *self, int threshold, int *move, int *estimate)
{
  gint32 rank = take_rank (self, MAX (threshold, NO_ESTIMATE));

  *move = INDEX_MASK + WG_CLASH_PASS - (rank & INDEX_MASK);
  *estimate = rank >> INDEX_BITS;
  return rank > NO_RANK;
}
