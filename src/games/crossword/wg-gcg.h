/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-history.h"

/* GCG, the record of a whole game that crossword programs exchange; see docs/game-records.md. */

#define WG_GCG_MAX_SIZE ((gsize) 1000 * 1000)
#define WG_GCG_MAX_TURNS 2000
/* Followed by the language and the list, as in "WordGrid-sv-easy". */
#define WG_GCG_LEXICON_PREFIX "WordGrid-"

/* Whether a file is meant as a record, by its name or by how it begins. */
gboolean wg_gcg_claims_name (const char *path);
gboolean wg_gcg_claims_contents (GBytes *bytes);
/* By either. A pipe is judged by its name alone, since it can be read only once. */
gboolean wg_gcg_claims_file (const char *path);

/* @language is for a record that does not name its own; if NULL, the letters and scores decide.
 * An error gives the line and the cause, but not the file's name. Any thread may call these. */
WgCrosswordHistory *wg_gcg_parse (GBytes *bytes, const WgLanguage *language, GError **error);
WgCrosswordHistory *wg_gcg_read (const char *path, const WgLanguage *language, GError **error);

char *wg_gcg_format (const WgCrosswordHistory *history);
