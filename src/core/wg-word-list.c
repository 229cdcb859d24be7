/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-list.h"

#include "wg-error.h"
#include "wg-paths.h"
#include "wg-text.h"
#include "wg-word-import.h"

#include <glib/gi18n.h>

/* The language says what it is. */
#define SHORTEST_IN_CLASH 0

static const struct
{
  const char *id;
  const char *name;
  WgTier tier;
  int min_length;
  int max_length;
} built_in[WG_N_BUILT_IN_LISTS] = {
  { "easy", NC_ ("word list", "Easy"), WG_TIER_EASY, WG_MIN_WORD_LENGTH, WG_MAX_WORD_LENGTH },
  { "normal", NC_ ("word list", "Normal"), WG_TIER_NORMAL, WG_MIN_WORD_LENGTH, WG_MAX_WORD_LENGTH },
  { "hard", NC_ ("word list", "Hard"), WG_TIER_HARD, WG_MIN_WORD_LENGTH, WG_MAX_WORD_LENGTH },
  { "clash", NC_ ("word list", "Clash"), WG_TIER_EASY, SHORTEST_IN_CLASH, 8 },
};

static int
find_built_in (const char *id)
{
  for (int i = 0; i < WG_N_BUILT_IN_LISTS; i++)
    if (g_strcmp0 (id, built_in[i].id) == 0)
      return i;
  return -1;
}

const char *
wg_word_list_get_built_in_id (int index)
{
  return built_in[index].id;
}

gboolean
wg_word_list_is_built_in_id (const char *id)
{
  return find_built_in (id) >= 0;
}

static WgWordGraph *
map_language (const WgLanguage *language, GError **error)
{
  g_autofree char *installed = g_strdup_printf ("wordgrid/words/%s.graph", language->id);
  g_autofree char *built = g_strdup_printf ("data/words/%s.graph", language->id);
  g_autofree char *path = wg_paths_find (installed, built);

  return wg_word_graph_map (path, error);
}

WgWordList *
wg_word_list_new (const WgLanguage *language, const WgAlphabet *alphabet, WgWordGraph *graph)
{
  WgWordList *self = g_atomic_rc_box_new0 (WgWordList);

  g_mutex_init (&self->lock);
  self->language = language;
  self->alphabet = alphabet;
  self->graph = graph;
  self->tier = WG_TIER_HARD;
  self->min_length = WG_MIN_WORD_LENGTH;
  self->max_length = WG_MAX_WORD_LENGTH;
  return self;
}

static WgWordList *
new_built_in (const WgLanguage *language, int index, GError **error)
{
  WgWordGraph *graph = map_language (language, error);
  WgWordList *self;

  if (graph == NULL)
    return NULL;

  self = wg_word_list_new (language, wg_language_get_alphabet (language), graph);
  self->id = built_in[index].id;
  self->tier = built_in[index].tier;
  self->min_length = built_in[index].min_length != SHORTEST_IN_CLASH ? built_in[index].min_length
                                                                     : language->shortest_word;
  self->max_length = built_in[index].max_length;
  return self;
}

WgWordList *
wg_word_list_open (const WgLanguage *language, const char *id, GError **error)
{
  /* They are never closed, so that what is derived from one is made once for all games. */
  static GSList *opened;
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  int index = find_built_in (id);
  WgWordList *self;

  if (index < 0)
    {
      g_autofree char *excerpt = wg_text_excerpt (id);

      g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
                   _ ("There is no word list “%s”. Choose easy, normal, hard or clash."), excerpt);
      return NULL;
    }
  for (const GSList *link = opened; link != NULL; link = link->next)
    {
      self = link->data;
      if (self->language == language && self->id == built_in[index].id)
        return wg_word_list_ref (self);
    }

  self = new_built_in (language, index, error);
  if (self != NULL)
    opened = g_slist_prepend (opened, wg_word_list_ref (self));
  return self;
}

WgWordList *
wg_word_list_load (const WgLanguage *language, const char *path, GError **error)
{
  WgWordList *self = wg_word_import (language, path, NULL, error);
  g_autofree char *name = wg_text_printable (path, G_MAXINT);

  if (self == NULL)
    g_prefix_error (error, _ ("The word list “%s” cannot be used. "), name);
  return self;
}

WgWordList *
wg_word_list_new_like (const WgWordList *model, WgWordGraph *graph)
{
  WgWordList *self = wg_word_list_new (model->language, model->alphabet, graph);

  self->id = model->id;
  self->tier = model->tier;
  self->min_length = model->min_length;
  self->max_length = model->max_length;
  return self;
}

WgWordList *
wg_word_list_allow (WgWordList *self, const char *const *words)
{
  WgWordList *wider =
      wg_word_list_new_like (self, wg_word_graph_new (g_bytes_ref (self->graph->storage)));
  g_autoptr (GStrvBuilder) allowed = g_strv_builder_new ();

  if (self->allowed != NULL)
    g_strv_builder_addv (allowed, (const char **) self->allowed);
  g_strv_builder_addv (allowed, (const char **) words);
  wider->allowed = g_strv_builder_end (allowed);
  wider->base = wg_word_list_ref (self->base != NULL ? self->base : self);
  return wider;
}

WgWordList *
wg_word_list_ref (WgWordList *self)
{
  return g_atomic_rc_box_acquire (self);
}

typedef struct
{
  const WgDerivation *derivation;
  gpointer result;
} Derived;

gconstpointer
wg_word_list_derive (const WgWordList *list, const WgDerivation *derivation)
{
  WgWordList *self = list->base != NULL ? list->base : (WgWordList *) list;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Derived *derived;

  for (const GSList *link = self->derived; link != NULL; link = link->next)
    {
      derived = link->data;
      if (derived->derivation == derivation)
        return derived->result;
    }

  derived = g_new (Derived, 1);
  *derived = (Derived){ derivation, derivation->make (self, derivation->argument) };
  self->derived = g_slist_prepend (self->derived, derived);
  return derived->result;
}

static void
free_derived (gpointer data)
{
  Derived *derived = data;

  derived->derivation->free (derived->result);
  g_free (derived);
}

static void
clear_list (gpointer data)
{
  WgWordList *self = data;

  g_slist_free_full (self->derived, free_derived);
  g_mutex_clear (&self->lock);
  wg_word_graph_free (self->graph);
  g_clear_pointer (&self->report, wg_word_report_free);
  g_clear_pointer (&self->base, wg_word_list_unref);
  g_strfreev (self->allowed);
}

void
wg_word_list_unref (WgWordList *self)
{
  g_atomic_rc_box_release_full (self, clear_list);
}

gboolean
wg_word_list_contains (const WgWordList *self, const char *word)
{
  WgLetter letters[WG_MAX_WORD_LENGTH];
  int length = wg_alphabet_spell (self->alphabet, word, letters, WG_MAX_WORD_LENGTH);

  if (self->allowed != NULL && g_strv_contains ((const char *const *) self->allowed, word))
    return TRUE;
  return length > 0
         && wg_word_list_accepts (self, wg_word_graph_find (self->graph, letters, length),
                                  wg_alphabet_count_tiles (self->alphabet, letters, length));
}

/* The tiles of a walk that goes one letter past @from, given those that it has there. */
static int
lengthen (const WgWordList *self, const WgEdge *from, int length)
{
  return length + !wg_alphabet_is_half (self->alphabet, from->letter);
}

static void
visit (const WgWordList *self,
       const WgEdge *from,
       int length,
       GString *word,
       WgWordFunc func,
       gpointer user_data)
{
  gsize prefix = word->len;

  if (wg_word_list_accepts (self, from, length))
    func (word->str, user_data);
  length = lengthen (self, from, length);
  if (from->children == 0 || length > self->max_length)
    return;

  for (const WgEdge *edge = &self->graph->edges[from->children];; edge++)
    {
      g_string_append (word, wg_alphabet_get_text (self->alphabet, edge->letter));
      visit (self, edge, length, word, func, user_data);
      g_string_truncate (word, prefix);
      if (edge->flags & WG_EDGE_LAST)
        break;
    }
}

void
wg_word_list_foreach (const WgWordList *self, WgWordFunc func, gpointer user_data)
{
  g_autoptr (GString) word = g_string_new (NULL);

  visit (self, self->graph->edges, 0, word, func, user_data);
}

static int
count_after (const WgWordList *self, const WgEdge *from, int length)
{
  int count = wg_word_list_accepts (self, from, length);

  length = lengthen (self, from, length);
  if (from->children != 0 && length <= self->max_length)
    for (const WgEdge *edge = &self->graph->edges[from->children];; edge++)
      {
        count += count_after (self, edge, length);
        if (edge->flags & WG_EDGE_LAST)
          break;
      }
  return count;
}

int
wg_word_list_count (const WgWordList *self)
{
  return count_after (self, self->graph->edges, 0);
}

const char *
wg_word_list_get_name (const WgWordList *self)
{
  int index = find_built_in (self->id);

  return index >= 0 ? g_dpgettext2 (NULL, "word list", built_in[index].name) : NULL;
}

gboolean
wg_word_list_refuse (const WgWordList *self, const char *const *words, GError **error)
{
  g_autofree char *joined = g_strjoinv (", ", (char **) words);
  guint count = g_strv_length ((char **) words);
  const char *name = wg_word_list_get_name (self);

  if (name == NULL)
    g_set_error (error, WG_REFUSAL, WG_REFUSAL_NOT_A_WORD,
                 ngettext ("%s is not in the word list.", "%s are not in the word list.", count),
                 joined);
  else
    g_set_error (
        error, WG_REFUSAL, WG_REFUSAL_NOT_A_WORD,
        /* Translators: one or more words, then Easy, Normal, Hard or Clash. */
        ngettext ("%s is not in the %s word list.", "%s are not in the %s word list.", count),
        joined, name);
  if (error != NULL)
    wg_refusal_set_words (*error, words);
  return FALSE;
}
