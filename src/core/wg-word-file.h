/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-progress.h"

#define WG_MAX_WORD_FILE_SIZE ((gsize) 50 * 1000 * 1000)
#define WG_MAX_WORD_FILE_ENTRIES 4000000

typedef void (*WgWordFileFunc) (const char *entry, gpointer user_data);

/* Calls @func with each entry of a word list as people save them: in any common encoding and
 * line ending, one to a line or separated by commas, with comments, quotes, definitions or
 * further columns. Entries keep their case, and may not be words at all. */
gboolean wg_word_file_parse (GBytes *bytes,
                             WgWordFileFunc func,
                             gpointer user_data,
                             WgProgress *progress,
                             GError **error);
