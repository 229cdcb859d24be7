/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-choices.h"
#include "wg-slots.h"

/* A spot is where a play lies: a line, its first slot and its number of tiles. These are the most
 * that a play on each spot of a line can be worth with one rack, in whole points. */
typedef struct
{
  gint16 of_spot[WG_CROSSWORD_RACK_SIZE][WG_LANES];
  /* Of each slot: the part of the rack that may lie there, and its dearest tile. */
  gint16 part[WG_SLOT_ROOM];
  gint16 dearest[WG_SLOT_ROOM];
  gint16 highest;
} WgLineBounds;

/* Fills in @by_line for the anchored lines, and returns the highest bound. */
int wg_bounds_init_all (WgLineBounds *by_line,
                        const WgLexicon *lexicon,
                        const WgLayout *layout,
                        const WgSortedRack *rack,
                        const WgChoices *by_size);
