/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-list.h"

#define WG_DUEL_BOTS 2

/* Everything is by bot, in the order given, whichever seat it had. */
typedef struct
{
  int points[WG_DUEL_BOTS];
  GTimeSpan longest_thought[WG_DUEL_BOTS]; /* over one move, by the clock on the wall */
} WgDuel;

typedef struct
{
  int games;
  int wins[WG_DUEL_BOTS];
  int draws;
  gint64 points[WG_DUEL_BOTS];
  gint64 squared_points[WG_DUEL_BOTS]; /* for the margin of error */
  GTimeSpan longest_thought[WG_DUEL_BOTS];
} WgDuelTally;

typedef void (*WgProgressFunc) (const WgDuelTally *so_far, gpointer user_data);

typedef struct
{
  const WgWordList *words;
  const char *levels[WG_DUEL_BOTS];
  int games;
  int threads;
  int millis[WG_DUEL_BOTS]; /* for each move; 0 for the level's own */
  int size;                 /* of a Clash grid */
  gboolean golden;
  gboolean family;
  guint32 seed;
  WgProgressFunc progress; /* called after each game, by one thread at a time; may be NULL */
  gpointer user_data;
} WgSelfplay;

/* Plays the game numbered @game, with luck that depends on nothing else but the seed. An odd one
 * has the deal of the one before, with the second bot in the first seat. */
typedef gboolean (*WgDuelFunc) (const WgSelfplay *match, int game, WgDuel *duel, GError **error);

/* Unless the clock cuts a search short, the seed decides the tally whatever the threads. */
gboolean
wg_selfplay_run (const WgSelfplay *self, WgDuelFunc play, WgDuelTally *tally, GError **error);
