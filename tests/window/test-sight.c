/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tiles as an eye gets them: without colour, and on screens of any scale. */

#include "wg-tile-painter.h"

#include <math.h>

#define SIDE 48
#define STYLES 4
/* In grey levels of 255. */
#define PLAIN_DIFFERENCE 80

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static cairo_surface_t *
new_picture (double scale)
{
  int side = (int) ceil (SIDE * scale);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);

  cairo_surface_set_device_scale (picture, scale, scale);
  return picture;
}

static cairo_surface_t *
draw (const WgPalette *palette, int owner, WgMarks marks, double scale)
{
  g_autoptr (GtkWidget) widget = g_object_ref_sink (gtk_label_new (NULL));
  WgCanvas canvas = { gtk_snapshot_new (), widget, palette };
  WgTileStyle style = { .is_traced = owner != WG_NO_SEAT, .mover = WG_NO_SEAT };
  g_autoptr (GskRenderNode) node = NULL;
  cairo_surface_t *picture = new_picture (scale);
  cairo_t *cr = cairo_create (picture);
  WgTile tile;

  wg_tile_reset (&tile);
  wg_tile_set_text (&tile, "H");
  tile.owner = owner;
  tile.marks = WG_MARK_TILE | marks;
  wg_paint_tile (&canvas, GRAPHENE_RECT_INIT (0, 0, SIDE, SIDE), &tile, &style, 1);
  node = gtk_snapshot_free_to_node (canvas.snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static int
get_grey (cairo_surface_t *picture, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (picture) + (gsize) y * cairo_image_surface_get_stride (picture);
  guint32 pixel;

  memcpy (&pixel, row + x * sizeof pixel, sizeof pixel);
  return (int) (0.2126 * (pixel >> 16 & 0xff) + 0.7152 * (pixel >> 8 & 0xff)
                + 0.0722 * (pixel & 0xff));
}

static int
count_plain_differences (cairo_surface_t *first, cairo_surface_t *second)
{
  int count = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      count += ABS (get_grey (first, x, y) - get_grey (second, x, y)) >= PLAIN_DIFFERENCE;
  return count;
}

/* How many bright stretches the most broken row of the top left corner has. */
static int
count_strokes (cairo_surface_t *picture)
{
  int corner = cairo_image_surface_get_width (picture) / 4, most = 0;

  for (int y = 0; y < corner; y++)
    {
      int count = 0;

      for (int x = 1; x < corner; x++)
        count += get_grey (picture, x, y) > 180 && get_grey (picture, x - 1, y) <= 180;
      most = MAX (most, count);
    }
  return most;
}

static void
test_greyscale (void)
{
  for (int i = 0; i < 2 * STYLES; i++)
    {
      const WgPalette *palette = wg_palette_get (i & 1, i & 2);
      WgMarks marks = i >= STYLES ? WG_MARK_LOCKED : 0;
      g_autoptr (cairo_surface_t) red = draw (palette, 0, marks, 1);
      g_autoptr (cairo_surface_t) blue = draw (palette, 1, marks, 1);

      /* A line through a ring meets it twice. */
      g_assert_cmpint (count_strokes (blue), ==, count_strokes (red) + 1);
      g_assert_cmpint (count_plain_differences (red, blue), >=, 12);
    }
}

/* The most pixels that the way from the face to the letter takes, along a row through the H. */
static int
measure_blur (cairo_surface_t *picture)
{
  int side = cairo_image_surface_get_width (picture), y = side * 35 / 100;
  int face = get_grey (picture, side / 8, y), ink = face, run = 0, longest = 0;

  for (int x = side / 8; x < side * 7 / 8; x++)
    ink = MIN (ink, get_grey (picture, x, y));
  g_assert_cmpint (face - ink, >=, PLAIN_DIFFERENCE);
  for (int x = side / 8; x < side * 7 / 8; x++)
    {
      run = get_grey (picture, x, y) > ink + 4 && get_grey (picture, x, y) < face - 4 ? run + 1 : 0;
      longest = MAX (longest, run);
    }
  return longest;
}

static cairo_surface_t *
enlarge (cairo_surface_t *small, double scale)
{
  cairo_surface_t *picture = new_picture (scale);
  cairo_t *cr = cairo_create (picture);

  cairo_set_source_surface (cr, small, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static void
test_scales (void)
{
  static const double scales[] = { 1.25, 1.5, 1.75, 2, 3 };
  const WgPalette *palette = wg_palette_get (FALSE, FALSE);
  g_autoptr (cairo_surface_t) small = draw (palette, WG_NO_SEAT, 0, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (cairo_surface_t) drawn = draw (palette, WG_NO_SEAT, 0, scales[i]);
      g_autoptr (cairo_surface_t) enlarged = enlarge (small, scales[i]);

      g_assert_cmpint (measure_blur (drawn), <=, 1);
      g_assert_cmpint (measure_blur (enlarged), >, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  /* Subpixel smoothing would spread an edge over its neighbours. */
  g_object_set (gtk_settings_get_default (), "gtk-xft-rgba", "none", NULL);
  g_test_add_func ("/sight/greyscale", test_greyscale);
  g_test_add_func ("/sight/scales", test_scales);
  return g_test_run ();
}
