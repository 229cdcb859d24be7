/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-evaluator.h"

/* Evaluates the boards after many moves at once, in vector registers. */
typedef struct _WgClashRanker WgClashRanker;

/* The moves of one board that have not been taken yet: the pass, and every path that leaves a
 * tile free, barred or not. A move's estimate is what wg_clash_evaluate() makes of the board
 * after it, negated. */
typedef struct _WgClashRanking WgClashRanking;

/* All three must outlive the result. */
WgClashRanker *wg_clash_ranker_new (const WgClashMoves *moves,
                                    const WgClashEvaluator *evaluator,
                                    WgBudget *budget);
void wg_clash_ranker_free (WgClashRanker *self);

WgClashRanking *wg_clash_ranking_new (const WgClashRanker *ranker);
void wg_clash_ranking_free (WgClashRanking *self);

/* Starts afresh on @node, which is not finished. */
void wg_clash_ranking_begin (WgClashRanking *self, WgClashNode node);
/* Takes some move whose estimate is above @threshold, evaluating no more than it must, or else
 * the best that is left. Returns FALSE if none is. */
gboolean wg_clash_ranking_take (WgClashRanking *self, int threshold, int *move, int *estimate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgClashRanker, wg_clash_ranker_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgClashRanking, wg_clash_ranking_free)
