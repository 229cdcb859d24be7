/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-score-chart.h"

#include "wg-compat.h"
#include "wg-graph.h"
#include "wg-rows.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_BANDS 4
#define GREY 0x808080

/* In ems. */
#define SCALE_WIDTH 2.4F
#define DATE_WIDTH 6.0F
#define LABEL_SIZE 0.75F

struct _WgScoreChart
{
  GtkWidget parent_instance;

  WgSum points[WG_MAX_TREND_POINTS];
  int n_points;
  int picked;
  /* The scale. */
  int lowest;
  int highest;
  int step;
};

G_DEFINE_FINAL_TYPE (WgScoreChart, wg_score_chart, GTK_TYPE_WIDGET)

static guint picked_signal;

static char *
format_day (WgDay day)
{
  /* Translators: a pattern for a date, such as "25 Dec 2026". */
  /* xgettext:no-c-format */
  return wg_day_format (day, _ ("%-d %b %Y"));
}

static char *
describe_point (const WgSum *point)
{
  g_autofree char *first = format_day (point->first);
  g_autofree char *last = format_day (point->last);
  /* Translators: from one date to another. */
  g_autofree char *days = point->first == point->last
                              ? g_strdup (last)
                              : g_strdup_printf (C_ ("dates", "%s to %s"), first, last);
  int score = (int) lround (wg_sum_get_average (point));

  if (point->games > 1)
    /* Translators: some dates, a score, and the wins among so many games. */
    return g_strdup_printf (_ ("%s: average %d, won %d of %d"), days, score, point->wins,
                            point->games);
  /* Translators: a date and a score. */
  return g_strdup_printf (point->wins > 0    ? _ ("%s: won with %d")
                          : point->draws > 0 ? _ ("%s: drew with %d")
                                             : _ ("%s: lost with %d"),
                          days, score);
}

static void
pick (WgScoreChart *self, int index, gboolean is_spoken)
{
  g_autofree char *sentence = NULL;

  self->picked = CLAMP (index, 0, self->n_points - 1);
  sentence = describe_point (&self->points[self->picked]);
  g_signal_emit (self, picked_signal, 0, sentence);
  if (is_spoken)
    wg_compat_announce (GTK_WIDGET (self), sentence);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Round numbers, at steps of 1, 2, 5, 10, 20 and so on, with some room on either side. */
static void
choose_scale (WgScoreChart *self, double least, double most)
{
  static const int steps[] = { 1, 2, 5 };

  for (int i = 0, power = 1;; i++, power *= i % 3 == 0 ? 10 : 1)
    {
      self->step = steps[i % 3] * power;
      self->lowest = ((int) ceil (least / self->step) - 1) * self->step;
      self->highest = ((int) floor (most / self->step) + 1) * self->step;
      if (least >= 0)
        self->lowest = MAX (self->lowest, 0);
      if (self->highest - self->lowest <= MOST_BANDS * self->step)
        return;
    }
}

void
wg_score_chart_set_figures (WgScoreChart *self, const WgFigures *figures)
{
  double first = wg_sum_get_average (&figures->trend[0]), least = first, most = first, last = first;
  g_autofree char *label = NULL;

  self->n_points = figures->n_points;
  for (int i = 0; i < self->n_points; i++)
    {
      self->points[i] = figures->trend[i];
      last = wg_sum_get_average (&self->points[i]);
      least = MIN (least, last);
      most = MAX (most, last);
    }
  choose_scale (self, least, most);

  label = g_strdup_printf (
      _ ("Chart of the score over time. First %d, latest %d, lowest %d, highest %d."),
      (int) lround (first), (int) lround (last), (int) lround (least), (int) lround (most));
  wg_row_set_speech (self, label, _ ("The Left and Right keys read each point."));
  pick (self, self->n_points - 1, FALSE);
}

static graphene_rect_t
get_area (WgScoreChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float em = wg_widget_get_em (widget);

  return GRAPHENE_RECT_INIT (em * SCALE_WIDTH, em,
                             gtk_widget_get_width (widget) - em * (SCALE_WIDTH + 0.7F),
                             gtk_widget_get_height (widget) - em * 2.6F);
}

static float
get_y (WgScoreChart *self, const graphene_rect_t *area, double score)
{
  return (float) (area->origin.y
                  + area->size.height * (self->highest - score) / (self->highest - self->lowest));
}

static float
get_x (WgScoreChart *self, const graphene_rect_t *area, int index)
{
  return area->origin.x
         + area->size.width * (self->n_points > 1 ? (float) index / (self->n_points - 1) : 0.5F);
}

static void
draw_scale (WgScoreChart *self, const WgCanvas *canvas, const graphene_rect_t *area, float em)
{
  GdkRGBA ink = wg_colour_to_rgba (canvas->palette->board_ink, 1);
  GdkRGBA rule = wg_colour_to_rgba (GREY, canvas->palette->has_outlines ? 0.8F : 0.25F);
  WgDay ends[] = { self->points[0].first, self->points[self->n_points - 1].last };
  float inset = ends[0] == ends[1] ? area->size.width / 2 : em * DATE_WIDTH * 0.4F;

  for (int score = self->lowest; score <= self->highest; score += self->step)
    {
      g_autofree char *text = g_strdup_printf ("%d", score);
      float y = roundf (get_y (self, area, score));

      wg_paint_box (canvas, GRAPHENE_RECT_INIT (area->origin.x, y, area->size.width, 1), 0, rule);
      wg_paint_text (canvas, text, (graphene_point_t){ em * 0.9F, y }, em * LABEL_SIZE, em * 1.8F,
                     ink);
    }
  for (int i = 0; i < (ends[0] == ends[1] ? 1 : 2); i++)
    {
      g_autofree char *text = format_day (ends[i]);
      graphene_point_t centre = { area->origin.x + (i == 0 ? inset : area->size.width - inset),
                                  area->origin.y + area->size.height + em };

      wg_paint_text (canvas, text, centre, em * LABEL_SIZE, em * DATE_WIDTH, ink);
    }
}

static void
wg_score_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgScoreChart *self = WG_SCORE_CHART (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  WgColour colour = canvas.palette->seats[1];
  graphene_rect_t area = get_area (self);
  graphene_point_t points[WG_MAX_TREND_POINTS] = { 0 };
  float em = wg_widget_get_em (widget);
  cairo_t *cr;

  if (self->n_points == 0)
    return;
  for (int i = 0; i < self->n_points; i++)
    points[i] = GRAPHENE_POINT_INIT (get_x (self, &area, i),
                                     get_y (self, &area, wg_sum_get_average (&self->points[i])));

  draw_scale (self, &canvas, &area, em);
  cr = wg_graph_begin (&canvas, em);
  wg_graph_draw (cr, points, self->n_points, area.origin.y + area.size.height, colour);
  cairo_destroy (cr);
  for (int i = 0; i < self->n_points; i++)
    {
      if (i == self->picked)
        wg_paint_disc (&canvas, points[i], em * 0.62F, wg_colour_to_rgba (colour, 0.3F));
      wg_paint_disc (&canvas, points[i], em * (i == self->picked ? 0.34F : 0.2F),
                     wg_colour_to_rgba (colour, 1));
    }
}

static void
on_pointed (WgScoreChart *self, double x)
{
  graphene_rect_t area = get_area (self);

  pick (self, (int) lround ((x - area.origin.x) * (self->n_points - 1) / area.size.width), FALSE);
}

static gboolean
step (GtkWidget *widget, GVariant *by, gpointer user_data)
{
  pick (WG_SCORE_CHART (widget), WG_SCORE_CHART (widget)->picked + g_variant_get_int32 (by), TRUE);
  return TRUE;
}

static void
wg_score_chart_class_init (WgScoreChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = wg_score_chart_snapshot;
  picked_signal = g_signal_new ("picked", WG_TYPE_SCORE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_css_name (widget_class, "score-chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Left, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Right, 0, step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, step, "i", -WG_MAX_TREND_POINTS);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Home, 0, step, "i", -WG_MAX_TREND_POINTS);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, step, "i", WG_MAX_TREND_POINTS);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_End, 0, step, "i", WG_MAX_TREND_POINTS);
}

static void
wg_score_chart_init (WgScoreChart *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *touch = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (touch, "drag-begin", G_CALLBACK (on_pointed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (touch));
  wg_palette_follow (GTK_WIDGET (self));
}
