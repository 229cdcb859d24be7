/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-position.h"
#include "wg-game.h"

/* From weakest to strongest, then the unlabelled baselines that the others are measured against. */
extern const WgChoice wg_clash_bot_levels[];

/* Returns "pass" or a path, such as "c1 b1 a1", for the player on turn. The move is legal even if
 * the request is cancelled. An unknown level plays as Normal. Master spends all of a time that is
 * asked for, and so may not repeat itself. Any thread may call this. */
char *wg_clash_choose (const WgClashPosition *position,
                       const WgWordList *words,
                       const WgBotRequest *request);
