/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* The view is a WgCrosswordView.
 * Moves: those of wg_crossword_move_parse(), "resign", and "end" to settle the game now. */
extern const WgRules wg_crossword_rules;
