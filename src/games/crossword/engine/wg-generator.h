/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-worth.h"

/* @play lasts only as long as the call. */
typedef void (*WgPlayFunc) (const WgPlay *play, gpointer user_data);

/* Calls @func once with each legal placement, by walking the GADDAG. It allocates nothing. */
void wg_generate_plays (const WgLexicon *lexicon,
                        const WgLines *lines,
                        const WgWorth *worth,
                        WgPlayFunc func,
                        gpointer user_data);

/* A WgPlayFunc that appends to a GArray of WgPlay. */
void wg_collect_play (const WgPlay *play, gpointer array);
/* The better first. No two moves of a turn compare equal, so sorting is repeatable. */
int wg_compare_plays (gconstpointer first, gconstpointer second);
