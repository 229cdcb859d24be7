/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-budget.h"
#include "wg-slots.h"

/* Two racks and an empty bag, so nothing is hidden. A value is the change in the lead that the
 * player on turn can force by the end of the game. */
typedef struct _WgEndgame WgEndgame;

/* The first of @racks is on turn, and neither is empty. @budget must outlive it. */
WgEndgame *wg_endgame_new (const WgLexicon *lexicon,
                           const WgLayout *layout,
                           const WgSortedRack racks[2],
                           int passes,
                           WgBudget *budget);
void wg_endgame_free (WgEndgame *self);

/* Searches ever deeper, until the values are proven or the budget is spent. Returns the @count
 * best WgPlay in order. Also sets the value of @other, if that is not NULL. */
GArray *wg_endgame_rank (WgEndgame *self, guint count, WgPlay *other);

/* Makes a move, and returns whether the game goes on. What has been learnt is kept. */
gboolean wg_endgame_advance (WgEndgame *self, const WgPlay *play, WgCrosswordMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgEndgame, wg_endgame_free)
