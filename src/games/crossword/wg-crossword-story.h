/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-table.h"

/* Crossword in words: the log, the cues and the questions. */

/* A tile's letter, or "Blank". */
const char *wg_crossword_tell_kind (const WgTileSet *set, int kind);
const char *wg_crossword_tell_premium (WgPremium premium);
char *wg_crossword_tell_deed (const WgCrosswordTable *table, const WgCrosswordDeed *deed);
/* Who is to play, or who has won. */
char *wg_crossword_tell_headline (const WgCrosswordTable *table);
/* Why the game ended. */
char *wg_crossword_tell_ending (const WgCrosswordTable *table);

char *wg_crossword_tell_aid (const WgCrosswordTable *table, const WgCrosswordAid *aid);

void wg_crossword_fill_log (const WgCrosswordView *view, WgScene *scene);
const char *wg_crossword_ask (const WgView *view, const char *move, WgScene *scene);
void wg_crossword_add_cues (const WgView *before,
                            const WgView *after,
                            const WgVoice *voice,
                            GArray *cues);
