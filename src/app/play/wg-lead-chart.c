/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lead-chart.h"

#include "wg-graph.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgLeadChart
{
  GtkWidget parent_instance;

  WgScene *scene;
  int current;
  GArray *flagged; /* NULL unless steps are shown */
};

G_DEFINE_FINAL_TYPE (WgLeadChart, wg_lead_chart, GTK_TYPE_WIDGET)

/* In ems. */
#define SIDE_MARGIN 1.2F
#define FLAG_SIZE 1.05F

#define FLAG_COLOUR 0xf6c73c
#define FLAG_INK 0x3d2c00

static guint picked_signal;

typedef struct
{
  const WgScene *scene;
  graphene_rect_t area;
  int highest;
  int lowest;
} Plot;

/* Over the best of the others, so it is negative for all but the leader. */
static int
get_lead (const WgScene *scene, guint turn, int seat)
{
  const int *scores = g_array_index (scene->standings, WgStanding, turn).scores;
  int best = G_MININT;

  for (int other = 0; other < scene->n_players; other++)
    if (other != seat)
      best = MAX (best, scores[other]);
  return scores[seat] - best;
}

static guint
find_peak (const WgScene *scene, int seat)
{
  guint peak = 0;

  for (guint turn = 1; turn < scene->standings->len; turn++)
    if (get_lead (scene, turn, seat) > get_lead (scene, peak, seat))
      peak = turn;
  return peak;
}

/* Two players share one line, with the second's lead below the axis. */
static int
count_lines (const WgScene *scene)
{
  return scene->n_players == 2 ? 1 : scene->n_players;
}

static float
get_y (const Plot *plot, int lead)
{
  return plot->area.origin.y
         + plot->area.size.height * (plot->highest - lead) / (plot->highest - plot->lowest);
}

static graphene_point_t
get_point (const Plot *plot, guint turn, int seat)
{
  return GRAPHENE_POINT_INIT (
      plot->area.origin.x + plot->area.size.width * turn / (plot->scene->standings->len - 1),
      get_y (plot, get_lead (plot->scene, turn, seat)));
}

static void
draw_seat (cairo_t *cr, const Plot *plot, int seat, WgColour colour, float height)
{
  gboolean is_shared = count_lines (plot->scene) == 1;
  float axis = get_y (plot, 0), right = plot->area.origin.x + plot->area.size.width;
  GdkRGBA wash = wg_colour_to_rgba (colour, WG_GRAPH_WASH);
  guint n_points = plot->scene->standings->len;
  graphene_point_t *points = g_new (graphene_point_t, n_points);

  for (guint turn = 0; turn < n_points; turn++)
    points[turn] = get_point (plot, turn, is_shared ? 0 : seat);
  cairo_save (cr);
  cairo_rectangle (cr, 0, axis, 2 * right, is_shared && seat == 1 ? height : -height);
  cairo_clip (cr);
  wg_graph_draw (cr, points, n_points, axis, colour);
  g_free (points);
  /* Those who trail are drawn faintly, or four lines would be a tangle. */
  if (!is_shared)
    cairo_reset_clip (cr);
  gdk_cairo_set_source_rgba (cr, &wash);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The seat's shape and greatest lead; for one who never led, the shape at the line's end. */
static void
mark_seat (const WgCanvas *canvas, const Plot *plot, int seat, float em)
{
  const WgScene *scene = plot->scene;
  gboolean is_shared = count_lines (scene) == 1;
  guint peak = find_peak (scene, seat);
  int lead = get_lead (scene, peak, seat);
  GdkRGBA colour = wg_colour_to_rgba (canvas->palette->seats[seat], 1);
  g_autofree char *text = g_strdup_printf ("+%d", lead);
  graphene_point_t point =
      get_point (plot, lead > 0 ? peak : scene->standings->len - 1, is_shared ? 0 : seat);

  if (lead <= 0 && is_shared)
    return;
  wg_paint_box (canvas, wg_rect_around (point, em, em), em * 0.28F,
                wg_colour_to_rgba (canvas->palette->owned[seat].face, 1));
  wg_paint_seat_mark (canvas, seat, point, em * 0.27F, wg_colour_to_rgba (0xffffff, 1));
  point.y += is_shared && seat == 1 ? em * 1.05F : -em * 1.05F;
  if (lead > 0)
    wg_paint_text (canvas, text, point, em * 0.8F, em * 2.4F, colour);
}

static graphene_rect_t
get_stretch (const Plot *plot, int step, float height)
{
  float width = plot->area.size.width / (plot->scene->standings->len - 1);

  return GRAPHENE_RECT_INIT (plot->area.origin.x + width * step, 0, width, height);
}

static void
mark_steps (WgLeadChart *self, const WgCanvas *canvas, const Plot *plot, float em)
{
  float height = gtk_widget_get_height (canvas->widget), size = em * FLAG_SIZE;
  graphene_rect_t lit = get_stretch (plot, self->current, height);
  float radius = MIN (lit.size.width / 2, em * 0.3F);

  wg_paint_box (canvas, lit, radius, wg_colour_to_rgba (0x808080, 0.22F));
  if (canvas->palette->has_outlines)
    wg_paint_outline (canvas, lit, radius, 1, wg_colour_to_rgba (0x808080, 1));
  for (guint i = 0; i < self->flagged->len; i++)
    {
      graphene_rect_t stretch = get_stretch (plot, g_array_index (self->flagged, int, i), height);
      graphene_point_t centre = { stretch.origin.x + stretch.size.width / 2, height - size * 0.6F };

      wg_paint_disc (canvas, centre, size / 2, wg_colour_to_rgba (FLAG_COLOUR, 1));
      wg_paint_text (canvas, "!", centre, size * 0.85F, size, wg_colour_to_rgba (FLAG_INK, 1));
    }
}

static void
wg_lead_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgLeadChart *self = WG_LEAD_CHART (widget);
  const WgScene *scene = self->scene;
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  float em = wg_widget_get_em (widget);
  Plot plot = { scene, bounds, 1, -1 };
  cairo_t *cr;

  if (scene == NULL || scene->standings->len < 2)
    return;
  graphene_rect_inset (&plot.area, em * SIDE_MARGIN, em * 1.6F);
  if (self->flagged != NULL)
    {
      plot.area.size.height -= em * FLAG_SIZE;
      mark_steps (self, &canvas, &plot, em);
    }
  for (guint turn = 0; turn < scene->standings->len; turn++)
    for (int seat = 0; seat < count_lines (scene); seat++)
      {
        plot.highest = MAX (plot.highest, get_lead (scene, turn, seat));
        plot.lowest = MIN (plot.lowest, get_lead (scene, turn, seat));
      }

  wg_paint_box (
      &canvas,
      GRAPHENE_RECT_INIT (plot.area.origin.x, (int) get_y (&plot, 0), plot.area.size.width, 1), 0,
      wg_colour_to_rgba (0x808080, 0.6F));
  cr = wg_graph_begin (&canvas, em);
  for (int seat = 0; seat < scene->n_players; seat++)
    draw_seat (cr, &plot, seat, canvas.palette->seats[seat], bounds.size.height);
  cairo_destroy (cr);
  for (int seat = 0; seat < scene->n_players; seat++)
    mark_seat (&canvas, &plot, seat, em);
}

static char *
describe (const WgScene *scene)
{
  GString *text = g_string_new (_ ("Chart of the lead."));

  for (int seat = 0; seat < scene->n_players; seat++)
    {
      int lead = get_lead (scene, find_peak (scene, seat), seat);

      g_string_append_c (text, ' ');
      if (lead > 0)
        g_string_append_printf (
            text, ngettext ("%s led by at most %d point.", "%s led by at most %d points.", lead),
            scene->players[seat].name, lead);
      else
        g_string_append_printf (text, _ ("%s never led."), scene->players[seat].name);
    }
  return g_string_free (text, FALSE);
}

void
wg_lead_chart_set_scene (WgLeadChart *self, WgScene *scene)
{
  g_autofree char *label = scene->standings->len > 0 ? describe (scene) : NULL;

  g_clear_pointer (&self->scene, wg_scene_unref);
  self->scene = wg_scene_ref (scene);
  wg_widget_set_accessible_label (GTK_WIDGET (self), label != NULL ? label : "");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wg_lead_chart_set_steps (WgLeadChart *self, int current, GArray *flagged)
{
  g_clear_pointer (&self->flagged, g_array_unref);
  self->flagged = g_array_ref (flagged);
  self->current = current;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pick (WgLeadChart *self, double x)
{
  double margin = wg_widget_get_em (GTK_WIDGET (self)) * SIDE_MARGIN;
  int n_steps, step;

  if (self->flagged == NULL)
    return;
  n_steps = (int) self->scene->standings->len - 1;
  step = (int) ((x - margin) * n_steps / (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * margin));
  step = CLAMP (step, 0, n_steps - 1);
  if (step != self->current)
    g_signal_emit (self, picked_signal, 0, step);
}

static void
on_dragged (WgLeadChart *self, double x, double y, GtkGestureDrag *drag)
{
  double start = 0;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  pick (self, start + x);
}

static void
wg_lead_chart_finalize (GObject *object)
{
  g_clear_pointer (&WG_LEAD_CHART (object)->flagged, g_array_unref);
  g_clear_pointer (&WG_LEAD_CHART (object)->scene, wg_scene_unref);
  G_OBJECT_CLASS (wg_lead_chart_parent_class)->finalize (object);
}

static void
wg_lead_chart_class_init (WgLeadChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_lead_chart_finalize;
  widget_class->snapshot = wg_lead_chart_snapshot;
  picked_signal = g_signal_new ("picked", WG_TYPE_LEAD_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "lead-chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wg_lead_chart_init (WgLeadChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (pick), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  wg_palette_follow (GTK_WIDGET (self));
}
