/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-choices.h"
#include "wg-slots.h"

/* A spot is where a play lies: a line, a first slot and a number of tiles. */
typedef struct
{
  /* By the number of tiles less one, and the first slot. */
  gint16 of_spot[WG_CROSSWORD_RACK_SIZE][WG_LANES];
  gint16 word_factor[WG_CROSSWORD_RACK_SIZE][WG_LANES];
  gint16 beyond_tiles[WG_CROSSWORD_RACK_SIZE][WG_LANES]; /* the bound less the choices' ceiling */

  /* By slot: the part of the rack that may lie there, and its dearest tile. */
  gint16 part[WG_SLOT_ROOM];
  gint16 dearest[WG_SLOT_ROOM];
} WgLineBounds;

/* The most that a play on each spot can be worth with one rack, in whole points. */
typedef struct
{
  WgLineBounds lines[WG_LINES]; /* only the anchored ones are filled in */
  gint16 highest[2 * WG_LANES]; /* by line */
} WgBounds;

/* Returns the highest of all. */
int wg_bounds_init (WgBounds *self,
                    const WgLexicon *lexicon,
                    const WgLayout *layout,
                    const WgSortedRack *rack,
                    const WgChoices *choices);
