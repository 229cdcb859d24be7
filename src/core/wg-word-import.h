/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-progress.h"
#include "wg-word-list.h"

/* The letters of @entry, however it is cased or composed, and how many they are; or else 0, with
 * @flaw set. @letters has room for WG_MAX_WORD_LENGTH. */
int wg_word_import_spell (const WgAlphabet *alphabet,
                          const char *entry,
                          WgLetter *letters,
                          WgFlaw *flaw);

/* A user's text file, as a list with a report. A large one is slow the first time, and then cached.
 * The error does not name the file. @progress may be NULL. */
WgWordList *
wg_word_import (const WgLanguage *language, const char *path, WgProgress *progress, GError **error);
/* Has the imported @words ready for when @file, which holds each of them once, is imported. */
void wg_word_import_prepare (const WgWordList *words, GBytes *file);
