/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-move.h"
#include "wg-lexicon.h"

#define WG_WHOLE_LINE ((1U << WG_CROSSWORD_SIZE) - 1)

#define WG_NO_PIECE 0xff
#define WG_PIECE_LETTER 0x1f
#define WG_PIECE_BLANK 0x20
#define WG_NO_CROSS_WORD (-1)

/* A move as the engine holds it. */
typedef struct
{
  gint32 value;
  gint16 points;
  guint8 kind; /* WgCrosswordMoveKind */
  guint8 part; /* of the rack */
  guint8 line;
  guint8 first;                          /* the place of its first tile along the line */
  guint8 pieces[WG_CROSSWORD_RACK_SIZE]; /* for the empty squares from there on */
} WgPlay;

/* The board as thirty lines, each of which knows enough to be searched by itself. */
typedef struct
{
  guint8 letters[WG_LINES][WG_LINE_ROOM];
  guint8 points[WG_LINES][WG_LINE_ROOM];
  guint16 taken[WG_LINES];

  /* The cross set: the letters that make a word with the tiles across. On a taken square, its own
   * letter. There is a line to spare, so that a vector can be read from any square. */
  guint32 fits[WG_LINES + 1][WG_LINE_ROOM];
  /* Of each empty square. */
  gint16 cross_points[WG_LINES][WG_LINE_ROOM];
  /* The letters that come, in some word, before the tiles that follow along the line; and those
   * that go on from the tiles before, if these begin the word. */
  guint32 precedes[WG_LINES][WG_LINE_ROOM];
  guint32 continues[WG_LINES][WG_LINE_ROOM];

  guint32 changed; /* a bit for each line, for those who keep notes on them to clear */
  gboolean is_empty;
} WgLines;

/* @board may be NULL for an empty one. */
void wg_lines_init (WgLines *self, const WgLexicon *lexicon, const WgCrosswordBoard *board);
/* Lays the tiles, and brings the cross sets that they touch up to date. */
void wg_lines_place (WgLines *self, const WgLexicon *lexicon, const WgPlay *play);

/* The line that crosses @line at @place. */
WG_INLINE int
wg_line_get_crossing (int line, int place)
{
  return line < WG_CROSSWORD_SIZE ? WG_CROSSWORD_SIZE + place : place;
}

/* Where along the lines that cross it @line lies. */
WG_INLINE int
wg_line_get_offset (int line)
{
  return line < WG_CROSSWORD_SIZE ? line : line - WG_CROSSWORD_SIZE;
}

/* The empty squares of @line that touch a tile. A first word is sought only across. */
WG_INLINE guint
wg_lines_get_anchors (const WgLines *self, int line)
{
  int offset = wg_line_get_offset (line);
  guint taken = self->taken[line], near = taken << 1 | taken >> 1;

  if (self->is_empty)
    return line == WG_CROSSWORD_SIZE / 2 ? 1U << line : 0;
  near |= offset > 0 ? self->taken[line - 1] : 0;
  near |= offset < WG_CROSSWORD_SIZE - 1 ? self->taken[line + 1] : 0;
  return near & ~taken & WG_WHOLE_LINE;
}

/* The first place of the tiles that reach up to @place; @place itself if there are none. */
WG_INLINE int
wg_line_find_start (guint taken, int place)
{
  return wg_bits_last ((~taken << 1 | 1) & ((2U << place) - 1));
}

/* The first empty place from @place on, which may be the one past the edge. */
WG_INLINE int
wg_line_find_end (guint taken, int place)
{
  return place + wg_bits_first (~taken >> place);
}

/* The squares of its line that @play fills. */
WG_INLINE guint
wg_lines_get_squares (const WgLines *self, const WgPlay *play)
{
  guint empty = ~(guint) self->taken[play->line] >> play->first << play->first, rest = empty;

  for (guint part = play->part; part != 0; part &= part - 1)
    rest &= rest - 1;
  return empty & ~rest;
}

/* @move fits the board and @rack. The play has no value. */
WgPlay wg_play_from_move (const WgSortedRack *rack, const WgCrosswordMove *move, int points);
/* @play, which has not been made yet, as the rules know it. */
WgCrosswordMove
wg_lines_get_move (const WgLines *self, const WgSortedRack *rack, const WgPlay *play);
