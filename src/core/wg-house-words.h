/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-list.h"

/* Of one language, added and banned together. */
#define WG_MAX_HOUSE_WORDS 1000

typedef enum
{
  WG_HOUSE_ADDED,
  WG_HOUSE_BANNED,
  WG_HOUSE_NEITHER,
} WgHouseRule;

/* A household's changes to whichever list it plays, in one language. */
typedef struct
{
  GPtrArray *words[WG_HOUSE_NEITHER]; /* by rule: upper case, and in the alphabet's order */
  const WgLanguage *language;
  gboolean is_off; /* they are kept, but change no list */
} WgHouseWords;

WgHouseWords *wg_house_words_new (const WgLanguage *language);
WgHouseWords *wg_house_words_copy (const WgHouseWords *self);
void wg_house_words_free (WgHouseWords *self);

/* Puts each word of @text, as someone typed them, under @rule alone. It stops at the first that
 * could never be played, or at the limit. */
gboolean
wg_house_words_set (WgHouseWords *self, const char *text, WgHouseRule rule, GError **error);
int wg_house_words_count (const WgHouseWords *self);
/* With spaces between; NULL for none. */
char *wg_house_words_join (const WgHouseWords *self, WgHouseRule rule);

/* A list of its own, with a graph of its own, so bots and hints follow it. If that would change
 * nothing, it is @words itself. */
WgWordList *wg_house_words_apply (const WgHouseWords *self, WgWordList *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgHouseWords, wg_house_words_free)
