/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-turn.h"

#define WG_BAG_ROOM 128

/* A whole game in a form that is quick to copy and to play on, with no log and no refusals. Bots
 * imagine games with it, and self-play runs on it. A test holds it to the rules. */
typedef struct
{
  const WgLexicon *lexicon;
  WgLayout *layout; /* not owned */
  WgSortedRack racks[WG_MAX_SEATS];
  int scores[WG_MAX_SEATS];
  int n_seats;
  int turn;
  int passes;
  int idle_turns;
  gboolean is_over;
  WgTiles off_board;

  /* Shuffled. The first seat draws from the front and the others from the back, so that two games
   * with one shuffle differ by as little luck as can be. */
  guint8 bag[WG_BAG_ROOM];
  int front;
  int back;
  guint64 luck;
} WgRollout;

/* A new game on @layout, which it empties. */
void wg_rollout_deal (WgRollout *self,
                      const WgLexicon *lexicon,
                      WgLayout *layout,
                      int n_seats,
                      guint64 luck);
/* One of the games that the player of @turn may be in, from the first seat. Every rival has the
 * score of the best. It has no layout yet. */
void wg_rollout_imagine (WgRollout *self, const WgTurn *turn, guint64 luck);

/* What the player on turn knows. */
void wg_rollout_get_turn (const WgRollout *self, WgTurn *turn);
/* Makes the move, all but laying its tiles on the layout. */
void wg_rollout_account (WgRollout *self, const WgPlay *play);
void wg_rollout_play (WgRollout *self, const WgPlay *play);

static inline int
wg_rollout_get_bag_size (const WgRollout *self)
{
  return self->back - self->front;
}
