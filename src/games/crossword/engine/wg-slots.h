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

/* Running totals, so that a spot's own is one subtraction. */
typedef struct
{
  WgAnagramKey key; /* of the runs */
  gint16 run_points;
  gint16 cross_points;
  gint16 cross_factor;
  gint16 letter_factor;
} WgSlotTotals;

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
  WgSlotTotals before[WG_LINE_ROOM + 1]; /* up to each slot's run */
  guint8 place[WG_LINE_ROOM];
} WgSlotLine;

/* A board ready for both kinds of search. */
typedef struct
{
  WgLines lines;
  WgSlotLine slots[WG_LINES];
  guint32 anchored; /* a bit for each line with an anchor; the others have no slots */
} WgLayout;

/* Room for @count, which are too large for the stack. Free it with g_free(). */
WgLayout *wg_layout_allocate (int count);
/* @board may be NULL for an empty one. */
void wg_layout_init (WgLayout *self, const WgLexicon *lexicon, const WgCrosswordBoard *board);
/* Makes the slots of the lines that have changed. */
void wg_layout_refresh (WgLayout *self, const WgLexicon *lexicon);

/* What the tiles on the board add to a play of @n_tiles from @slot. */
WG_INLINE int
wg_slots_get_board_points (const WgSlotLine *self, int slot, int n_tiles, int word_factor)
{
  const WgSlotTotals *first = &self->before[slot];

  return (first[n_tiles + 1].run_points - first->run_points) * word_factor
         + first[n_tiles].cross_points - first->cross_points;
}

/* How often its tiles count in all, beyond once for each word factor. */
WG_INLINE int
wg_slots_get_extra_factor (const WgSlotLine *self, int slot, int n_tiles, int word_factor)
{
  const WgSlotTotals *first = &self->before[slot];

  return (first[n_tiles].letter_factor - first->letter_factor - n_tiles) * word_factor
         + first[n_tiles].cross_factor - first->cross_factor;
}
