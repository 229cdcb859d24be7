/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-bracket.h"

/* "Semi-final" */
const char *wg_bracket_get_round_name (const WgBracket *self, int pairing);
/* "Final: Ada against Robin", for a pairing whose sides are known. */
char *wg_bracket_phrase_next (const WgBracket *self, int pairing);
/* "Semi-final. Ada beat Robin, 17 to 9." */
char *wg_bracket_phrase_pairing (const WgBracket *self, int pairing);
/* "Ada wins the tournament", once somebody has. */
char *wg_bracket_phrase_champion (const WgBracket *self);
