/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-lines.h"

/* A line's empty squares, its slots, are numbered without the tiles between them. Whatever the
 * board, a play of n tiles then fills n slots in a row, which is what lets all the plays of a
 * line be bounded at once in vector lanes. Slots past the last one admit nothing. */
#define WG_SLOT_ROOM (WG_LANES + WG_CROSSWORD_RACK_SIZE + 1)

/* The letters that may lie on a slot, in two halves. The blank's bit is set if any other is. */
typedef struct
{
  guint16 halves[2][WG_LANES];
} WgSlotLetters;

typedef struct
{
  WgSlotLetters admits;
  WgSlotLetters admits_first;     /* as the first tile of a play */
  gint16 is_anchor[WG_SLOT_ROOM]; /* all bits or none */
  gint16 letter_factor[WG_SLOT_ROOM];
  gint16 word_factor[WG_SLOT_ROOM];
  gint16 cross_factor[WG_SLOT_ROOM]; /* how often a tile counts in the word across */
  gint16 cross_points[WG_SLOT_ROOM]; /* the rest of that word, with its premium */

  /* Of the tiles just before each slot, and then of those after the last. */
  gint16 run_length[WG_SLOT_ROOM];
  gint16 run_points[WG_SLOT_ROOM];
  /* The key of all the tiles before that run. */
  WgAnagramKey key_before[WG_LINE_ROOM + 1];
  guint8 place[WG_LINE_ROOM];
} WgSlotLine;

/* A board ready for both kinds of search. */
typedef struct
{
  WgLines lines;
  WgSlotLine slots[WG_LINES];
  guint32 anchored; /* a bit for each line with an anchor; the others have no slots */
} WgLayout;

/* @board may be NULL for an empty one. */
void wg_layout_init (WgLayout *self, const WgLexicon *lexicon, const WgCrosswordBoard *board);
/* Makes the slots of the lines that have changed. */
void wg_layout_refresh (WgLayout *self, const WgLexicon *lexicon);
