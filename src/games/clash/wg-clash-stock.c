/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-stock.h"

#include "wg-text.h"

#include <string.h>

#define MAX_KINDS 200

typedef struct
{
  const WgLanguage *language;
  GHashTable *counts; /* text → WgClashStockTile */
} Count;

static void
read_weights (GArray *tiles, const char *weights)
{
  g_auto (GStrv) entries = wg_text_split (weights);

  for (int i = 0; entries[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (entries[i], ":", 2);
      WgClashStockTile tile = { 0 };

      g_strlcpy (tile.text, parts[0], sizeof tile.text);
      wg_text_to_int (parts[1], 1, G_MAXINT, &tile.weight);
      g_array_append_val (tiles, tile);
    }
}

/* Longer words seldom fit on a grid, and would skew it towards their endings. */
static void
count_word (const char *word, gpointer user_data)
{
  Count *count = user_data;
  int length = wg_text_count_tiles (word);

  if (length < count->language->shortest_word || length > count->language->long_word + 1)
    return;
  for (const char *p = word; *p != '\0'; p = wg_text_next_tile (p))
    {
      gsize size = wg_text_next_tile (p) - p;
      WgClashStockTile key = { 0 }, *tile;

      if (size >= sizeof key.text)
        continue;
      memcpy (key.text, p, size);
      tile = g_hash_table_lookup (count->counts, key.text);
      if (tile == NULL)
        {
          tile = g_memdup2 (&key, sizeof key);
          g_hash_table_insert (count->counts, tile->text, tile);
        }
      tile->weight++;
    }
}

static int
compare_tiles (gconstpointer first, gconstpointer second)
{
  const WgClashStockTile *a = first, *b = second;

  return a->weight != b->weight ? b->weight - a->weight : strcmp (a->text, b->text);
}

static void
count_weights (GArray *tiles, const WgWordList *words)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  WgWordList core = *words;
  GHashTableIter iter;
  gpointer tile;

  core.tier = WG_TIER_CORE;
  wg_word_list_foreach (&core, count_word, &(Count){ words->language, counts });
  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    g_array_append_vals (tiles, tile, 1);
  g_array_sort (tiles, compare_tiles);
  g_array_set_size (tiles, MIN (tiles->len, MAX_KINDS));
}

static gpointer
stock_new (const WgWordList *words, gconstpointer argument)
{
  const WgLanguage *language = words->language;
  g_auto (GStrv) vowels = wg_text_split (language->vowels != NULL ? language->vowels : "");
  WgClashStock *self = g_new0 (WgClashStock, 1);

  self->tiles = g_array_new (FALSE, FALSE, sizeof (WgClashStockTile));
  if (language->grid_weights != NULL)
    read_weights (self->tiles, language->grid_weights);
  else
    count_weights (self->tiles, words);
  for (guint i = 0; i < self->tiles->len; i++)
    {
      WgClashStockTile *tile = &g_array_index (self->tiles, WgClashStockTile, i);

      tile->is_vowel = g_strv_contains ((const char *const *) vowels, tile->text);
      self->total_weight += tile->weight;
    }
  return self;
}

static void
stock_free (gpointer data)
{
  WgClashStock *self = data;

  g_array_unref (self->tiles);
  g_free (self);
}

const WgClashStock *
wg_clash_stock_get (const WgWordList *words)
{
  static const WgDerivation stock = { stock_new, stock_free };

  return wg_word_list_derive (words, &stock);
}

int
wg_clash_stock_count (const WgClashStock *self, gboolean vowels)
{
  int count = 0;

  for (guint i = 0; i < self->tiles->len; i++)
    count += g_array_index (self->tiles, WgClashStockTile, i).is_vowel == vowels;
  return count;
}
