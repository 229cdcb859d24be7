/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-trophy.h"

#include <math.h>

/* The drawing is this many units square. */
#define UNITS 100.0
#define STAR_POINTS 5

struct _WgTrophy
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (WgTrophy, wg_trophy, GTK_TYPE_WIDGET)

/* The right half, which is mirrored for the left. */
static void
draw_half (cairo_t *cr)
{
  cairo_move_to (cr, -1, 8);
  cairo_line_to (cr, 25, 8);
  cairo_curve_to (cr, 26, 38, 20, 56, 4, 61);
  cairo_curve_to (cr, 3, 70, 5, 77, 13, 80);
  cairo_line_to (cr, -1, 80);
  cairo_close_path (cr);
  cairo_rectangle (cr, -1, 86, 22, 7);
  cairo_set_line_width (cr, 4);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);

  cairo_move_to (cr, 25, 18);
  cairo_line_to (cr, 42, 18);
  cairo_curve_to (cr, 43, 36, 34, 45, 19, 48);
  cairo_set_line_width (cr, 6);
  cairo_stroke (cr);
}

static void
cut_out_star (cairo_t *cr)
{
  for (int i = 0; i < 2 * STAR_POINTS; i++)
    {
      double radius = i % 2 == 0 ? 14 : 6, angle = i * G_PI / STAR_POINTS;

      cairo_line_to (cr, radius * sin (angle), 31 - radius * cos (angle));
    }
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
}

static void
wg_trophy_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  double size = MAX (MIN (width, height), 1);
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  cairo_translate (cr, width / 2.0, (height - size) / 2);
  cairo_scale (cr, size / UNITS, size / UNITS);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cairo_push_group (cr);
  cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
  draw_half (cr);
  cairo_scale (cr, -1, 1);
  draw_half (cr);
  cut_out_star (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, colour.alpha);
  cairo_destroy (cr);
}

static void
wg_trophy_class_init (WgTrophyClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = wg_trophy_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "trophy");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wg_trophy_init (WgTrophy *self)
{
}
