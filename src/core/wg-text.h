/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define WG_MAX_NAME_LENGTH 24

/* Composed (NFC) upper case, the same in every locale. Invalid bytes become U+FFFD.
 * Zero-width joiners are dropped, and Devanagari signs put in their right order. */
char *wg_text_upper (const char *text);
char *wg_text_lower (const char *text);

/* A tile holds a character with its marks, and whatever a virama joins to it: in Hindi, one
 * akshara. This is where the first tile of @text ends; @text is valid and not empty. */
const char *wg_text_next_tile (const char *text);
int wg_text_count_tiles (const char *text);
/* Such a tile would merge with one that followed it, so it can only end a word. */
gboolean wg_text_ends_in_virama (const char *text);

/* @text without control or direction characters, cut to @max_chars with an ellipsis:
 * safe to show in a message, on a terminal or in XML. */
char *wg_text_printable (const char *text, int max_chars);

/* Someone's input, shortened for quoting in an error. */
char *wg_text_excerpt (const char *text);

/* Splits at runs of white space; gives no empty fields. */
GStrv wg_text_split (const char *text);

/* Parses a decimal number within @min and @max. */
gboolean wg_text_to_int (const char *text, int min, int max, int *value);

/* A text file's bytes as UTF-8, from UTF-8, UTF-16 or UTF-32 with or without a byte order
 * mark, or else Latin-1. NULL if they are not text. */
char *wg_text_decode (const char *bytes, gsize length);
