/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-lines.h"

/* A rack, and what a move is worth besides its points. */
typedef struct
{
  WgSortedRack rack;
  gint16 after[WG_RACK_PARTS]; /* by the part that leaves the rack */
} WgWorth;

/* Only points count. */
void wg_worth_init_plain (WgWorth *self, const WgSortedRack *rack);
/* While there are tiles to draw: the value of the leave. */
void wg_worth_init_by_leaves (WgWorth *self, const WgLexicon *lexicon, const WgSortedRack *rack);
/* With the bag empty: going out gains the rivals' tiles, and tiles kept may be lost. */
void wg_worth_init_for_endgame (WgWorth *self,
                                const WgLexicon *lexicon,
                                const WgSortedRack *rack,
                                int rival_points);

WgPlay wg_worth_get_pass (const WgWorth *self);
WgPlay wg_worth_get_swap (const WgWorth *self, guint part);
/* Of at most @max_tiles, which is 1 or more. */
WgPlay wg_worth_get_best_swap (const WgWorth *self, int max_tiles);
