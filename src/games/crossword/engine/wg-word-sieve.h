/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-choices.h"
#include "wg-slots.h"

/* Where a play lies. */
typedef struct
{
  guint8 line;
  guint8 slot; /* its first */
  guint8 n_tiles;
  guint8 start; /* of its word, along the line */
  guint8 length;
} WgSpot;

/* A spot, and a bit for each choice of tiles that could make the best play there. */
typedef struct
{
  WgAnagramKey key; /* of the tiles that it goes through */
  guint64 choices;
  WgSpot spot;
} WgProspect;

/* Looks up the words of the @prospects that have a bit in @wanted. The best play of one that fits
 * its spot replaces @best, if it is worth more. */
void wg_sift_prospects (const WgLexicon *lexicon,
                        const WgLayout *layout,
                        const WgWorth *worth,
                        const WgChoices *choices,
                        const WgProspect *prospects,
                        guint64 wanted,
                        WgPlay *best);
