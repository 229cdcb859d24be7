/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-paint.h"

#include <math.h>

/* Of the font size; near enough for every sans-serif. */
#define CAP_HEIGHT 0.70F
/* How far from the centre the ink may go. Å is well within it, but a stacked conjunct is not. */
#define MAX_REACH 0.72F

WgCanvas
wg_canvas_for (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return (WgCanvas){ snapshot, widget, wg_palette_get_current () };
}

graphene_rect_t
wg_rect_around (graphene_point_t centre, float width, float height)
{
  return GRAPHENE_RECT_INIT (centre.x - width / 2, centre.y - height / 2, width, height);
}

graphene_rect_t
wg_rect_grow (graphene_rect_t rect, float by)
{
  graphene_rect_inset (&rect, -by, -by);
  return rect;
}

static GskRoundedRect
round_off (graphene_rect_t rect, float radius)
{
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, &rect,
                                   CLAMP (radius, 0, MIN (rect.size.width, rect.size.height) / 2));
  return rounded;
}

void
wg_paint_box (const WgCanvas *canvas, graphene_rect_t rect, float radius, GdkRGBA colour)
{
  GskRoundedRect rounded = round_off (rect, radius);

  gtk_snapshot_push_rounded_clip (canvas->snapshot, &rounded);
  gtk_snapshot_append_color (canvas->snapshot, &colour, &rect);
  gtk_snapshot_pop (canvas->snapshot);
}

void
wg_paint_outline (const WgCanvas *canvas,
                  graphene_rect_t rect,
                  float radius,
                  float width,
                  GdkRGBA colour)
{
  GskRoundedRect rounded = round_off (rect, radius);

  gtk_snapshot_append_border (canvas->snapshot, &rounded, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

void
wg_paint_disc (const WgCanvas *canvas, graphene_point_t centre, float radius, GdkRGBA colour)
{
  wg_paint_box (canvas, wg_rect_around (centre, 2 * radius, 2 * radius), radius, colour);
}

void
wg_paint_pivot (const WgCanvas *canvas,
                graphene_point_t centre,
                float scale_x,
                float scale_y,
                float degrees)
{
  gtk_snapshot_save (canvas->snapshot);
  if (scale_x == 1 && scale_y == 1 && degrees == 0)
    return;
  gtk_snapshot_translate (canvas->snapshot, &centre);
  gtk_snapshot_rotate (canvas->snapshot, degrees);
  /* A scale of zero cannot be inverted. */
  gtk_snapshot_scale (canvas->snapshot, MAX (scale_x, 0.01F), MAX (scale_y, 0.01F));
  gtk_snapshot_translate (canvas->snapshot, &GRAPHENE_POINT_INIT (-centre.x, -centre.y));
}

void
wg_paint_line (const WgCanvas *canvas,
               graphene_point_t from,
               graphene_point_t to,
               float width,
               GdkRGBA colour)
{
  float length = hypotf (to.x - from.x, to.y - from.y);

  wg_paint_pivot (canvas, from, 1, 1, atan2f (to.y - from.y, to.x - from.x) * 180 / (float) G_PI);
  wg_paint_box (canvas,
                GRAPHENE_RECT_INIT (from.x - width / 2, from.y - width / 2, length + width, width),
                width / 2, colour);
  gtk_snapshot_restore (canvas->snapshot);
}

static PangoRectangle
set_size (PangoLayout *layout, float size)
{
  PangoFontDescription *font = pango_font_description_new ();
  PangoRectangle ink;

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, MAX (roundf (size), 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_get_extents (layout, &ink, NULL);
  return ink;
}

void
wg_paint_text (const WgCanvas *canvas,
               const char *text,
               graphene_point_t centre,
               float size,
               float max_width,
               GdkRGBA colour)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas->widget, text);
  PangoRectangle ink = set_size (layout, size);
  float middle = (float) pango_layout_get_baseline (layout) - size * CAP_HEIGHT / 2 * PANGO_SCALE;
  float reach = MAX (middle - (float) ink.y, (float) (ink.y + ink.height) - middle);
  float fit =
      MIN (max_width / (float) MAX (ink.width, 1), size * MAX_REACH / MAX (reach, 1)) * PANGO_SCALE;
  float x, y;

  if (fit < 1)
    {
      size = floorf (size * fit);
      ink = set_size (layout, size);
    }
  x = centre.x - (ink.x + ink.width / 2.0F) / PANGO_SCALE;
  y = roundf (centre.y + size * CAP_HEIGHT / 2)
      - (float) pango_layout_get_baseline (layout) / PANGO_SCALE;

  gtk_snapshot_save (canvas->snapshot);
  gtk_snapshot_translate (canvas->snapshot, &GRAPHENE_POINT_INIT (roundf (x), y));
  gtk_snapshot_append_layout (canvas->snapshot, layout, &colour);
  gtk_snapshot_restore (canvas->snapshot);
}

/* Begins a shape whose corners alternate between @radius and @inner times that. */
static cairo_t *
begin_polygon (const WgCanvas *canvas,
               graphene_point_t centre,
               float radius,
               int n_corners,
               double inner,
               double degrees)
{
  graphene_rect_t bounds = wg_rect_around (centre, 2.6F * radius + 2, 2.6F * radius + 2);
  cairo_t *cr = gtk_snapshot_append_cairo (canvas->snapshot, &bounds);

  for (int i = 0; i < n_corners; i++)
    {
      double angle = (degrees + 360.0 * i / n_corners) * G_PI / 180;
      double reach = radius * (i % 2 == 1 ? inner : 1);

      cairo_line_to (cr, centre.x + reach * cos (angle), centre.y + reach * sin (angle));
    }
  cairo_close_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, radius * 0.3);
  return cr;
}

static void
finish_polygon (cairo_t *cr, GdkRGBA fill, GdkRGBA rim)
{
  gdk_cairo_set_source_rgba (cr, &rim);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &fill);
  cairo_fill (cr);
  cairo_destroy (cr);
}

void
wg_paint_star (const WgCanvas *canvas,
               graphene_point_t centre,
               float radius,
               GdkRGBA fill,
               GdkRGBA rim)
{
  finish_polygon (begin_polygon (canvas, centre, radius, 10, 0.48, -90), fill, rim);
}

void
wg_paint_arrowhead (const WgCanvas *canvas,
                    graphene_point_t centre,
                    float radius,
                    float degrees,
                    GdkRGBA colour)
{
  finish_polygon (begin_polygon (canvas, centre, radius, 3, 1, degrees), colour, colour);
}

void
wg_paint_seat_mark (const WgCanvas *canvas,
                    int seat,
                    graphene_point_t centre,
                    float radius,
                    GdkRGBA colour)
{
  switch (seat)
    {
    case 0:
      wg_paint_disc (canvas, centre, radius * 0.85F, colour);
      break;
    case 1:
      wg_paint_outline (canvas, wg_rect_around (centre, 2 * radius, 2 * radius), radius,
                        radius * 0.4F, colour);
      break;
    case 2:
      centre.y += radius * 0.2F;
      wg_paint_arrowhead (canvas, centre, radius * 0.95F, -90, colour);
      break;
    default:
      wg_paint_box (canvas, wg_rect_around (centre, 1.6F * radius, 1.6F * radius), radius * 0.25F,
                    colour);
      break;
    }
}

void
wg_paint_padlock (const WgCanvas *canvas, graphene_point_t centre, float size, GdkRGBA colour)
{
  graphene_rect_t body = GRAPHENE_RECT_INIT (centre.x - size * 0.42F, centre.y - size * 0.1F,
                                             size * 0.84F, size * 0.6F);
  graphene_rect_t shackle = GRAPHENE_RECT_INIT (centre.x - size * 0.3F, centre.y - size * 0.52F,
                                                size * 0.6F, size * 0.9F);

  /* Overlapping halves would show through a faint lock. */
  gtk_snapshot_push_opacity (canvas->snapshot, colour.alpha);
  colour.alpha = 1;
  wg_paint_outline (canvas, shackle, size * 0.3F, size * 0.14F, colour);
  wg_paint_box (canvas, body, size * 0.12F, colour);
  gtk_snapshot_pop (canvas->snapshot);
}
