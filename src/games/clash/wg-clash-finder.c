/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-finder.h"

#define KEY_BITS 6

typedef struct
{
  const WgClashGrid *grid;
  const WgWordList *words;
  WgLetter letters[WG_CLASH_MAX_CELLS];
  /* A grid has few letters however large the alphabet, so a whole word fits in one key. */
  guint8 key_digits[WG_CLASH_MAX_CELLS];
  WgClashFind find;
  WgClashFindFunc func;
  gpointer user_data;
} Search;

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
      const WgEdge *edge = wg_word_graph_follow (search->words->graph, from, search->letters[cell]);
      WgCells cells = visited | WG_CELL (cell);
      guint64 word_key = key << KEY_BITS | search->key_digits[cell];

      if (edge == NULL)
        continue;
      find->path.cells[length - 1] = cell;
      if (length >= WG_CLASH_MIN_WORD && wg_word_list_accepts (search->words, edge, length))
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
          && !extend (search, edge, search->grid->touching[cell] & ~cells, cells, word_key,
                      length + 1))
        return FALSE;
    }
  return TRUE;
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
      int first = 0;

      search.letters[cell] = wg_alphabet_find (words->alphabet, grid->tiles[cell]);
      while (search.letters[first] != search.letters[cell])
        first++;
      search.key_digits[cell] = first + 1;
    }
  extend (&search, words->graph->edges, grid->all, 0, 0, 1);
}

guint64
wg_clash_get_word_key (const WgClashGrid *grid, const WgAlphabet *alphabet, const char *word)
{
  WgLetter letters[WG_CLASH_MAX_WORD];
  int length = wg_alphabet_spell (alphabet, word, letters, WG_CLASH_MAX_WORD);
  guint64 key = 0;

  for (int i = 0; i < length; i++)
    {
      const char *text = wg_alphabet_get_text (alphabet, letters[i]);
      int first = 0;

      while (first < grid->n_cells && !g_str_equal (grid->tiles[first], text))
        first++;
      if (first == grid->n_cells)
        return 0;
      key = key << KEY_BITS | (first + 1);
    }
  return key;
}
