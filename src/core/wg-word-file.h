/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"
#include "wg-progress.h"
#include "wg-word-report.h"

#define WG_MAX_WORD_FILE_SIZE ((gsize) 50 * 1000 * 1000)
#define WG_MAX_WORD_FILE_ENTRIES 4000000

typedef void (*WgWordFileFunc) (const char *entry, gpointer user_data);

/* Calls @func with each entry of a word list as people save them: in any common encoding and
 * line ending, one to a line or separated by commas, with comments, quotes, definitions or
 * further columns. Entries keep their case, and may not be words at all. Titles and totals go to
 * @report instead. @language picks the column of a glossary that is headed by languages. */
gboolean wg_word_file_parse (GBytes *bytes,
                             const WgLanguage *language,
                             WgWordReport *report,
                             WgWordFileFunc func,
                             gpointer user_data,
                             WgProgress *progress,
                             GError **error);
