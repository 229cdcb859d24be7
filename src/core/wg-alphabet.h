/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* An index into an alphabet. A letter's text may be several code points. A tile is one letter,
 * but for a conjunct, which has half letters before it: क्षि is क् and षि. */
typedef guint16 WgLetter;

#define WG_NO_LETTER G_MAXUINT16
/* Room for one tile's UTF-8 and its terminator. */
#define WG_LETTER_SIZE 32

/* Immutable, so any thread may use it. */
typedef struct _WgAlphabet WgAlphabet;

/* @letters are in upper case and in order, separated by spaces. */
WgAlphabet *wg_alphabet_new (const char *letters);
void wg_alphabet_free (WgAlphabet *self);

int wg_alphabet_get_size (const WgAlphabet *self);
const char *wg_alphabet_get_text (const WgAlphabet *self, WgLetter letter);
/* WG_NO_LETTER unless @text is exactly one letter. */
WgLetter wg_alphabet_find (const WgAlphabet *self, const char *text);

/* Splits upper-case @word into at most @max letters, longest match first. Returns how many,
 * or -1 if it is longer or has something that is no letter. */
int wg_alphabet_spell (const WgAlphabet *self, const char *word, WgLetter *letters, int max);
/* Whether it shares its tile with a letter that follows. */
gboolean wg_alphabet_is_half (const WgAlphabet *self, WgLetter letter);
int wg_alphabet_count_tiles (const WgAlphabet *self, const WgLetter *letters, int length);
char *wg_alphabet_join (const WgAlphabet *self, const WgLetter *letters, int length);

/* Upper case, less the accents that this alphabet does not have: é is E, but Å stays in Swedish. */
char *wg_alphabet_fold (const WgAlphabet *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgAlphabet, wg_alphabet_free)
