/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The letters for wg_alphabet_new(), in dictionary order: each vowel and each consonant with
 * every sign that it can carry, and each consonant's half form. Conjuncts are spelled with those,
 * so any akshara can be written. */
char *wg_devanagari_list_letters (void);

/* Gives the one right spelling to what merely looks like it on a screen. @text is in NFC. */
void wg_devanagari_mend (GString *text);
