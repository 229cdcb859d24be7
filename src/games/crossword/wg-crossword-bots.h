/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-outlook.h"

/* From weakest to strongest, then the unlabelled baseline that Strong is measured against. */
extern const WgChoice wg_crossword_bot_levels[];

/* Refuses a user's list of which the engine can hold only the shortest words. It is as slow as a
 * bot's first move, which it then spares that time. */
gboolean wg_crossword_check_words (const WgWordList *words, gboolean family, GError **error);

/* Returns "pass", "swap AE?" or "g8=C h8=A i8=t". The move is legal even if the request is
 * cancelled. An unknown level plays as Casual. Expert spends all of a time that is asked for, and
 * so may not repeat itself. Any thread may call this. */
char *wg_crossword_choose (const WgCrosswordOutlook *outlook,
                           const WgWordList *words,
                           const WgBotRequest *request);
