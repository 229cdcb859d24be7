/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-evaluator.h"

typedef struct
{
  const WgClashWeights *weights;
  int contempt;      /* how much worse than an even game the bot thinks a tie */
  gboolean may_pass; /* at the root */
} WgClashStyle;

typedef struct
{
  int move;
  int value; /* beyond ±WG_CLASH_MAX_ESTIMATE, a forced win or loss */
  int depth;
} WgClashVerdict;

/* Searches ever deeper until the grid is solved or @budget runs out. The root is not finished, and
 * has a word that the bot may play. */
WgClashVerdict wg_clash_search (WgClashMoves *moves, const WgClashStyle *style, WgBudget *budget);
