/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"
#include "wg-purse.h"

/* What a screen adds to a game's scene, the same for every game. */

/* Marks the players whose phones have lost their connection. */
void wg_dress_away (WgScene *scene, WgMatch *match);
/* Without a @purse, hints are free. */
void wg_dress_hint_price (WgScene *scene, WgMatch *match, WgPurse *purse);
/* Nobody may study the board, or a word begun on it, while the fuse is stopped. */
void wg_dress_pause (WgScene *scene);
/* Puts the tiles' labels in the spelling alphabet. */
void wg_dress_spelling (WgScene *scene, const WgVoice *voice);
/* Says which day's grid it is, if it is one. */
void wg_dress_daily (WgScene *scene, WgMatch *match);
