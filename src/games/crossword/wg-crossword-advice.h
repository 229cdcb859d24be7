/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-outlook.h"

/* A move, and what it is worth: its points and the value of the tiles kept. */
typedef struct
{
  WgCrosswordMove move;
  int points;
  int value; /* in hundredths; see WG_POINT */
} WgCrosswordOption;

/* The legal moves, swaps and the pass among them, as WgCrosswordOption from the best down: at most
 * @max, and at least one. With @family, none makes a blocked word. The first call for a word list
 * takes some tenths of a second. Any thread may call this. */
GArray *wg_crossword_rank (const WgCrosswordOutlook *outlook,
                           const WgWordList *words,
                           gboolean family,
                           guint max);

/* Of all the legal placements. */
typedef struct
{
  gint64 count;
  gint64 sum; /* of their points */
  int best;
} WgCrosswordCensus;

WgCrosswordCensus wg_crossword_count_plays (const WgCrosswordOutlook *outlook,
                                            const WgWordList *words,
                                            gboolean family);

/* @position is still going, with two racks and an empty bag. Sets @gain to the best change in the
 * lead that the player on turn can force, and fills the empty @line with each WgCrosswordMove to
 * the end. It is exact, and so may take long with two full racks: FALSE if that is over @millis,
 * which is 0 for no limit. */
gboolean wg_crossword_solve (const WgCrosswordPosition *position,
                             const WgWordList *words,
                             gboolean family,
                             int millis,
                             int *gain,
                             GArray *line);

#define WG_CROSSWORD_ADVISED_MOVES 5

/* The best moves of a turn, beside the one that was made. */
typedef struct
{
  WgCrosswordOption best[WG_CROSSWORD_ADVISED_MOVES];
  int n_best;
  WgCrosswordOption played;
  int cost; /* how much less the played move is worth than the best; never below 0 */
  /* The bag was empty and there was one rival, so a value is the change in the lead by the end of
   * the game, as far as a short search can tell. */
  gboolean is_endgame;
} WgCrosswordAdvice;

/* @played, which scored @points, fits the board and the rack but need not be in @words. No advised
 * move makes a blocked word. It takes up to a second in an endgame, and a millisecond before.
 * FALSE if cancelled. Any thread may call this. */
gboolean wg_crossword_advise (const WgCrosswordOutlook *outlook,
                              const WgWordList *words,
                              const WgCrosswordMove *played,
                              int points,
                              GCancellable *cancellable,
                              WgCrosswordAdvice *advice);
