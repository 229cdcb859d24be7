/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-day.h"

/* Random numbers from @seed, a whole number as text, or fresh ones if it is NULL. */
GRand *wg_luck_new (const char *seed, GError **error);
/* The same for everyone on @day. Each @round of that day's match, from 0, has its own. */
GRand *wg_luck_new_daily (WgDay day, int round);
