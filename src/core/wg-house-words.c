/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-words.h"

#include "wg-error.h"
#include "wg-text.h"
#include "wg-word-import.h"

#include <glib/gi18n.h>

WgHouseWords *
wg_house_words_new (const WgLanguage *language)
{
  WgHouseWords *self = g_new0 (WgHouseWords, 1);

  self->language = language;
  for (int rule = 0; rule < WG_HOUSE_NEITHER; rule++)
    self->words[rule] = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return self;
}

WgHouseWords *
wg_house_words_copy (const WgHouseWords *self)
{
  WgHouseWords *copy = wg_house_words_new (self->language);

  copy->is_off = self->is_off;
  for (int rule = 0; rule < WG_HOUSE_NEITHER; rule++)
    for (guint i = 0; i < self->words[rule]->len; i++)
      g_ptr_array_add (copy->words[rule], g_strdup (self->words[rule]->pdata[i]));
  return copy;
}

void
wg_house_words_free (WgHouseWords *self)
{
  for (int rule = 0; rule < WG_HOUSE_NEITHER; rule++)
    g_ptr_array_unref (self->words[rule]);
  g_free (self);
}

int
wg_house_words_count (const WgHouseWords *self)
{
  return (int) (self->words[WG_HOUSE_ADDED]->len + self->words[WG_HOUSE_BANNED]->len);
}

char *
wg_house_words_join (const WgHouseWords *self, WgHouseRule rule)
{
  return self->words[rule]->len > 0 ? g_strjoinv (" ", (char **) self->words[rule]->pdata) : NULL;
}

static gboolean
comes_after (const WgAlphabet *alphabet, const char *word, const WgLetter *other, int other_length)
{
  WgLetter letters[WG_MAX_WORD_LENGTH];
  int length = wg_alphabet_spell (alphabet, word, letters, WG_MAX_WORD_LENGTH);

  for (int i = 0; i < length && i < other_length; i++)
    if (letters[i] != other[i])
      return letters[i] > other[i];
  return length > other_length;
}

static gboolean
reject (const WgHouseWords *self, const char *entry, WgFlaw flaw, GError **error)
{
  g_autofree char *excerpt = wg_text_excerpt (entry);

  if (flaw != WG_FLAW_FOREIGN)
    return wg_invalid (error, _ ("“%s” is not 2 to 15 letters long."), excerpt);
  /* Translators: what was typed, and a language such as English. */
  return wg_invalid (error, _ ("“%s” has a character that is not in the alphabet of %s."), excerpt,
                     wg_language_get_name (self->language));
}

static gboolean
set_word (WgHouseWords *self, const char *entry, WgHouseRule rule, GError **error)
{
  const WgAlphabet *alphabet = wg_language_get_alphabet (self->language);
  WgLetter letters[WG_MAX_WORD_LENGTH];
  WgFlaw flaw = WG_FLAW_FOREIGN;
  int length = wg_word_import_spell (alphabet, entry, letters, &flaw);
  g_autofree char *word = wg_alphabet_join (alphabet, letters, length);
  guint index = 0;

  if (length == 0)
    return reject (self, entry, flaw, error);
  for (int earlier = 0; earlier < WG_HOUSE_NEITHER; earlier++)
    if (g_ptr_array_find_with_equal_func (self->words[earlier], word, g_str_equal, &index))
      g_ptr_array_remove_index (self->words[earlier], index);
  if (rule == WG_HOUSE_NEITHER)
    return TRUE;
  if (wg_house_words_count (self) == WG_MAX_HOUSE_WORDS)
    {
      g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE,
                   _ ("A language can have at most %d house words."), WG_MAX_HOUSE_WORDS);
      return FALSE;
    }

  index = self->words[rule]->len;
  while (index > 0 && comes_after (alphabet, self->words[rule]->pdata[index - 1], letters, length))
    index--;
  g_ptr_array_insert (self->words[rule], (int) index, g_steal_pointer (&word));
  return TRUE;
}

gboolean
wg_house_words_set (WgHouseWords *self, const char *text, WgHouseRule rule, GError **error)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), ",;", ' ');
  g_auto (GStrv) entries = wg_text_split (spaced);

  for (int i = 0; entries[i] != NULL; i++)
    if (!set_word (self, entries[i], rule, error))
      return FALSE;
  return TRUE;
}

/* Other words may share the siblings at @run, so a changed copy of them goes at the end of @edges.
 * Returns where. */
static guint32
copy_with_word (GArray *edges, guint32 run, const WgLetter *letters, int length, WgTier tier)
{
  g_autoptr (GArray) siblings = g_array_new (FALSE, FALSE, sizeof (WgEdge));
  guint place = 0;
  WgEdge *changed;

  for (gboolean is_last = run == 0; !is_last; run++)
    {
      WgEdge edge = g_array_index (edges, WgEdge, run);

      is_last = edge.flags & WG_EDGE_LAST;
      edge.flags &= ~WG_EDGE_LAST;
      place += edge.letter < *letters;
      g_array_append_val (siblings, edge);
    }
  if (place == siblings->len || g_array_index (siblings, WgEdge, place).letter != *letters)
    g_array_insert_vals (siblings, place, &(WgEdge){ .letter = *letters, .tier = WG_TIER_NONE }, 1);
  g_array_index (siblings, WgEdge, siblings->len - 1).flags |= WG_EDGE_LAST;

  changed = &g_array_index (siblings, WgEdge, place);
  if (length == 1)
    changed->tier = tier;
  else
    changed->children = copy_with_word (edges, changed->children, letters + 1, length - 1, tier);
  g_array_append_vals (edges, siblings->data, siblings->len);
  return edges->len - siblings->len;
}

WgWordList *
wg_house_words_apply (const WgHouseWords *self, WgWordList *words)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (WgEdge));

  if (self->is_off || wg_house_words_count (self) == 0)
    return wg_word_list_ref (words);

  g_array_append_vals (edges, words->graph->edges, words->graph->n_edges);
  for (int rule = 0; rule < WG_HOUSE_NEITHER; rule++)
    for (guint i = 0; i < self->words[rule]->len; i++)
      {
        const char *word = self->words[rule]->pdata[i];
        WgLetter letters[WG_MAX_WORD_LENGTH];
        int length = wg_alphabet_spell (words->alphabet, word, letters, WG_MAX_WORD_LENGTH);
        guint32 first = g_array_index (edges, WgEdge, 0).children;

        if (length <= 0 || wg_word_list_contains (words, word) == (rule == WG_HOUSE_ADDED))
          continue;
        /* Every list holds Easy. The core, which grids are measured by, gains nothing. */
        first = copy_with_word (edges, first, letters, length,
                                rule == WG_HOUSE_ADDED ? WG_TIER_EASY : WG_TIER_NONE);
        g_array_index (edges, WgEdge, 0).children = first;
      }

  if (edges->len == words->graph->n_edges)
    return wg_word_list_ref (words);
  return wg_word_list_new_like (
      words, wg_word_graph_new (g_bytes_new (edges->data, edges->len * sizeof (WgEdge))));
}
