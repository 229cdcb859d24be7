/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-setup.h"

typedef enum
{
  WG_PHASE_UNDEALT,
  WG_PHASE_PLAYING,
  WG_PHASE_BETWEEN_ROUNDS,
  WG_PHASE_OVER,
} WgPhase;

/* The public facts that a match needs in order to run any game. */
typedef struct
{
  WgPhase phase;
  int turn;                 /* WG_NO_SEAT unless playing */
  int turn_number;          /* changes whenever a new turn begins */
  int turn_seconds;         /* after which the move is "time-out"; 0 for no limit */
  int scores[WG_MAX_SEATS]; /* of the latest round */
  guint round_winners;      /* a bit for each seat; several in a draw */
  guint winners;            /* of the match */
  guint resigned;           /* the seats that gave up */
  gboolean was_conceded;    /* the round was given up, not played out */
  gboolean was_taken_back;  /* a move of this round was */
  int round;                /* from 0 */
} WgStatus;
