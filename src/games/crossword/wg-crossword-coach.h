/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-study.h"

/* A review in words. */

/* A move that was made, or that could have been. */
typedef struct
{
  WgCrosswordMove move;
  WgCrosswordWord word; /* of a play */
  int n_tiles;
  int points;
  int cost;     /* may be WG_NO_COST */
  WgTiles kept; /* known only with the cost */
  gboolean is_played;
} WgCrosswordChoice;

/* The strings are @scene's. */
WgLessonMove
wg_crossword_tell_choice (const WgCrosswordChoice *choice, const WgTileSet *set, WgScene *scene);
/* Fills in the deed, the verdict, the remarks and the legend of @turn, once the moves are there. */
void wg_crossword_coach_turn (const WgCrosswordStudy *study,
                              const WgBookmark *at,
                              const WgCrosswordChoice *best,
                              WgLesson *lesson);
/* The same for the end, with each player's best word. */
void wg_crossword_coach_end (const WgCrosswordStudy *study, WgLesson *lesson);
/* Which words count. */
char *wg_crossword_tell_judge (const WgCrosswordStudy *study);
