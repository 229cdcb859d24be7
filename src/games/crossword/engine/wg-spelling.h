/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-list.h"

/* A word as the engine stores it. */
typedef struct
{
  guint8 letters[WG_MAX_WORD_LENGTH];
  guint8 length;
} WgSpelling;

/* The WgSpelling of each word, in the alphabet's order. With @family, none is blocked. */
GArray *wg_spellings_new (const WgWordList *words, gboolean family);
