/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-graph.h"
#include "wg-word-report.h"

/* The graphs of the users' lists that were read last, in wordgrid/word-graphs under the cache
 * folder. It is disposable, so nothing here fails: what is missing or in doubt is simply made
 * again. Any thread or process may use it. */

#define WG_WORD_CACHE_FILES 8

/* Stands for all that a graph is made from: the file's bytes, the alphabet, the graph that says
 * which words are blocked, and this version of the program. */
char *wg_word_cache_make_key (GBytes *file, const WgAlphabet *alphabet, const WgWordGraph *model);
/* Sets @report unless it returns NULL. */
WgWordGraph *
wg_word_cache_find (const char *key, const WgAlphabet *alphabet, WgWordReport **report);
void wg_word_cache_keep (const char *key, const WgWordGraph *graph, const WgWordReport *report);
