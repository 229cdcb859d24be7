/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-table.h"

/* The bag and the other racks as one pool. It is worked out from the board and the view's own
 * rack alone, so it cannot give another rack away. */

void wg_crossword_fill_unseen (const WgCrosswordView *view, WgScene *scene);
void wg_crossword_tell_unseen (const WgCrosswordView *view, const WgVoice *voice, GString *answer);
