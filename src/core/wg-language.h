/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-alphabet.h"

/* Everything that the games need to know about a word language. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  const char *letters;
  const char *vowels;
  const char *grid_weights; /* Clash: "LETTER:WEIGHT ..." */
  const char *tile_set;     /* Crossword: "LETTER:COUNT:POINTS ...", with ? for the blank */
} WgLanguage;

const WgLanguage *wg_language_find (const char *id, GError **error);
/* Lives as long as the program. Any thread may call this. */
const WgAlphabet *wg_language_get_alphabet (const WgLanguage *self);
