/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-turn.h"

/* How a weak bot plays: it glances at a few of the plays whose words it knows, and takes the best.
 */
typedef struct
{
  WgTier tier;       /* of the rarest words that it plays */
  WgTier cross_tier; /* and of those that it makes across */
  int max_length;
  int glances;
} WgAmateur;

WgPlay wg_amateur_choose (const WgAmateur *self, const WgTurn *turn, guint64 luck);
