/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-endings.h"

#define BLOCK_BITS 64
#define CACHE_BITS 8

/* The moves that cover a set of free tiles. A search meets few such sets, and each very often. */
typedef struct
{
  WgCells free;
  int n_moves;
  int capacity;
  guint16 *moves;
} Cover;

G_STATIC_ASSERT (WG_CLASH_MAX_MOVES <= G_MAXUINT16);

struct _WgClashEndings
{
  const WgClashMoves *moves;
  WgBudget *budget;
  int n_blocks;
  guint64 (*through)[WG_CLASH_MAX_CELLS]; /* by block and cell, a bit for each move */
  Cover covers[1 << CACHE_BITS];
};

WgClashEndings *
wg_clash_endings_new (const WgClashMoves *moves, WgBudget *budget)
{
  WgClashEndings *self = g_new0 (WgClashEndings, 1);

  self->moves = moves;
  self->budget = budget;
  self->n_blocks = moves->n_moves / BLOCK_BITS + 1;
  self->through = g_malloc0_n (self->n_blocks, sizeof *self->through);
  for (int move = 0; move < moves->n_moves; move++)
    for (WgCells cells = wg_clash_move_get_cells (&moves->moves[move]); cells != 0;)
      self->through[move / BLOCK_BITS][wg_cells_pop (&cells)] |= (guint64) 1 << move % BLOCK_BITS;
  return self;
}

void
wg_clash_endings_free (WgClashEndings *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->covers); i++)
    g_free (self->covers[i].moves);
  g_free (self->through);
  g_free (self);
}

static void
fill_cover (const WgClashEndings *self, Cover *cover, WgCells free)
{
  cover->free = free;
  cover->n_moves = 0;
  for (int block = 0; block < self->n_blocks; block++)
    {
      guint64 covering = G_MAXUINT64;

      for (WgCells cells = free; cells != 0 && covering != 0;)
        covering &= self->through[block][wg_cells_pop (&cells)];
      if (covering != 0 && cover->n_moves + BLOCK_BITS > cover->capacity)
        {
          cover->capacity = 2 * cover->n_moves + BLOCK_BITS;
          cover->moves = g_renew (guint16, cover->moves, cover->capacity);
        }
      while (covering != 0)
        cover->moves[cover->n_moves++] = block * BLOCK_BITS + wg_cells_pop (&covering);
    }
}

WG_CLASH_HOT static WgClashEnding
find_ending (WgClashEndings *self, WgClashNode node, WgClashBar player, int *move)
{
  const WgClashMoves *moves = self->moves;
  const WgClashGrid *grid = moves->grid;
  WgCells free = wg_clash_node_get_free (node, grid);
  Cover *cover = &self->covers[wg_clash_scramble (free) >> (64 - CACHE_BITS)];
  WgClashEnding ending = WG_CLASH_ENDING_NONE;
  WgCells locked;
  int deficit, n_tried = 0;

  if (wg_cells_count (free) > WG_CLASH_MAX_WORD)
    return ending;
  if (cover->free != free)
    fill_cover (self, cover, free);

  locked = wg_clash_grid_get_locked (grid, node.theirs);
  deficit = 2 * wg_clash_grid_score (grid, node.theirs) - wg_clash_grid_score (grid, grid->all);
  for (; n_tried < cover->n_moves && ending != WG_CLASH_ENDING_WIN; n_tried++)
    {
      const WgClashMove *candidate = &moves->moves[cover->moves[n_tried]];
      WgCells stolen = wg_clash_move_get_taken (candidate, node.theirs, locked) & node.theirs;
      int lead = 2 * wg_clash_grid_score (grid, stolen) - deficit;

      if (lead >= 0 && !(moves->bars[candidate->word] & player))
        {
          ending = lead > 0 ? WG_CLASH_ENDING_WIN : WG_CLASH_ENDING_TIE;
          *move = cover->moves[n_tried];
        }
    }
  wg_budget_spend (self->budget, n_tried);
  return ending;
}

WgClashEnding
wg_clash_endings_find (WgClashEndings *self, WgClashNode node, WgClashBar player, int *move)
{
  return find_ending (self, node, player, move);
}
