/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-table.h"

/* Clash in words: the log, the cues and the questions. */

/* Who is to play, or who has won. */
char *wg_clash_tell_headline (const WgClashTable *table);

void wg_clash_fill_log (const WgClashTable *table, WgScene *scene);
const char *wg_clash_ask (const WgView *view, const char *move, WgScene *scene);
void
wg_clash_add_cues (const WgView *before, const WgView *after, const WgVoice *voice, GArray *cues);
