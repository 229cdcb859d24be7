/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-graph.h"

cairo_t *
wg_graph_begin (const WgCanvas *canvas, float em)
{
  cairo_t *cr = gtk_snapshot_append_cairo (
      canvas->snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (canvas->widget),
                                             gtk_widget_get_height (canvas->widget)));

  cairo_set_line_width (cr, em * 0.16);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

static void
trace (cairo_t *cr, const graphene_point_t *points, guint n_points)
{
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
}

void
wg_graph_draw (cairo_t *cr,
               const graphene_point_t *points,
               guint n_points,
               float axis,
               WgColour colour)
{
  GdkRGBA line = wg_colour_to_rgba (colour, 1), wash = wg_colour_to_rgba (colour, WG_GRAPH_WASH);

  cairo_move_to (cr, points[0].x, axis);
  trace (cr, points, n_points);
  cairo_line_to (cr, points[n_points - 1].x, axis);
  gdk_cairo_set_source_rgba (cr, &wash);
  cairo_fill (cr);
  trace (cr, points, n_points);
  gdk_cairo_set_source_rgba (cr, &line);
  cairo_stroke_preserve (cr);
}
