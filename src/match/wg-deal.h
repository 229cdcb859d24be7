/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-record.h"

/* How a new match comes about. Zeroed but for @setup, it is a fresh deal. */
typedef struct
{
  WgSetup *setup; /* missing seats are filled with people */
  const char *position;
  const char *seed;
  gboolean has_starter; /* else a coin is tossed, or the seats shuffled */
  int starter;
  WgDay daily; /* has that day's luck, in place of @seed */
} WgDeal;

/* A game by its id, or by its index with NULL after the last. */
const WgGame *wg_deal_find_game (const char *id, GError **error);
const WgGame *wg_deal_get_game (int index);

/* The same table again, with @status added to its tally, and the loser to start. */
WgDeal wg_deal_rematch (const WgSetup *setup, const WgStatus *status);

/* Seats the players and begins the log. */
WgRecord *wg_deal_begin (const WgDeal *self, const WgReferee *referee, GError **error);
