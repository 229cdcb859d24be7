/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-graph.h"

#include "wg-error.h"

#include <glib/gi18n.h>

/* Graphs are made by the build for its own machine, so the byte order is the native one. */
#define GRAPH_MAGIC 0x31474757

typedef struct
{
  guint32 magic;
  guint32 n_edges;
} Header;

WgWordGraph *
wg_word_graph_new (GBytes *edges)
{
  WgWordGraph *self = g_new0 (WgWordGraph, 1);
  gsize size = 0;

  self->storage = edges;
  self->edges = g_bytes_get_data (edges, &size);
  self->n_edges = size / sizeof (WgEdge);
  return self;
}

WgWordGraph *
wg_word_graph_map (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) bytes = NULL;
  const Header *header;
  gsize size = 0;

  if (file == NULL)
    return NULL;

  bytes = g_mapped_file_get_bytes (file);
  header = g_bytes_get_data (bytes, &size);
  if (size <= sizeof *header || header->magic != GRAPH_MAGIC
      || size != sizeof *header + header->n_edges * sizeof (WgEdge))
    {
      g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
                   _ ("The word list %s is damaged. Install WordGrid again."), path);
      return NULL;
    }
  return wg_word_graph_new (g_bytes_new_from_bytes (bytes, sizeof *header, size - sizeof *header));
}

gboolean
wg_word_graph_save (const WgWordGraph *self, const char *path, GError **error)
{
  Header header = { GRAPH_MAGIC, self->n_edges };
  g_autoptr (GString) contents = g_string_new_len ((const char *) &header, sizeof header);

  g_string_append_len (contents, (const char *) self->edges,
                       (gssize) g_bytes_get_size (self->storage));
  return g_file_set_contents (path, contents->str, (gssize) contents->len, error);
}

void
wg_word_graph_free (WgWordGraph *self)
{
  g_bytes_unref (self->storage);
  g_free (self);
}

const WgEdge *
wg_word_graph_find (const WgWordGraph *self, const WgLetter *letters, int length)
{
  const WgEdge *edge = self->edges;

  for (int i = 0; i < length && edge != NULL; i++)
    edge = wg_word_graph_follow (self, edge, letters[i]);
  return edge;
}

/* Walks keep their letters in buffers of the longest word's size. */
static gboolean
is_shallow (const WgWordGraph *self)
{
  /* Of the longest walk that begins with this edge or a later sibling. */
  guint8 *lengths = g_new0 (guint8, self->n_edges);
  int longest = 0;

  for (guint32 last = 1, first = 1; last < self->n_edges && longest <= WG_MAX_WORD_LENGTH; last++)
    if (self->edges[last].flags & WG_EDGE_LAST)
      {
        longest = 0;
        for (guint32 i = last; i >= first; i--)
          lengths[i] = longest = MAX (longest, 1 + lengths[self->edges[i].children]);
        first = last + 1;
      }
  g_free (lengths);
  return longest <= WG_MAX_WORD_LENGTH;
}

gboolean
wg_word_graph_is_sound (const WgWordGraph *self, int n_letters)
{
  if (self->n_edges == 0 || self->edges[0].children >= self->n_edges
      || self->edges[0].letter >= n_letters || self->edges[0].tier != WG_TIER_NONE
      || !(self->edges[self->n_edges - 1].flags & WG_EDGE_LAST))
    return FALSE;

  for (guint32 i = 1, run = 1; i < self->n_edges; i++)
    {
      const WgEdge *edge = &self->edges[i];

      /* Children lie before their parents, so no walk goes round in a circle. */
      if (edge->children >= run || edge->letter >= n_letters || edge->tier > WG_TIER_NONE
          || (i > run && edge->letter <= edge[-1].letter))
        return FALSE;
      if (edge->flags & WG_EDGE_LAST)
        run = i + 1;
    }
  return is_shallow (self);
}
