/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-history.h"

/* What follows the nickname on a line of GCG: "RACK ACTION SCORE TOTAL". */

#define WG_GCG_MAX_SCORE 10000000

/* Fills in all of @turn that the line alone says: not its seat, nor what a withdrawal lifts.
 * @rule_points is what the rules give for a play. */
gboolean wg_gcg_event_parse (WgCrosswordTurn *turn,
                             const char *text,
                             const WgCrosswordBoard *board,
                             const WgTileSet *set,
                             int *rule_points,
                             GError **error);
char *wg_gcg_event_format (const WgCrosswordTurn *turn, const WgTileSet *set);
