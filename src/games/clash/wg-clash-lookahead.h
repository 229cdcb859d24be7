/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-moves.h"

/* Alpha-beta over all words and the pass. A board is worth twice the lead in score plus the lead
 * in locked tiles, and a finished grid is a win, a loss or a tie. Returns the best of @candidates,
 * which are ints and not none, at @depth moves, or at the greatest depth that @budget allows. */
int
wg_clash_look_ahead (WgClashMoves *moves, const GArray *candidates, int depth, WgBudget *budget);
