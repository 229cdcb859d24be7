/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

/* The word checker: which lists hold a word, what it means, and the two-letter words. */

typedef struct
{
  char *list;
  gboolean holds;
} WgVerdict;

typedef struct
{
  char *title;
  GStrv words;
} WgWordGroup;

typedef struct
{
  WgDefinition *definition; /* NULL, with no verdicts, if no word was given */
  char *summary;            /* the verdicts as a sentence or two */
  GArray *verdicts;         /* WgVerdict */
  GArray *two_letter_words; /* WgWordGroup */
} WgWordCheck;

typedef struct
{
  const WgLanguage *language;
  const char *text;
  WgMatch *match;         /* the game that the asker is at; may be NULL */
  gboolean has_own_lists; /* the user's lists and house words count too */
} WgCheckRequest;

/* Why words that have not been played may not be looked up during @match, or NULL if they may.
 * @match may be NULL. */
const char *wg_checker_get_objection (WgMatch *match);

/* In a thread, as a user's list may be slow to open. It fails with the objection, if any. */
void wg_checker_check (const WgCheckRequest *request,
                       gpointer source_object,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
WgWordCheck *wg_checker_check_finish (GAsyncResult *result, GError **error);
void wg_word_check_free (WgWordCheck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgWordCheck, wg_word_check_free)
