/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-position.h"

/* Fills @paths, an array of WgClashPath, with the ways to spell @text on from @start:
 * one for each different result, the most gainful first. */
void wg_clash_spell (const WgClashPosition *position,
                     const WgClashPath *start,
                     const char *text,
                     GArray *paths);
/* Whether @text spells a path, or would once its last akshara is typed to the end. */
gboolean
wg_clash_can_spell_on (const WgClashPosition *position, const WgClashPath *start, const char *text);

/* Fills @paths with one path for each of the best words not yet played, at most @limit.
 * Blocked words are left out, but count for the result: whether any word is left. */
gboolean wg_clash_list_unplayed (const WgClashPosition *position,
                                 const WgWordList *words,
                                 guint limit,
                                 GArray *paths);
