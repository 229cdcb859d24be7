/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-moves.h"

/* For the player on turn: twice the lead in score plus the lead in locked tiles. A finished grid
 * is a win or a loss, beyond any such value, or a tie, worth 0. */
int wg_clash_get_simple_value (WgClashNode node, const WgClashGrid *grid);

/* Alpha-beta on that value, over all words and the pass. Returns the best of @candidates, which
 * are ints and not none, at @depth moves, or at the greatest depth that @budget allows. */
int wg_clash_look_ahead (WgClashMoves *moves,
                         const GArray *candidates,
                         int depth,
                         WgClashBudget *budget);
