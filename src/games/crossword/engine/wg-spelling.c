/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-spelling.h"

static void
collect (const WgWordList *words,
         gboolean family,
         const WgEdge *from,
         WgSpelling word,
         GArray *spellings)
{
  if (wg_word_list_accepts (words, from, word.length)
      && !(family && (from->flags & WG_EDGE_BLOCKED)))
    g_array_append_val (spellings, word);
  if (from->children == 0 || word.length == words->max_length)
    return;

  word.length++;
  for (const WgEdge *edge = &words->graph->edges[from->children];; edge++)
    {
      word.letters[word.length - 1] = edge->letter;
      collect (words, family, edge, word, spellings);
      if (edge->flags & WG_EDGE_LAST)
        break;
    }
}

GArray *
wg_spellings_new (const WgWordList *words, gboolean family)
{
  GArray *spellings = g_array_new (FALSE, FALSE, sizeof (WgSpelling));

  collect (words, family, words->graph->edges, (WgSpelling){ 0 }, spellings);
  return spellings;
}
