/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-table.h"

/* What the player on turn knows. Bots, hints and reviews are given nothing else. */
typedef struct
{
  WgCrosswordBoard board;
  WgTiles rack;
  WgTiles unseen; /* the bag, the other racks, and tiles set aside */
  int bag_size;
  int n_rivals;    /* still playing */
  int rival_tiles; /* on their racks, in all */
  int lead;        /* over the best of them */
  int passes;
  int idle_turns; /* since a word was last played */
} WgCrosswordOutlook;

/* Every tile of the set that is neither on @board nor on @rack. */
WgTiles wg_crossword_count_unseen (const WgCrosswordBoard *board,
                                   const WgTiles *rack,
                                   const WgTileSet *set);

/* Counts in a rival who holds @n_tiles, and whom the player leads by @lead. */
void wg_crossword_outlook_add_rival (WgCrosswordOutlook *self, int n_tiles, int lead);

/* For the seat that @view belongs to. */
void wg_crossword_outlook_init_from_view (WgCrosswordOutlook *self, const WgCrosswordView *view);
/* For the first rack. Of the others it takes only the sizes, and an empty one stands for seven
 * tiles, or all that are left. */
void wg_crossword_outlook_init_from_position (WgCrosswordOutlook *self,
                                              const WgCrosswordPosition *position,
                                              const WgTileSet *set);
