/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-moves.h"

#include "wg-clash-finder.h"

#include <string.h>

#define MAX_BLOCKED_MOVES 1024

typedef struct
{
  guint64 word_key;
  WgClashMove move;
  guint8 path[WG_CLASH_MAX_WORD];
  gboolean is_barred;
} Entry;

/* Keeps every @stride-th entry offered, and doubles @stride whenever it fills up. */
typedef struct
{
  GArray *entries;
  guint limit;
  guint stride;
  guint n_offered;
} Sample;

typedef struct
{
  const WgClashGrid *grid;
  GHashTable *played; /* of word keys */
  gboolean family;
  WgBudget *budget;
  Sample playable;
  Sample barred; /* apart, so that sampling cannot leave the bot without a word */
} Collector;

static void
sample_add (Sample *self, const WgClashGrid *grid, const WgClashFind *find, gboolean is_barred)
{
  const guint8 *cells = find->path.cells;
  int length = find->path.length;
  int next_to_last = grid->shortest_word > 2 ? cells[length - 2] : WG_CLASH_NO_TILE;
  Entry entry = { find->word_key, .is_barred = is_barred };

  entry.move = (WgClashMove){
    .body = find->cells & ~(WG_CELL (next_to_last) | WG_CELL (cells[length - 1])),
    .next_to_last = next_to_last,
    .last = cells[length - 1],
    .length = length,
    .tier = find->tier,
  };
  memcpy (entry.path, cells, length);
  g_array_append_val (self->entries, entry);

  if (self->entries->len == self->limit)
    {
      for (guint i = 0; i < self->limit / 2; i++)
        g_array_index (self->entries, Entry, i) = g_array_index (self->entries, Entry, 2 * i);
      g_array_set_size (self->entries, self->limit / 2);
      self->stride *= 2;
    }
}

static gboolean
collect (const WgClashFind *find, gpointer user_data)
{
  Collector *collector = user_data;
  gboolean is_barred = collector->family && find->is_blocked;
  Sample *sample = is_barred ? &collector->barred : &collector->playable;

  if (!g_hash_table_contains (collector->played, &find->word_key)
      && (sample->n_offered++ & (sample->stride - 1)) == 0)
    sample_add (sample, collector->grid, find, is_barred);
  return wg_budget_spend (collector->budget, 1) || collector->playable.entries->len == 0;
}

static GHashTable *
list_played_keys (const WgClashPosition *position)
{
  GHashTable *keys = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < position->played->len; i++)
    {
      guint64 key = wg_clash_get_word_key (&position->grid, position->played->pdata[i]);

      g_hash_table_add (keys, g_memdup2 (&key, sizeof key));
    }
  return keys;
}

/* A longer word has a larger key. Entries that compare equal have the same effect on any board. */
static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  if (a->word_key != b->word_key)
    return a->word_key > b->word_key ? -1 : 1;
  if (a->move.body != b->move.body)
    return a->move.body < b->move.body ? -1 : 1;
  if (a->move.last != b->move.last)
    return a->move.last - b->move.last;
  return a->move.next_to_last - b->move.next_to_last;
}

static void
fill (WgClashMoves *self, GArray *entries)
{
  g_array_sort (entries, compare_entries);
  self->moves = g_new (WgClashMove, entries->len);
  self->paths = g_malloc_n (entries->len, sizeof *self->paths);
  self->bars = g_new (guint8, entries->len);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if (i > 0 && compare_entries (entry - 1, entry) == 0)
        continue;
      if (i == 0 || entry[-1].word_key != entry->word_key)
        self->bars[self->n_words++] = entry->is_barred ? WG_CLASH_BAR_BOT : 0;
      self->moves[self->n_moves] = entry->move;
      self->moves[self->n_moves].word = self->n_words - 1;
      memcpy (self->paths[self->n_moves++], entry->path, sizeof entry->path);
    }
}

WgClashMoves *
wg_clash_moves_new (const WgClashPosition *position,
                    const WgWordList *words,
                    gboolean family,
                    WgBudget *budget)
{
  const WgClashBoard *board = &position->board;
  g_autoptr (GHashTable) played = list_played_keys (position);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GArray) barred = g_array_new (FALSE, FALSE, sizeof (Entry));
  Collector collector = { &position->grid,
                          played,
                          family,
                          budget,
                          { entries, WG_CLASH_MAX_MOVES - MAX_BLOCKED_MOVES, 1 },
                          { barred, MAX_BLOCKED_MOVES, 1 } };
  WgClashMoves *self = g_new0 (WgClashMoves, 1);

  self->grid = &position->grid;
  self->root =
      (WgClashNode){ board->owned[board->turn], board->owned[!board->turn], board->passes };
  wg_clash_find_words (self->grid, words, collect, &collector);
  g_array_append_vals (entries, barred->data, barred->len);
  fill (self, entries);
  return self;
}

void
wg_clash_moves_free (WgClashMoves *self)
{
  g_free (self->moves);
  g_free (self->paths);
  g_free (self->bars);
  g_free (self);
}

WgClashPath
wg_clash_moves_get_path (const WgClashMoves *self, int move)
{
  WgClashPath path = { 0 };

  if (move != WG_CLASH_PASS)
    {
      path.length = self->moves[move].length;
      memcpy (path.cells, self->paths[move], path.length);
    }
  return path;
}

GArray *
wg_clash_moves_list_playable (const WgClashMoves *self, GRand *rand)
{
  GArray *list = g_array_sized_new (FALSE, FALSE, sizeof (int), self->n_moves + 1);

  for (int move = 0; move < self->n_moves; move++)
    if (!(self->bars[self->moves[move].word] & WG_CLASH_BAR_BOT))
      {
        int place = g_rand_int_range (rand, 0, (int) list->len + 1);

        g_array_append_val (list, move);
        g_array_index (list, int, list->len - 1) = g_array_index (list, int, place);
        g_array_index (list, int, place) = move;
      }
  return list;
}
