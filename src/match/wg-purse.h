/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

#define WG_HINT_PRICE 20

/* The coins of this computer's user. Properties: "coins" and "free-hints". */
#define WG_TYPE_PURSE (wg_purse_get_type ())
G_DECLARE_FINAL_TYPE (WgPurse, wg_purse, WG, PURSE, GObject)

WgPurse *wg_purse_new (void);

/* From now on it pays for @match's hints and earns from its results. */
void wg_purse_watch (WgPurse *self, WgMatch *match);

int wg_purse_get_coins (WgPurse *self);
int wg_purse_get_hint_price (WgPurse *self);
/* What the round that @match has just finished is worth. */
int wg_purse_get_reward (WgMatch *match);
