/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-endgame.h"
#include "wg-turn.h"

/* Returns the move of the bot that @request names. It takes its luck from @luck, not the request.
 */
WgPlay wg_player_choose (const WgTurn *turn, const WgBotRequest *request, guint64 luck);

/* The endgame that @turn begins, or NULL while any tile is still hidden. */
WgEndgame *wg_turn_new_endgame (const WgTurn *turn, WgBudget *budget);
