/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"

#define WG_MAX_SENSES 3

typedef struct
{
  char *label; /* translated: "noun", "goose, noun" for GEESE, or "noun, model-written" */
  char *gloss;
} WgSense;

/* What a word means. Immutable and atomically counted. */
typedef struct
{
  const WgLanguage *language;
  char *word;
  WgSense senses[WG_MAX_SENSES]; /* the most familiar first */
  int n_senses;
  char *footnote;     /* the dictionaries' names, or why there are no senses; may be NULL */
  gboolean is_vulgar; /* to be shown only to someone who asks */
} WgDefinition;

/* Never NULL. The first call maps the language's files, so only what is looked up is read.
 * @text is anything that a person typed. Any thread may call this. */
WgDefinition *wg_definition_look_up (const WgLanguage *language, const char *text);
WgDefinition *wg_definition_ref (WgDefinition *self);
void wg_definition_unref (WgDefinition *self);

/* Adds the word and at most @n_senses as sentences, or why it has none. */
void wg_definition_say (const WgDefinition *self, int n_senses, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgDefinition, wg_definition_unref)
