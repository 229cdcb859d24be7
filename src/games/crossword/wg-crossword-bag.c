/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-bag.h"

static int
pick_one (const WgTiles *tiles, GRand *rand)
{
  WgTiles picked = wg_tiles_pick (tiles, 1, rand);
  int kind = 0;

  while (picked.counts[kind] == 0)
    kind++;
  return kind;
}

char *
wg_bag_peek (const WgBag *self, int count, const WgTileSet *set, GRand *rand)
{
  GString *text = g_string_new (NULL);
  WgTiles rest = self->tiles;

  for (guint i = self->n_drawn; i < self->n_drawn + count; i++)
    {
      /* A tile that came in by a swap that was taken back is no longer here. */
      gboolean is_known = i < self->order->len && rest.counts[self->order->data[i]] > 0;
      int kind = is_known ? self->order->data[i] : pick_one (&rest, rand);

      rest.counts[kind]--;
      g_string_append (text, wg_tile_set_get_text (set, kind));
    }
  return g_string_free (text, FALSE);
}

gboolean
wg_bag_draw (WgBag *self, const char *text, int count, const WgTileSet *set, WgTiles *drawn)
{
  if (!wg_tiles_parse (drawn, text, set, NULL) || wg_tiles_count (drawn) != count
      || !wg_tiles_contain (&self->tiles, drawn))
    return FALSE;

  wg_tiles_remove (&self->tiles, drawn);
  g_byte_array_set_size (self->order, MAX (self->order->len, self->n_drawn + count));
  for (int i = 0; i < count; i++)
    {
      WgLetter kind = WG_CROSSWORD_BLANK;
      gboolean is_lower;

      if (*text == '?')
        text++;
      else
        wg_tile_set_read_letter (set, &text, &kind, &is_lower, NULL);
      self->order->data[self->n_drawn++] = kind;
    }
  return TRUE;
}
