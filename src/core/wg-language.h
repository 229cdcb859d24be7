/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-alphabet.h"

/* What a Clash grid must hold to be dealt, counted in core words. */
typedef struct
{
  int words;
  int long_words; /* preferred, not required */
  int copies;     /* of one tile, at most */
} WgRichness;

/* Everything that the games need to know about a word language; see docs/adding-a-language.md. */
typedef struct
{
  const char *id;
  const char *name;             /* in English */
  const char *letters;          /* in upper case and in order */
  char *(*list_letters) (void); /* in their place, where they are too many to write out */
  const char *vowels;           /* NULL where every tile is a syllable */

  /* Clash */
  int shortest_word;        /* 3 tiles or 2. It steals one tile, and each further tile one more */
  int long_word;            /* this many tiles or more */
  const char *grid_weights; /* "LETTER:WEIGHT ...", or NULL to count the word list's own tiles */
  WgRichness richness[3];   /* of 4×4, 5×5 and 6×6 */

  /* Crossword: "LETTER:COUNT:POINTS ...", with ? for the blank. NULL leaves that game out. */
  const char *tile_set;
} WgLanguage;

/* Ends with a NULL id. */
extern const WgLanguage wg_languages[];

const WgLanguage *wg_language_find (const char *id, GError **error);
/* "en|sv|hi", for --help. */
const char *wg_language_list_ids (void);

/* Translated. */
const char *wg_language_get_name (const WgLanguage *self);
/* Lives as long as the program. Any thread may call this. */
const WgAlphabet *wg_language_get_alphabet (const WgLanguage *self);
/* Fails unless it has a set of Crossword tiles. */
gboolean wg_language_check_tile_set (const WgLanguage *self, GError **error);
