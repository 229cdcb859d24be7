/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-tiles.h"

/* The tiles yet to be drawn. It remembers the order in which they came out, so after a move is
 * taken back they come out in that order again, whatever is played instead. */
typedef struct
{
  WgTiles tiles;
  GByteArray *order; /* kinds; those from @n_drawn on were put back */
  guint n_drawn;
} WgBag;

/* The next @count tiles in their order, such as "E?A". The bag holds that many. */
char *wg_bag_peek (const WgBag *self, int count, const WgTileSet *set, GRand *rand);
/* Takes out the tiles @text into @drawn. FALSE, with no change, unless they are @count of its own.
 */
gboolean
wg_bag_draw (WgBag *self, const char *text, int count, const WgTileSet *set, WgTiles *drawn);
