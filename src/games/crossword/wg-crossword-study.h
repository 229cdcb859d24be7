/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-history.h"

/* A history as a review goes through it. Its turns are the plays, swaps and passes; the other lines
 * of the score sheet belong to the turn before them, or to the end. */
typedef struct
{
  WgCrosswordHistory *history;
  WgSetup *setup;
  WgWordList *words;
  /* guint: the line of each turn, and then the first line of the end. */
  GArray *starts;
} WgCrosswordStudy;

extern const WgReviewer wg_crossword_reviewer;

static inline int
wg_crossword_study_count_turns (const WgCrosswordStudy *self)
{
  return (int) self->starts->len - 1;
}

/* The first line of @turn; past the end, the number of lines. */
static inline guint
wg_crossword_study_get_start (const WgCrosswordStudy *self, int turn)
{
  return (guint) turn < self->starts->len ? g_array_index (self->starts, guint, turn)
                                          : self->history->turns->len;
}

/* NULL at the end. */
const WgCrosswordTurn *wg_crossword_study_get_turn (const WgCrosswordStudy *self, int turn);
/* How things stood before @turn, or after everything at the end. */
WgCrosswordMoment wg_crossword_study_get_moment (const WgCrosswordStudy *self, int turn);
/* Whether the record gives the whole rack of @turn. */
gboolean wg_crossword_study_knows_rack (const WgCrosswordStudy *self, int turn);
/* And what was done with it. */
gboolean wg_crossword_study_can_judge (const WgCrosswordStudy *self, int turn);

/* A difference of values in whole points, and never below 0. */
int wg_crossword_round_cost (int value);
