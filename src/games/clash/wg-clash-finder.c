/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-finder.h"

#include "wg-text.h"

#include <string.h>

#define KEY_BITS 6

typedef struct
{
  WgLetter letters[WG_CLASH_TILE_LETTERS];
  int n_letters;
  WgCells followers;
  /* A grid has few tiles however large the alphabet, so a whole word fits in one key. */
  guint8 key_digit;
} Tile;

typedef struct
{
  const WgClashGrid *grid;
  const WgWordList *words;
  Tile tiles[WG_CLASH_MAX_CELLS];
  WgClashFind find;
  WgClashFindFunc func;
  gpointer user_data;
} Search;

static inline const WgEdge *
follow_tile (const WgWordGraph *graph, const WgEdge *from, const Tile *tile)
{
  const WgEdge *edge = wg_word_graph_follow (graph, from, tile->letters[0]);

  for (int i = 1; i < tile->n_letters && edge != NULL; i++)
    edge = wg_word_graph_follow (graph, edge, tile->letters[i]);
  return edge;
}

static gboolean
extend (Search *search,
        const WgEdge *from,
        WgCells candidates,
        WgCells visited,
        guint64 key,
        int length)
{
  WgClashFind *find = &search->find;

  while (candidates != 0)
    {
      int cell = wg_cells_pop (&candidates);
      const Tile *tile = &search->tiles[cell];
      const WgEdge *edge = follow_tile (search->words->graph, from, tile);
      WgCells cells = visited | WG_CELL (cell);
      guint64 word_key = key << KEY_BITS | tile->key_digit;

      if (edge == NULL)
        continue;
      find->path.cells[length - 1] = cell;
      if (length >= search->grid->shortest_word
          && wg_word_list_accepts (search->words, edge, length))
        {
          find->path.length = length;
          find->cells = cells;
          find->word_key = word_key;
          find->tier = edge->tier;
          find->is_blocked = (edge->flags & WG_EDGE_BLOCKED) != 0;
          if (!search->func (find, search->user_data))
            return FALSE;
        }
      if (length < WG_CLASH_MAX_WORD && edge->children != 0
          && !extend (search, edge, tile->followers & ~cells, cells, word_key, length + 1))
        return FALSE;
    }
  return TRUE;
}

/* 0 if @grid lacks the tile that is the first @size bytes of @text. */
static int
get_key_digit (const WgClashGrid *grid, const char *text, gsize size)
{
  for (int cell = 0; cell < grid->n_cells; cell++)
    if (strncmp (grid->tiles[cell], text, size) == 0 && grid->tiles[cell][size] == '\0')
      return cell + 1;
  return 0;
}

void
wg_clash_find_words (const WgClashGrid *grid,
                     const WgWordList *words,
                     WgClashFindFunc func,
                     gpointer user_data)
{
  Search search = { .grid = grid, .words = words, .func = func, .user_data = user_data };

  for (int cell = 0; cell < grid->n_cells; cell++)
    {
      const char *text = grid->tiles[cell];
      Tile *tile = &search.tiles[cell];

      tile->n_letters =
          wg_alphabet_spell (words->alphabet, text, tile->letters, WG_CLASH_TILE_LETTERS);
      g_return_if_fail (tile->n_letters > 0);
      tile->followers = wg_text_ends_in_virama (text) ? 0 : grid->touching[cell];
      tile->key_digit = get_key_digit (grid, text, strlen (text));
    }
  extend (&search, words->graph->edges, grid->all, 0, 0, 1);
}

guint64
wg_clash_get_word_key (const WgClashGrid *grid, const char *word)
{
  guint64 key = 0;

  if (wg_text_count_tiles (word) > WG_CLASH_MAX_WORD)
    return 0;
  for (const char *p = word; *p != '\0'; p = wg_text_next_tile (p))
    {
      int digit = get_key_digit (grid, p, wg_text_next_tile (p) - p);

      if (digit == 0)
        return 0;
      key = key << KEY_BITS | digit;
    }
  return key;
}
