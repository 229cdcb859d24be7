/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-position.h"

/* Everything is by bot, in the order given, whichever colour it played. */
typedef struct
{
  int games;
  int wins[WG_CLASH_SEATS];
  int draws;
  gint64 points[WG_CLASH_SEATS];
  GTimeSpan longest_thought[WG_CLASH_SEATS]; /* over one move, by the clock on the wall */
} WgClashTally;

typedef void (*WgClashProgressFunc) (const WgClashTally *so_far, gpointer user_data);

typedef struct
{
  const WgWordList *words;
  const char *levels[WG_CLASH_SEATS];
  int games;
  int threads;
  int millis[WG_CLASH_SEATS]; /* for each move, by bot; 0 for the level's own */
  int size;
  gboolean golden;
  gboolean family;
  guint32 seed;
  WgClashProgressFunc progress; /* called in the calling thread; may be NULL */
  gpointer user_data;
} WgClashSelfplay;

/* Plays single grids, each deal from both sides. Unless the clock cuts a search short, the seed
 * decides the tally whatever the number of threads. Fails if the list gives no deal. */
gboolean wg_clash_selfplay_run (const WgClashSelfplay *self, WgClashTally *tally, GError **error);
