/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-import.h"

#include "wg-error.h"
#include "wg-paths.h"
#include "wg-text.h"
#include "wg-word-cache.h"
#include "wg-word-file.h"
#include "wg-word-graph-builder.h"

#include <glib/gi18n.h>

/* A smaller file is read about as fast as it would be looked up. */
#define SMALLEST_CACHED_FILE ((gsize) 500 * 1000)
/* Past this many letters an entry is simply too long, whatever is in it. */
#define LONGEST_EXAMINED 64

typedef struct
{
  const WgAlphabet *alphabet;
  WgWordGraphBuilder *builder;
  WgWordReport *report;
  int n_usable;
} Import;

int
wg_word_import_spell (const WgAlphabet *alphabet,
                      const char *entry,
                      WgLetter *letters,
                      WgFlaw *flaw)
{
  g_autofree char *word = wg_alphabet_fold (alphabet, entry);
  int length = wg_alphabet_spell (alphabet, word, letters, WG_MAX_WORD_LENGTH);
  WgLetter more[LONGEST_EXAMINED];

  if (wg_alphabet_count_tiles (alphabet, letters, length) >= WG_MIN_WORD_LENGTH)
    return length;
  if (length >= 0)
    *flaw = WG_FLAW_TOO_SHORT;
  else if (g_utf8_strlen (word, -1) > LONGEST_EXAMINED
           || wg_alphabet_spell (alphabet, word, more, LONGEST_EXAMINED) > 0)
    *flaw = WG_FLAW_TOO_LONG;
  else
    *flaw = WG_FLAW_FOREIGN;
  return 0;
}

static gboolean
loses_accents (const WgAlphabet *alphabet, const char *entry)
{
  g_autofree char *upper = g_str_is_ascii (entry) ? NULL : wg_text_upper (entry);
  WgLetter letters[WG_MAX_WORD_LENGTH];

  return upper != NULL && wg_alphabet_spell (alphabet, upper, letters, WG_MAX_WORD_LENGTH) < 0;
}

static void
take_entry (const char *entry, gpointer user_data)
{
  Import *import = user_data;
  WgLetter letters[WG_MAX_WORD_LENGTH];
  WgFlaw flaw = WG_FLAW_FOREIGN;
  int length = wg_word_import_spell (import->alphabet, entry, letters, &flaw);

  if (length == 0)
    {
      wg_word_report_add (import->report, flaw, entry);
      return;
    }
  if (loses_accents (import->alphabet, entry))
    wg_word_report_add (import->report, WG_FLAW_ACCENTED, entry);
  import->n_usable++;
  wg_word_graph_builder_add (import->builder, letters, length, WG_TIER_CORE, FALSE);
}

/* @model says which words are blocked. */
static WgWordList *
build (const WgWordList *model, GBytes *file, WgProgress *progress, GError **error)
{
  g_autoptr (WgWordGraphBuilder) builder = wg_word_graph_builder_new ();
  g_autoptr (WgWordReport) report = wg_word_report_new ();
  Import import = { model->alphabet, builder, report };
  WgWordGraph *graph;
  WgWordList *words;

  if (!wg_word_file_parse (file, model->language, report, take_entry, &import, progress, error))
    return NULL;
  if (import.n_usable == 0)
    {
      /* Translators: %s is a language, such as English. */
      g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
                   _ ("It has no words of 2 to 15 letters in the alphabet of %s."),
                   wg_language_get_name (model->language));
      return NULL;
    }

  wg_word_graph_builder_block_as (builder, model->graph);
  graph = wg_word_graph_builder_finish (builder);
  if (graph == NULL)
    {
      g_set_error (
          error, WG_ERROR, WG_ERROR_TOO_LARGE,
          _ ("Its words have too little in common. With shared beginnings and endings counted once, they have more than the limit of %d letters."),
          WG_MAX_GRAPH_EDGES);
      return NULL;
    }
  words = wg_word_list_new (model->language, model->alphabet, graph);
  report->n_taken = wg_word_list_count (words);
  report->n_repeated = import.n_usable - report->n_taken;
  words->report = g_steal_pointer (&report);
  return words;
}

static WgWordList *
find_or_build (const WgWordList *model, GBytes *file, WgProgress *progress, GError **error)
{
  g_autofree char *key = wg_word_cache_make_key (file, model->alphabet, model->graph);
  WgWordReport *report = NULL;
  WgWordGraph *graph = wg_word_cache_find (key, model->alphabet, &report);
  WgWordList *words = graph != NULL ? wg_word_list_new (model->language, model->alphabet, graph)
                                    : build (model, file, progress, error);

  if (graph != NULL)
    words->report = report;
  else if (words != NULL)
    wg_word_cache_keep (key, words->graph, words->report);
  return words;
}

WgWordList *
wg_word_import (const WgLanguage *language, const char *path, WgProgress *progress, GError **error)
{
  g_autoptr (WgWordList) model = wg_word_list_open (language, "hard", error);
  g_autoptr (GBytes) file =
      model != NULL ? wg_paths_read (path, WG_MAX_WORD_FILE_SIZE, error) : NULL;

  if (file == NULL)
    return NULL;
  return g_bytes_get_size (file) < SMALLEST_CACHED_FILE
             ? build (model, file, progress, error)
             : find_or_build (model, file, progress, error);
}

void
wg_word_import_prepare (const WgWordList *words, GBytes *file)
{
  g_autoptr (WgWordList) model = wg_word_list_open (words->language, "hard", NULL);
  g_autoptr (WgWordReport) report = wg_word_report_new ();
  g_autofree char *key = NULL;

  if (model == NULL || g_bytes_get_size (file) < SMALLEST_CACHED_FILE)
    return;
  key = wg_word_cache_make_key (file, model->alphabet, model->graph);
  report->n_taken = words->report->n_taken;
  wg_word_cache_keep (key, words->graph, report);
}
