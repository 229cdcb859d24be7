/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-speller.h"

#include "wg-clash-finder.h"
#include "wg-clash-table.h"
#include "wg-text.h"

#include <string.h>

/* A dealt grid comes nowhere near these. A given one may repeat one letter everywhere. */
#define MAX_STEPS 20000
#define MAX_SPELLINGS 64

typedef struct
{
  const WgClashPosition *position;
  WgClashPath path;
  GArray *paths;
  gboolean is_unfinished; /* the text may stop inside its last tile */
  int steps;
} Speller;

static WgClashBoard
board_after (const WgClashPosition *position, const WgClashPath *path)
{
  return wg_clash_board_after (&position->board, &position->grid, path);
}

static int
get_swing (const WgClashPosition *position, const WgClashBoard *after)
{
  return wg_clash_gain_between (&position->grid, &position->board, after).swing;
}

static void
keep_if_different (Speller *speller)
{
  const WgClashPosition *position = speller->position;
  WgClashBoard after = board_after (position, &speller->path);
  guint rank = 0;

  for (guint i = 0; i < speller->paths->len; i++)
    {
      WgClashBoard other = board_after (position, &g_array_index (speller->paths, WgClashPath, i));

      if (memcmp (other.owned, after.owned, sizeof after.owned) == 0)
        return;
      rank += get_swing (position, &other) >= get_swing (position, &after);
    }
  g_array_insert_val (speller->paths, rank, speller->path);
}

static void
spell_on (Speller *speller, const char *text)
{
  gsize size = *text != '\0' ? wg_text_next_tile (text) - text : 0;
  const WgClashGrid *grid = &speller->position->grid;
  WgClashPath *path = &speller->path;
  WgCells next = path->length > 0 ? grid->touching[path->cells[path->length - 1]] : grid->all;

  if (*text == '\0')
    {
      keep_if_different (speller);
      return;
    }

  next &= ~wg_clash_path_get_cells (path);
  while (next != 0 && speller->steps < MAX_STEPS && speller->paths->len < MAX_SPELLINGS)
    {
      int cell = wg_cells_pop (&next);

      if (strncmp (grid->tiles[cell], text, size) != 0
          || (grid->tiles[cell][size] != '\0' && !(speller->is_unfinished && text[size] == '\0')))
        continue;
      speller->steps++;
      path->cells[path->length++] = cell;
      spell_on (speller, text + size);
      path->length--;
    }
}

void
wg_clash_spell (const WgClashPosition *position,
                const WgClashPath *start,
                const char *text,
                GArray *paths)
{
  Speller speller = { position, *start, paths };

  g_array_set_size (paths, 0);
  spell_on (&speller, text);
}

gboolean
wg_clash_can_spell_on (const WgClashPosition *position, const WgClashPath *start, const char *text)
{
  g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  Speller speller = { position, *start, paths, .is_unfinished = TRUE };

  spell_on (&speller, text);
  return paths->len > 0;
}

typedef struct
{
  const WgClashPosition *position;
  GHashTable *seen;
  GArray *finds;
  guint limit;
  gboolean is_any_left;
} Unplayed;

static gboolean
collect_unplayed (const WgClashFind *find, gpointer user_data)
{
  Unplayed *unplayed = user_data;
  g_autofree char *word = NULL;

  if (g_hash_table_contains (unplayed->seen, &find->word_key))
    return TRUE;
  g_hash_table_add (unplayed->seen, g_memdup2 (&find->word_key, sizeof find->word_key));

  word = wg_clash_path_spell (&find->path, &unplayed->position->grid);
  if (wg_clash_position_has_played (unplayed->position, word))
    return TRUE;
  unplayed->is_any_left = TRUE;
  if (!find->is_blocked)
    g_array_append_val (unplayed->finds, *find);
  return unplayed->limit > 0;
}

/* Longer words steal more; of equal ones, people would rather see the better known. */
static int
compare_finds (gconstpointer first, gconstpointer second)
{
  const WgClashFind *a = first, *b = second;

  return a->path.length != b->path.length ? b->path.length - a->path.length
                                          : (int) a->tier - (int) b->tier;
}

gboolean
wg_clash_list_unplayed (const WgClashPosition *position,
                        const WgWordList *words,
                        guint limit,
                        GArray *paths)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (WgClashFind));
  Unplayed unplayed = { position, seen, finds, limit };

  wg_clash_find_words (&position->grid, words, collect_unplayed, &unplayed);
  g_array_sort (finds, compare_finds);
  g_array_set_size (paths, 0);
  for (guint i = 0; i < finds->len && i < limit; i++)
    g_array_append_val (paths, g_array_index (finds, WgClashFind, i).path);
  return unplayed.is_any_left;
}
