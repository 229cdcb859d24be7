/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-board.h"

typedef enum
{
  WG_CROSSWORD_MOVE_PLAY,
  WG_CROSSWORD_MOVE_SWAP,
  WG_CROSSWORD_MOVE_PASS,
} WgCrosswordMoveKind;

typedef struct
{
  WgCrosswordMoveKind kind;
  WgPlacement placement;
  WgTiles tiles; /* what leaves the rack */
} WgCrosswordMove;

/* Reads "pass", "swap AE?", "g8=C h8=A i8=t" or "8G CAt". A lower-case letter is a blank. */
gboolean wg_crossword_move_parse (WgCrosswordMove *self,
                                  const char *text,
                                  const WgCrosswordBoard *board,
                                  const WgTileSet *set,
                                  GError **error);

/* Reads a play as people write it, in any case: "h8 across cat", "h8 down cat" or "8H CA?T".
 * Only a letter after "?" is marked as a blank. */
gboolean wg_placement_parse_casual (WgPlacement *self,
                                    const char *text,
                                    const WgCrosswordBoard *board,
                                    const WgTileSet *set,
                                    GError **error);

/* As "pass", "swap AE?" or "g8=C h8=A i8=t". */
char *wg_crossword_move_format (const WgCrosswordMove *self, const WgTileSet *set);
/* The same, but a play as people write it: "8G CA(T)s". It fits @board, and is not on it yet. */
char *wg_crossword_move_describe (const WgCrosswordMove *self,
                                  const WgCrosswordBoard *board,
                                  const WgTileSet *set);
char *wg_placement_format (const WgPlacement *self, const WgTileSet *set);
/* Its letter, in lower case for a blank. */
char *wg_piece_format (WgPiece piece, const WgTileSet *set);
