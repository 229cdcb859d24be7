/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-tiles.h"
#include "wg-scene.h"

#define WG_CROSSWORD_SIZE 15
#define WG_CROSSWORD_CELLS (WG_CROSSWORD_SIZE * WG_CROSSWORD_SIZE)
#define WG_CROSSWORD_STAR (WG_CROSSWORD_CELLS / 2)
#define WG_CROSSWORD_ALL_TILES_BONUS 50

/* A tile on the board. */
typedef struct
{
  guint8 is_present;
  guint8 letter;
  guint8 is_blank;
} WgPiece;

typedef struct
{
  WgPiece squares[WG_CROSSWORD_CELLS];
} WgCrosswordBoard;

/* New tiles as requested, so they may break any rule. */
typedef struct
{
  /* One more than a rack: enough of any longer request to show that no rack holds it. */
  struct
  {
    int cell;
    WgPiece piece;
  } tiles[WG_CROSSWORD_RACK_SIZE + 1];
  int count;
} WgPlacement;

typedef struct
{
  int first_cell;
  int length;
  gboolean is_down;
  WgLetter letters[WG_CROSSWORD_SIZE];
} WgCrosswordWord;

/* What a placement makes. */
typedef struct
{
  WgCrosswordWord words[WG_CROSSWORD_RACK_SIZE + 1]; /* the one along the tiles first */
  int n_words;
  int points;
} WgCrosswordOutcome;

WgPremium wg_crossword_get_premium (int cell);
int wg_crossword_get_letter_factor (int cell);
int wg_crossword_get_word_factor (int cell);
/* The cell @steps further across or down, or WG_NO_CELL off the board. */
int wg_crossword_step (int cell, gboolean down, int steps);

static inline int
wg_piece_get_kind (WgPiece piece)
{
  return piece.is_blank ? WG_CROSSWORD_BLANK : piece.letter;
}

char *wg_crossword_word_spell (const WgCrosswordWord *self, const WgTileSet *set);
/* "→" or "↓". */
const char *wg_crossword_word_get_arrow (const WgCrosswordWord *self);
/* Where it lies, as "H8 →". */
char *wg_crossword_word_format_place (const WgCrosswordWord *self);

void wg_placement_add (WgPlacement *self, int cell, WgPiece piece);
/* What it takes from a rack. */
WgTiles wg_placement_get_tiles (const WgPlacement *self);

/* Finds the words and points of at most a rack's worth of tiles, or refuses where they lie.
 * It knows neither racks nor word lists. */
gboolean wg_crossword_board_try (const WgCrosswordBoard *self,
                                 const WgTileSet *set,
                                 const WgPlacement *placement,
                                 WgCrosswordOutcome *outcome,
                                 GError **error);
void wg_crossword_board_place (WgCrosswordBoard *self, const WgPlacement *placement);
void wg_crossword_board_lift (WgCrosswordBoard *self, const WgPlacement *placement);
WgTiles wg_crossword_board_get_tiles (const WgCrosswordBoard *self);
