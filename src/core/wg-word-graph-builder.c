/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-graph-builder.h"

#include <string.h>

typedef struct
{
  WgLetter letters[WG_MAX_WORD_LENGTH];
  guint8 length;
  guint8 tier;
  guint8 flags;
} Word;

struct _WgWordGraphBuilder
{
  GArray *words;
  const WgWordGraph *model;
  GArray *edges;
  GArray *open_edges;     /* a stack of the sibling runs still being built */
  GHashTable *known_runs; /* GBytes of siblings → their index in edges */
};

WgWordGraphBuilder *
wg_word_graph_builder_new (void)
{
  WgWordGraphBuilder *self = g_new0 (WgWordGraphBuilder, 1);

  self->words = g_array_new (FALSE, FALSE, sizeof (Word));
  self->edges = g_array_new (FALSE, TRUE, sizeof (WgEdge));
  self->open_edges = g_array_new (FALSE, FALSE, sizeof (WgEdge));
  self->known_runs =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  return self;
}

void
wg_word_graph_builder_free (WgWordGraphBuilder *self)
{
  g_array_unref (self->words);
  g_array_unref (self->edges);
  g_array_unref (self->open_edges);
  g_hash_table_unref (self->known_runs);
  g_free (self);
}

void
wg_word_graph_builder_add (WgWordGraphBuilder *self,
                           const WgLetter *letters,
                           int length,
                           WgTier tier,
                           gboolean blocked)
{
  Word word = { .length = length, .tier = tier, .flags = blocked ? WG_EDGE_BLOCKED : 0 };

  g_return_if_fail (length > 0 && length <= WG_MAX_WORD_LENGTH);

  memcpy (word.letters, letters, length * sizeof *letters);
  g_array_append_val (self->words, word);
}

void
wg_word_graph_builder_block_as (WgWordGraphBuilder *self, const WgWordGraph *model)
{
  self->model = model;
}

static int
get_key (const Word *word, int depth)
{
  return depth < word->length ? word->letters[depth] : -1;
}

static void
swap (Word *a, Word *b)
{
  Word kept = *a;

  *a = *b;
  *b = kept;
}

/* Bentley and Sedgewick's multikey quicksort, which never looks at a shared prefix again. */
static void
sort_words (Word *word, Word *end, int depth)
{
  while (end - word > 1)
    {
      int pivot = get_key (word + (end - word) / 2, depth);
      Word *equal = word, *greater = end;

      for (Word *next = word; next < greater;)
        if (get_key (next, depth) < pivot)
          swap (equal++, next++);
        else if (get_key (next, depth) > pivot)
          swap (next, --greater);
        else
          next++;
      sort_words (word, equal, depth);
      if (pivot >= 0)
        sort_words (equal, greater, depth + 1);
      word = greater;
    }
}

/* Moves the siblings from @start off the stack, reusing an equal run if there is one. */
static guint32
close_run (WgWordGraphBuilder *self, guint start)
{
  guint count = self->open_edges->len - start;
  WgEdge *run = &g_array_index (self->open_edges, WgEdge, start);
  g_autoptr (GBytes) key = NULL;
  guint32 *index;

  run[count - 1].flags |= WG_EDGE_LAST;
  key = g_bytes_new (run, count * sizeof *run);
  index = g_hash_table_lookup (self->known_runs, key);
  if (index == NULL)
    {
      index = g_new (guint32, 1);
      *index = self->edges->len;
      g_array_append_vals (self->edges, run, count);
      g_hash_table_insert (self->known_runs, g_steal_pointer (&key), index);
    }
  g_array_set_size (self->open_edges, start);
  return *index;
}

/* The sorted words from @word to @end share their first @depth letters and are longer.
 * Those letters end on @in_model, which may be NULL. */
static guint32
build_children (WgWordGraphBuilder *self,
                const Word *word,
                const Word *end,
                int depth,
                const WgEdge *in_model)
{
  guint start = self->open_edges->len;

  if (word == end)
    return 0;

  while (word < end)
    {
      WgEdge edge = { .letter = word->letters[depth], .tier = WG_TIER_NONE };
      const WgEdge *twin =
          in_model != NULL ? wg_word_graph_follow (self->model, in_model, edge.letter) : NULL;
      const Word *longer;

      for (; word < end && word->letters[depth] == edge.letter && word->length == depth + 1; word++)
        {
          edge.tier = MIN (edge.tier, word->tier);
          edge.flags |= word->flags | (twin != NULL ? twin->flags & WG_EDGE_BLOCKED : 0);
        }
      longer = word;
      while (word < end && word->letters[depth] == edge.letter)
        word++;
      edge.children = build_children (self, longer, word, depth + 1, twin);
      g_array_append_val (self->open_edges, edge);
    }
  return close_run (self, start);
}

WgWordGraph *
wg_word_graph_builder_finish (WgWordGraphBuilder *self)
{
  WgEdge root = { .tier = WG_TIER_NONE, .flags = WG_EDGE_LAST };

  g_array_set_size (self->edges, 1);
  if (self->words->len > 0)
    {
      Word *words = &g_array_index (self->words, Word, 0);

      sort_words (words, words + self->words->len, 0);
      root.children = build_children (self, words, words + self->words->len, 0,
                                      self->model != NULL ? self->model->edges : NULL);
    }
  g_array_index (self->edges, WgEdge, 0) = root;
  return wg_word_graph_new (g_bytes_new (self->edges->data, self->edges->len * sizeof (WgEdge)));
}
