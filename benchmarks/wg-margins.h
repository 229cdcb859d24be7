/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-selfplay.h"

#include <math.h>

#define WG_Z_95 1.96

/* An end of the 95% interval of the first bot's share of wins, in percent. @side is -1 or 1.
 * This is Wilson's interval, which stays sensible near 100%. */
static inline double
wg_get_share_bound (const WgDuelTally *tally, int side)
{
  double z2 = WG_Z_95 * WG_Z_95, wins = tally->wins[0], games = tally->games;
  double spread = WG_Z_95 * sqrt (wins * (games - wins) / games + z2 / 4);

  return 100 * (wins + z2 / 2 + side * spread) / (games + z2);
}

/* Half the 95% interval of the first bot's mean score. */
static inline double
wg_get_mean_margin (const WgDuelTally *tally)
{
  double mean = (double) tally->points[0] / tally->games;

  return WG_Z_95
         * sqrt (((double) tally->squared_points[0] / tally->games - mean * mean) / tally->games);
}
