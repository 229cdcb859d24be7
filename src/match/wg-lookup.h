/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

/* Which words a player means when they ask for a definition, and whether they may. Each of these
 * returns an array of WgDefinition, which has two where words cross, or else NULL. */

/* For "/define @argument": a word, a square, or "" for the word at the cursor or else the last
 * played. With NULL it adds a refusal to @reply. */
GPtrArray *
wg_lookup_ask (WgMatch *match, const WgScene *scene, const char *argument, WgReply *reply);
/* For a press on a played word that can mean nothing else. */
GPtrArray *wg_lookup_press (WgMatch *match, const WgScene *scene, const WgInput *input);
/* The words through @cell, tiles that are yet to be played included. */
GPtrArray *wg_lookup_cell (const WgScene *scene, int cell);
GPtrArray *wg_lookup_word (const WgScene *scene, const char *word);

/* How many of each are shown: words that cross share the room. */
int wg_lookup_count_senses (const GPtrArray *definitions);
/* All of @definitions, as they are spoken. */
char *wg_lookup_tell (const GPtrArray *definitions, const WgVoice *voice);
