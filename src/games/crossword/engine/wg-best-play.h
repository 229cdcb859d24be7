/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-slots.h"
#include "wg-worth.h"

/* Replaces @best with the placement of the highest value, if one is worth more than it. This is
 * many times quicker than generating them all, and allocates nothing. */
void
wg_find_best_play (const WgLexicon *lexicon, WgLayout *layout, const WgWorth *worth, WgPlay *best);
