/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-statistics.h"

#define WG_MAX_TREND_POINTS 30

/* Some of a person's games, added up. */
typedef struct
{
  int games;
  int wins;
  int draws;
  gint64 score; /* of the whole games among them */
  gint64 rounds;
  WgDay first;
  WgDay last;
} WgSum;

/* What the statistics say of one person in one game. Its words belong to the WgStatistics. */
typedef struct
{
  WgSum all;
  WgBestWords best;
  /* The whole games, oldest first: each by itself, or in runs of about the same length. */
  WgSum trend[WG_MAX_TREND_POINTS];
  int n_points;
} WgFigures;

void wg_figures_work_out (WgFigures *self, const WgCareer *career, const WgGame *game);
/* @rival is one of the game's bot levels, or NULL for people. */
WgSum wg_figures_against (const WgCareer *career, const WgGame *game, const WgChoice *rival);

/* For a round: a grid of Clash, or a game of Crossword. @self must have one. */
double wg_sum_get_average (const WgSum *self);
