/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lead-chart.h"

#include "wg-paint.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgLeadChart
{
  GtkWidget parent_instance;

  WgScene *scene;
};

G_DEFINE_FINAL_TYPE (WgLeadChart, wg_lead_chart, GTK_TYPE_WIDGET)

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
trace_line (cairo_t *cr, const Plot *plot, int seat)
{
  for (guint turn = 0; turn < plot->scene->standings->len; turn++)
    {
      graphene_point_t point = get_point (plot, turn, seat);

      cairo_line_to (cr, point.x, point.y);
    }
}

static void
draw_seat (cairo_t *cr, const Plot *plot, int seat, WgColour colour, float height)
{
  gboolean is_shared = count_lines (plot->scene) == 1;
  float axis = get_y (plot, 0), right = plot->area.origin.x + plot->area.size.width;
  GdkRGBA line = wg_colour_to_rgba (colour, 1), wash = wg_colour_to_rgba (colour, 0.22F);
  int line_seat = is_shared ? 0 : seat;

  cairo_save (cr);
  cairo_rectangle (cr, 0, axis, 2 * right, is_shared && seat == 1 ? height : -height);
  cairo_clip (cr);
  cairo_move_to (cr, plot->area.origin.x, axis);
  trace_line (cr, plot, line_seat);
  cairo_line_to (cr, right, axis);
  gdk_cairo_set_source_rgba (cr, &wash);
  cairo_fill (cr);
  trace_line (cr, plot, line_seat);
  gdk_cairo_set_source_rgba (cr, &line);
  cairo_stroke_preserve (cr);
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

static void
wg_lead_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const WgScene *scene = WG_LEAD_CHART (widget)->scene;
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  float em = wg_widget_get_em (widget);
  Plot plot = { scene, bounds, 1, -1 };
  cairo_t *cr;

  if (scene == NULL || scene->standings->len < 2)
    return;
  graphene_rect_inset (&plot.area, em * 1.2F, em * 1.6F);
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
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_set_line_width (cr, em * 0.16);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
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

static void
wg_lead_chart_finalize (GObject *object)
{
  g_clear_pointer (&WG_LEAD_CHART (object)->scene, wg_scene_unref);
  G_OBJECT_CLASS (wg_lead_chart_parent_class)->finalize (object);
}

static void
wg_lead_chart_class_init (WgLeadChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_lead_chart_finalize;
  widget_class->snapshot = wg_lead_chart_snapshot;
  gtk_widget_class_set_css_name (widget_class, "lead-chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wg_lead_chart_init (WgLeadChart *self)
{
  wg_palette_follow (GTK_WIDGET (self));
}
