/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-tiles.h"

#include "wg-tile-painter.h"

#include <math.h>

#define TILE_SIZE 34
/* A tile may be a conjunct of several. */
#define MOST_LETTERS (4 * WG_MAX_PATH)

struct _WgWordTiles
{
  GtkWidget parent_instance;

  char tiles[WG_MAX_PATH][WG_LETTER_SIZE];
  int length;
};

G_DEFINE_FINAL_TYPE (WgWordTiles, wg_word_tiles, GTK_TYPE_WIDGET)

static void
wg_word_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgWordTiles *self = WG_WORD_TILES (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  WgTileStyle style = { .mover = WG_NO_SEAT };
  float width = gtk_widget_get_width (widget);
  float size = MIN (TILE_SIZE, floorf (width / MAX (self->length, 1)));
  float left =
      gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - size * self->length : 0;
  float top = roundf ((gtk_widget_get_height (widget) - size) / 2);

  for (int i = 0; i < self->length; i++)
    {
      WgTile tile;

      wg_tile_reset (&tile);
      wg_tile_set_text (&tile, self->tiles[i]);
      wg_paint_tile (&canvas, GRAPHENE_RECT_INIT (left + size * i, top, size, size), &tile, &style,
                     1);
    }
}

static void
wg_word_tiles_class_init (WgWordTilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = wg_word_tiles_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wg_word_tiles_init (WgWordTiles *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, TILE_SIZE);
  wg_palette_follow (GTK_WIDGET (self));
}

GtkWidget *
wg_word_tiles_new (const WgBestWord *word)
{
  WgWordTiles *self = g_object_new (WG_TYPE_WORD_TILES, "hexpand", TRUE, NULL);
  const WgAlphabet *alphabet = wg_language_get_alphabet (word->language);
  WgLetter letters[MOST_LETTERS];
  int n_letters = wg_alphabet_spell (alphabet, word->text, letters, MOST_LETTERS);

  for (int i = 0; i < n_letters && self->length < WG_MAX_PATH; i++)
    {
      g_strlcat (self->tiles[self->length], wg_alphabet_get_text (alphabet, letters[i]),
                 WG_LETTER_SIZE);
      self->length += i + 1 == n_letters || !wg_alphabet_is_half (alphabet, letters[i]);
    }
  return GTK_WIDGET (self);
}
