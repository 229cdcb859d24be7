/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-move.h"

#define WG_CROSSWORD_MIN_SEATS 2
#define WG_CROSSWORD_PASSES_TO_END 6

/* What a CGP line says. The player on turn is first. */
typedef struct
{
  WgCrosswordBoard board;
  WgTiles racks[WG_MAX_SEATS];
  int scores[WG_MAX_SEATS];
  int n_seats;
  int passes;
  WgTiles bag; /* what the board and the racks leave */
} WgCrosswordPosition;

gboolean wg_crossword_position_parse (WgCrosswordPosition *self,
                                      const char *text,
                                      const WgTileSet *set,
                                      GError **error);
char *wg_crossword_position_format (const WgCrosswordPosition *self, const WgTileSet *set);
/* How many racks @text has, whether or not it is a valid position. */
int wg_crossword_position_count_seats (const char *text);

gboolean wg_crossword_position_is_over (const WgCrosswordPosition *self);

/* Judges @move by the player on turn. */
gboolean wg_crossword_position_judge (const WgCrosswordPosition *self,
                                      const WgTileSet *set,
                                      const WgWordList *words,
                                      const WgCrosswordMove *move,
                                      WgCrosswordOutcome *outcome,
                                      GError **error);

/* Gives the first refusal that applies in a game still going. Without @words, any word counts. */
gboolean wg_crossword_judge_move (const WgCrosswordBoard *board,
                                  const WgTiles *rack,
                                  int bag_size,
                                  const WgTileSet *set,
                                  const WgWordList *words,
                                  const WgCrosswordMove *move,
                                  WgCrosswordOutcome *outcome,
                                  GError **error);
