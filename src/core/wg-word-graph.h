/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-alphabet.h"

#define WG_MIN_WORD_LENGTH 2
#define WG_MAX_WORD_LENGTH 15

/* The first list that holds a word. Each list contains those before it. */
typedef enum
{
  WG_TIER_CORE, /* the best-known part of Easy, or all of a user's list */
  WG_TIER_EASY,
  WG_TIER_NORMAL,
  WG_TIER_HARD,
  WG_TIER_NONE,
} WgTier;

typedef enum
{
  WG_EDGE_LAST = 1 << 0,    /* no sibling follows */
  WG_EDGE_BLOCKED = 1 << 1, /* bots and hints never play the word that ends here */
} WgEdgeFlags;

/* Siblings are adjacent and in alphabet order, and equal tails are shared. */
typedef struct
{
  guint32 children; /* index of the first, or 0 */
  WgLetter letter;
  guint8 tier; /* of the word that ends here, or WG_TIER_NONE */
  guint8 flags;
} WgEdge;

/* All the words of one language. Immutable, so any thread may use it. */
typedef struct
{
  const WgEdge *edges; /* edges[0] is the root: only its children mean anything */
  guint32 n_edges;
  GBytes *storage;
} WgWordGraph;

/* Takes @edges, an array of WgEdge. */
WgWordGraph *wg_word_graph_new (GBytes *edges);
/* Maps a file written by wg_word_graph_save(); nothing is parsed. */
WgWordGraph *wg_word_graph_map (const char *path, GError **error);
gboolean wg_word_graph_save (const WgWordGraph *self, const char *path, GError **error);
void wg_word_graph_free (WgWordGraph *self);

/* The edge for @letter after @from, or NULL. */
static inline const WgEdge *
wg_word_graph_follow (const WgWordGraph *self, const WgEdge *from, WgLetter letter)
{
  const WgEdge *edge = &self->edges[from->children];

  if (from->children == 0)
    return NULL;
  while (edge->letter < letter && !(edge->flags & WG_EDGE_LAST))
    edge++;
  return edge->letter == letter ? edge : NULL;
}

/* Whether the edges, wherever they came from, are as the builder makes them and safe to walk. */
gboolean wg_word_graph_is_sound (const WgWordGraph *self, int n_letters);

/* The edge that @letters end on, or NULL. */
const WgEdge *wg_word_graph_find (const WgWordGraph *self, const WgLetter *letters, int length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgWordGraph, wg_word_graph_free)
