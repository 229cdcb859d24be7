/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"

#define WG_CLASH_MIN_SIZE 4
#define WG_CLASH_MAX_SIZE 6
#define WG_CLASH_MAX_CELLS (WG_CLASH_MAX_SIZE * WG_CLASH_MAX_SIZE)
/* The longest conjunct that fits in a tile. */
#define WG_CLASH_TILE_LETTERS 5

/* A set of cells: bit (row × size + column). */
typedef guint64 WgCells;

#define WG_CELL(cell) ((WgCells) 1 << (cell))

/* The letters of one grid, and its geometry. Tiles hold text, so any alphabet fits. */
typedef struct
{
  int size;
  int n_cells;
  int shortest_word; /* in tiles; it comes with the letters, from their language */
  char tiles[WG_CLASH_MAX_CELLS][WG_LETTER_SIZE];
  WgCells all;
  WgCells golden;
  WgCells left_column;
  WgCells right_column;
  WgCells touching[WG_CLASH_MAX_CELLS]; /* at a side or a corner */
} WgClashGrid;

/* A grid with no letters yet. */
void wg_clash_grid_init (WgClashGrid *self, int size, gboolean golden);
/* Reads "CATS/OREN/DLIE/MPST"; a tile of several code points is in brackets. */
gboolean wg_clash_grid_parse (WgClashGrid *self,
                              const char *text,
                              const WgLanguage *language,
                              gboolean golden,
                              GError **error);
char *wg_clash_grid_format (const WgClashGrid *self);

static inline int
wg_cells_count (WgCells cells)
{
  return __builtin_popcountll (cells);
}

/* Removes and returns the lowest cell of a set that is not empty. */
static inline int
wg_cells_pop (WgCells *cells)
{
  int cell = __builtin_ctzll (*cells);

  *cells &= *cells - 1;
  return cell;
}

/* Those of one player's tiles that have only that player's tiles, or the edge, on all four sides.
 */
static inline WgCells
wg_clash_grid_get_locked (const WgClashGrid *self, WgCells owned)
{
  WgCells other = self->all & ~owned;
  WgCells exposed = (other << self->size) | (other >> self->size)
                    | ((other & ~self->right_column) << 1) | ((other & ~self->left_column) >> 1);

  return owned & ~exposed;
}

static inline int
wg_clash_grid_score (const WgClashGrid *self, WgCells owned)
{
  return wg_cells_count (owned) + wg_cells_count (owned & self->golden);
}
