/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-record.h"

/* Each fuzzer has one. @text ends with a null byte, and may hold others before @size. A wrong
 * result, a warning and a crash are all findings; a refusal is none. */
void wg_fuzz (const char *text, gsize size);

/* Whatever is shown to a player must be UTF-8. @text may be NULL. */
void wg_fuzz_check_text (const char *text);
/* A refusal must say why. */
void wg_fuzz_check_error (const GError *error);

/* Writes @name in the fuzzer's own data folder, and returns its path. */
char *wg_fuzz_write (const char *name, const char *contents, gsize size);
/* Waits for the disk, and delivers all that it has done. */
void wg_fuzz_settle (void);
/* The language's Normal list, which stays open. */
WgWordList *wg_fuzz_get_words (const WgLanguage *language);

/* Does all that the product may do with a game that it has accepted, and plays on in it. */
void wg_fuzz_use_game (WgRecord *record);
/* Goes through a study as a review does, and frees it. */
void wg_fuzz_use_study (const WgReviewer *reviewer, WgStudy *study);
/* The lines of @text are a word language, a position of @game, and moves. */
void wg_fuzz_play_position (const char *game, const char *text);
