/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-lines.h"

#define WG_MAX_THREATS 8

/* The best plays with which the rival could go out. A move that spoils none of them is answered by
 * the best, and so needs no search to be known as bad. */
typedef struct
{
  struct
  {
    int points;
    guint16 spoilers[WG_LINES]; /* the squares where a tile would change it */
  } list[WG_MAX_THREATS];
  int count;
} WgThreats;

void wg_threats_init (WgThreats *self,
                      const WgLexicon *lexicon,
                      const WgLines *lines,
                      const WgSortedRack *rival);
/* The points of the best that still stands after @play, or -1. */
int wg_threats_get_standing (const WgThreats *self, const WgLines *lines, const WgPlay *play);
