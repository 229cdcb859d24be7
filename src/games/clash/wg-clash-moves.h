/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-budget.h"
#include "wg-clash-position.h"

/* A move is an index into a WgClashMoves, or this. */
#define WG_CLASH_PASS (-1)
/* Real grids have a few thousand paths at most. One with more than this is sampled evenly. */
#define WG_CLASH_MAX_MOVES 16384

/* For the inner loops: baseline x86-64 has narrow vectors, and no instruction to count bits.
 * Clang and ThreadSanitizer mishandle the clones. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)                               \
    && !defined(__SANITIZE_THREAD__)
#define WG_CLASH_HOT __attribute__ ((target_clones ("avx2", "default")))
#else
#define WG_CLASH_HOT
#endif

/* Who may no longer play a word. */
typedef enum
{
  WG_CLASH_BAR_BOT = 1 << 0,
  WG_CLASH_BAR_RIVAL = 1 << 1,
  WG_CLASH_BAR_BOTH = WG_CLASH_BAR_BOT | WG_CLASH_BAR_RIVAL,
} WgClashBar;

/* A board as the player on turn sees it. */
typedef struct
{
  WgCells mine;
  WgCells theirs;
  int passes;
} WgClashNode;

/* Past every grid, so it is never anyone's tile. */
#define WG_CLASH_NO_TILE WG_CLASH_MAX_CELLS

/* All that a search needs of a path. Only its last two tiles can escape being stolen, so the
 * order of the others does not matter. Where two tiles make a word, only the last can. */
typedef struct
{
  WgCells body;        /* the others: a word has one steal for each */
  guint8 next_to_last; /* WG_CLASH_NO_TILE where it is in the body */
  guint8 last;
  guint8 length;
  guint8 tier;
  guint32 word; /* index into bars */
} WgClashMove;

/* Every word path that is left on a grid. A search changes @bars, so threads cannot share one. */
typedef struct
{
  const WgClashGrid *grid;
  WgClashNode root;
  WgClashMove *moves; /* longest first, and the paths of one word together */
  guint8 (*paths)[WG_CLASH_MAX_WORD];
  int n_moves;
  guint8 *bars; /* a WgClashBar for each word */
  int n_words;
} WgClashMoves;

/* @position must outlive the result. With @family the blocked words are barred to the bot, but
 * not to its rival. If @budget runs out the list is cut short, though never to nothing. */
WgClashMoves *wg_clash_moves_new (const WgClashPosition *position,
                                  const WgWordList *words,
                                  gboolean family,
                                  WgBudget *budget);
void wg_clash_moves_free (WgClashMoves *self);

WgClashPath wg_clash_moves_get_path (const WgClashMoves *self, int move);
/* The word moves that the bot may play, as ints, shuffled so that ties fall by luck. */
GArray *wg_clash_moves_list_playable (const WgClashMoves *self, GRand *rand);

/* Who is on turn, @ply moves after the root. */
static inline WgClashBar
wg_clash_bar_at (int ply)
{
  return ply % 2 == 0 ? WG_CLASH_BAR_BOT : WG_CLASH_BAR_RIVAL;
}

/* For hashing: the high bits of the result depend on all of @bits. */
static inline guint64
wg_clash_scramble (guint64 bits)
{
  bits *= G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (bits ^ bits >> 32) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
}

/* The tiles beside @cell, which are those that cannot be locked without it. */
static inline WgCells
wg_clash_get_sides (const WgClashGrid *grid, int cell)
{
  WgCells others = grid->all & ~WG_CELL (cell);

  return others & ~wg_clash_grid_get_locked (grid, others);
}

static inline WgCells
wg_clash_move_get_cells (const WgClashMove *self)
{
  return (self->body | WG_CELL (self->next_to_last) | WG_CELL (self->last))
         & ~WG_CELL (WG_CLASH_NO_TILE);
}

/* The tiles that the mover holds on the path afterwards. @locked are those of @theirs. */
static inline WgCells
wg_clash_move_get_taken (const WgClashMove *self, WgCells theirs, WgCells locked)
{
  WgCells stealable = theirs & ~locked;
  WgCells next_to_last = WG_CELL (self->next_to_last), last = WG_CELL (self->last);
  /* Each tile of the body that needs no steal leaves one over for the last two. */
  WgCells spare = self->body & ~stealable;
  WgCells out_of_reach = 0;

  if (G_UNLIKELY ((spare & (spare - 1)) == 0))
    out_of_reach = spare == 0 ? next_to_last | last : (stealable & next_to_last) != 0 ? last : 0;
  return wg_clash_move_get_cells (self) & ~(locked | (out_of_reach & stealable));
}

static inline WgClashNode
wg_clash_node_after_taking (WgClashNode self, WgCells taken)
{
  return (WgClashNode){ self.theirs & ~taken, self.mine | taken, 0 };
}

static inline WgClashNode
wg_clash_node_after (WgClashNode self, const WgClashMoves *moves, int move)
{
  WgCells locked = wg_clash_grid_get_locked (moves->grid, self.theirs);

  if (move == WG_CLASH_PASS)
    return (WgClashNode){ self.theirs, self.mine, self.passes + 1 };
  return wg_clash_node_after_taking (
      self, wg_clash_move_get_taken (&moves->moves[move], self.theirs, locked));
}

static inline WgCells
wg_clash_node_get_free (WgClashNode self, const WgClashGrid *grid)
{
  return grid->all & ~(self.mine | self.theirs);
}

static inline gboolean
wg_clash_node_is_over (WgClashNode self, const WgClashGrid *grid)
{
  return self.passes >= WG_CLASH_PASSES_TO_END || wg_clash_node_get_free (self, grid) == 0;
}

static inline int
wg_clash_node_get_lead (WgClashNode self, const WgClashGrid *grid)
{
  return wg_clash_grid_score (grid, self.mine) - wg_clash_grid_score (grid, self.theirs);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgClashMoves, wg_clash_moves_free)
