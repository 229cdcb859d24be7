/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-own-lists.h"

/* "168,216 words", grouped as the locale has it. */
char *wg_phrase_word_count (int count);
/* Its size, and what it is too small for. */
char *wg_phrase_own_list (const WgOwnList *list);
/* "3 added, 1 banned" */
char *wg_phrase_house_words (const WgHouseWords *house);
