/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-best-play.h"
#include "wg-crossword-outlook.h"

/* A WgCrosswordOutlook as the engine holds it. */
typedef struct
{
  const WgLexicon *lexicon;
  WgLayout *layout;
  WgSortedRack rack;
  WgTiles unseen;
  int bag_size;
  int n_rivals;
  int rival_tiles;
  int lead;
  int passes;
  int idle_turns;
} WgTurn;

/* Fills in @layout too, which must outlive it. */
void wg_turn_init (WgTurn *self,
                   const WgLexicon *lexicon,
                   WgLayout *layout,
                   const WgCrosswordOutlook *outlook);

void wg_turn_get_worth (const WgTurn *self, WgWorth *worth);
/* The best swap that a bot may make, or else the pass. */
WgPlay wg_turn_get_way_out (const WgTurn *self, const WgWorth *worth);
/* Whether a pass is the sixth, and wins whatever the rivals hold. */
gboolean wg_turn_is_won_by_pass (const WgTurn *self);

/* The move of the highest value, as Strong plays. */
WgPlay wg_turn_choose (const WgTurn *self);
/* The placement of the most points. */
WgPlay wg_turn_choose_top_score (const WgTurn *self);
/* The @max best WgPlay, swaps and the pass among them, in order. */
GArray *wg_turn_rank (const WgTurn *self, guint max);
