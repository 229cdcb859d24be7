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
  Word *words; /* a GArray would double in size, and these may be over 100 MB */
  gsize n_words;
  gsize word_room;
  const WgWordGraph *model;
  WgEdge *edges; /* they never move */
  guint32 n_edges;
  gboolean is_full;
  GArray *open_edges;     /* a stack of the sibling runs still being built */
  GHashTable *known_runs; /* the first edge of each */
};

static guint64
pack_edge (const WgEdge *edge)
{
  return (guint64) edge->children << 32 | (guint32) edge->letter << 16 | edge->tier << 8
         | edge->flags;
}

static guint
hash_run (gconstpointer run)
{
  guint64 hash = 0;

  for (const WgEdge *edge = run;; edge++)
    {
      hash = (hash ^ hash >> 32 ^ pack_edge (edge)) * 0x9E3779B97F4A7C15;
      if (edge->flags & WG_EDGE_LAST)
        return hash >> 32;
    }
}

static gboolean
are_runs_equal (gconstpointer first, gconstpointer second)
{
  for (const WgEdge *a = first, *b = second; pack_edge (a) == pack_edge (b); a++, b++)
    if (a->flags & WG_EDGE_LAST)
      return TRUE;
  return FALSE;
}

WgWordGraphBuilder *
wg_word_graph_builder_new (void)
{
  WgWordGraphBuilder *self = g_new0 (WgWordGraphBuilder, 1);

  self->open_edges = g_array_new (FALSE, FALSE, sizeof (WgEdge));
  self->known_runs = g_hash_table_new (hash_run, are_runs_equal);
  return self;
}

void
wg_word_graph_builder_free (WgWordGraphBuilder *self)
{
  g_free (self->words);
  g_free (self->edges);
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
  if (self->n_words == self->word_room)
    {
      self->word_room += self->word_room / 8 + 64;
      self->words = g_renew (Word, self->words, self->word_room);
    }
  self->words[self->n_words++] = word;
}

void
wg_word_graph_builder_block_as (WgWordGraphBuilder *self, const WgWordGraph *model)
{
  self->model = model;
}

static void
swap (Word *a, Word *b)
{
  Word kept = *a;

  *a = *b;
  *b = kept;
}

/* By one letter only: a three-way quicksort. */
static void
sort_words (Word *word, Word *end, int depth)
{
  while (end - word > 1)
    {
      WgLetter pivot = word[(end - word) / 2].letters[depth];
      Word *equal = word, *greater = end;

      for (Word *next = word; next < greater;)
        if (next->letters[depth] < pivot)
          swap (equal++, next++);
        else if (next->letters[depth] > pivot)
          swap (next, --greater);
        else
          next++;
      sort_words (word, equal, depth);
      word = greater;
    }
}

/* Moves the siblings from @start off the stack, reusing an equal run if there is one. */
static guint32
close_run (WgWordGraphBuilder *self, guint start)
{
  guint count = self->open_edges->len - start;
  WgEdge *run = &g_array_index (self->open_edges, WgEdge, start);
  WgEdge *known;

  run[count - 1].flags |= WG_EDGE_LAST;
  known = g_hash_table_lookup (self->known_runs, run);
  self->is_full |= known == NULL && self->n_edges + count > WG_MAX_GRAPH_EDGES;
  if (known == NULL && !self->is_full)
    {
      known = memcpy (self->edges + self->n_edges, run, count * sizeof *run);
      self->n_edges += count;
      g_hash_table_add (self->known_runs, known);
    }
  g_array_set_size (self->open_edges, start);
  return known != NULL ? known - self->edges : 0;
}

/* The words from @word to @end share their first @depth letters and are longer. Those letters end
 * on @in_model, which may be NULL. Sorting goes along, so that too large a graph shows early. */
static guint32
build_children (WgWordGraphBuilder *self, Word *word, Word *end, int depth, const WgEdge *in_model)
{
  guint start = self->open_edges->len;

  if (word == end || self->is_full)
    return 0;

  sort_words (word, end, depth);
  while (word < end)
    {
      WgEdge edge = { .letter = word->letters[depth], .tier = WG_TIER_NONE };
      const WgEdge *twin =
          in_model != NULL ? wg_word_graph_follow (self->model, in_model, edge.letter) : NULL;
      Word *longer = word;

      for (; word < end && word->letters[depth] == edge.letter; word++)
        if (word->length == depth + 1)
          {
            edge.tier = MIN (edge.tier, word->tier);
            edge.flags |= word->flags | (twin != NULL ? twin->flags & WG_EDGE_BLOCKED : 0);
            swap (longer++, word);
          }
      edge.children = build_children (self, longer, word, depth + 1, twin);
      g_array_append_val (self->open_edges, edge);
    }
  return close_run (self, start);
}

WgWordGraph *
wg_word_graph_builder_finish (WgWordGraphBuilder *self)
{
  WgEdge root = { .tier = WG_TIER_NONE, .flags = WG_EDGE_LAST };

  self->edges = g_new (WgEdge, MIN (1 + self->n_words * WG_MAX_WORD_LENGTH, WG_MAX_GRAPH_EDGES));
  self->n_edges = 1;
  if (self->n_words > 0)
    root.children = build_children (self, self->words, self->words + self->n_words, 0,
                                    self->model != NULL ? self->model->edges : NULL);
  if (self->is_full)
    return NULL;
  self->edges[0] = root;
  return wg_word_graph_new (g_bytes_new (self->edges, self->n_edges * sizeof (WgEdge)));
}
