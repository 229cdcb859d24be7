/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-setup.h"

/* Sentences that every game needs. */

/* "Ada 48", or "Player 1: 48" */
char *wg_phrase_count (const char *name, int count);
/* "Ada 48, Robin 0." */
char *wg_phrase_scores (const WgSetup *setup, const int *scores);
/* "Computer: Easy" */
char *wg_phrase_bot (const WgChoice *level);
/* "Ada to play" */
char *wg_phrase_turn (const WgSetup *setup, int seat);
/* "Ada wins", or who draws; @winners has a bit for each seat. */
char *wg_phrase_winners (const WgSetup *setup, guint winners);
