/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-moves.h"

/* Values are the log-odds that the player on turn wins, in these units. */
#define WG_CLASH_LOGIT 256
#define WG_CLASH_MAX_ESTIMATE 20000

/* The sets of tiles that count. A locked tile is in its owner's plain set too. */
typedef enum
{
  WG_CLASH_SET_MINE,
  WG_CLASH_SET_THEIRS,
  WG_CLASH_SET_MINE_LOCKED,
  WG_CLASH_SET_THEIRS_LOCKED,
  WG_CLASH_SET_ALL,
  WG_CLASH_SETS
} WgClashSet;

/* What a tile is like, given the words left at the root. Each is from 0 to 1. */
typedef enum
{
  WG_CLASH_TRAIT_TILE,
  WG_CLASH_TRAIT_GOLDEN,
  WG_CLASH_TRAIT_RIM,         /* the sides that the edge of the grid guards */
  WG_CLASH_TRAIT_HEAT,        /* its share of the words, counting long ones far more */
  WG_CLASH_TRAIT_WARMTH,      /* heat again, telling the cool tiles apart */
  WG_CLASH_TRAIT_LONGEST,     /* the longest word through it */
  WG_CLASH_TRAIT_SCARCITY,    /* how few words pass through it */
  WG_CLASH_TRAIT_SIDE_WARMTH, /* of the warmest tile that a lock here depends on */
  WG_CLASH_TRAITS
} WgClashTrait;

/* Boards with this many free tiles, or more, share their weights. */
#define WG_CLASH_MANY_FREE 9

/* Of a value that is linear in them, so that regression can fit it. Nothing but floats. */
typedef struct
{
  /* A blend of the two, by how much of the root's grid is free. */
  float empty_grid[WG_CLASH_SETS][WG_CLASH_TRAITS];
  float full_grid[WG_CLASH_SETS][WG_CLASH_TRAITS];
  /* By the number of free tiles, less one. */
  float turn[WG_CLASH_MANY_FREE];
  float lead[WG_CLASH_MANY_FREE];
} WgClashWeights;

extern const WgClashWeights wg_clash_tuned_weights;

/* The weights as they fall on each tile of one root. */
typedef struct
{
  const WgClashGrid *grid;
  gint16 tiles[WG_CLASH_SET_ALL][WG_CLASH_MAX_CELLS];
  /* By the number of free tiles. */
  gint16 turn[WG_CLASH_MAX_CELLS + 1];
  gint16 lead[WG_CLASH_MAX_CELLS + 1];
} WgClashEvaluator;

void wg_clash_evaluator_init (WgClashEvaluator *self,
                              const WgClashMoves *moves,
                              const WgClashWeights *weights);
/* For the player on turn, who cannot win at once. */
int wg_clash_evaluate (const WgClashEvaluator *self, WgClashNode node);
/* The part of that which comes from the tiles one by one. */
int wg_clash_evaluate_tiles (const WgClashEvaluator *self, WgClashNode node);

/* What each weight is multiplied by in the value of the root, which is not finished. */
void wg_clash_get_features (const WgClashMoves *moves, WgClashWeights *features);
