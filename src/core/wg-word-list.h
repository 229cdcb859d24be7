/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"
#include "wg-word-graph.h"
#include "wg-word-report.h"

/* The words that count in a game. Immutable and atomically counted, so threads share it. */
typedef struct _WgWordList WgWordList;

struct _WgWordList
{
  const WgLanguage *language;
  const WgAlphabet *alphabet;
  WgWordGraph *graph;
  const char *id; /* easy, normal, hard or clash; NULL for a user's list */
  WgTier tier;
  int min_length;
  int max_length;
  WgWordReport *report; /* only for a user's file */
  WgWordList *base;     /* with @allowed, the list that lacks those words */
  GStrv allowed;
  GMutex lock;
  GSList *derived; /* under the lock */
};

#define WG_N_BUILT_IN_LISTS 4

/* "easy" and so on: the tiers from the smallest up, then Clash's list. */
const char *wg_word_list_get_built_in_id (int index);
gboolean wg_word_list_is_built_in_id (const char *id);
/* A built-in list. All its users share one. */
WgWordList *wg_word_list_open (const WgLanguage *language, const char *id, GError **error);
/* A user's text file. This is slow for a large one. */
WgWordList *wg_word_list_load (const WgLanguage *language, const char *path, GError **error);
/* Takes @graph. @alphabet must outlive the list. */
WgWordList *
wg_word_list_new (const WgLanguage *language, const WgAlphabet *alphabet, WgWordGraph *graph);
/* The same name, tier and lengths over another graph, which it takes. */
WgWordList *wg_word_list_new_like (const WgWordList *model, WgWordGraph *graph);
/* A list that also contains @words. It is made at once and costs next to nothing, as it shares the
 * graph and all that is derived; so whatever walks those, such as a bot, never finds @words. */
WgWordList *wg_word_list_allow (WgWordList *self, const char *const *words);
WgWordList *wg_word_list_ref (WgWordList *self);
void wg_word_list_unref (WgWordList *self);

/* Something that is slow to make from a list, and does not change afterwards. */
typedef struct
{
  gpointer (*make) (const WgWordList *words, gconstpointer argument);
  GDestroyNotify free;
  gconstpointer argument;
} WgDerivation;

/* Makes it the first time, while other threads wait, and keeps it as long as the list lives.
 * @derivation is static. */
gconstpointer wg_word_list_derive (const WgWordList *self, const WgDerivation *derivation);

/* Whether a walk of @length tiles that ends on @edge spells a word of this list. */
static inline gboolean
wg_word_list_accepts (const WgWordList *self, const WgEdge *edge, int length)
{
  return edge != NULL && edge->tier <= self->tier && length >= self->min_length
         && length <= self->max_length;
}

/* "Hard", translated; NULL for a user's list. */
const char *wg_word_list_get_name (const WgWordList *self);
/* @word is in upper case. */
gboolean wg_word_list_contains (const WgWordList *self, const char *word);

typedef void (*WgWordFunc) (const char *word, gpointer user_data);

/* In the alphabet's order. */
void wg_word_list_foreach (const WgWordList *self, WgWordFunc func, gpointer user_data);
/* Walks the whole list. */
int wg_word_list_count (const WgWordList *self);

/* Sets the not-a-word refusal that names each of @words, and returns FALSE. */
gboolean wg_word_list_refuse (const WgWordList *self, const char *const *words, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgWordList, wg_word_list_unref)
