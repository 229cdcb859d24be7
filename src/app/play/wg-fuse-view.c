/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuse-view.h"

#include "wg-motion.h"
#include "wg-paint.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>
#include <math.h>

#define GLOWS_FROM_MS 5000

#define ROPE 0xb98a52
#define TWIST 0x7d5628
#define EMBER 0xff6a13

struct _WgFuseView
{
  GtkWidget parent_instance;

  WgFuse *fuse;
  guint tick;
};

G_DEFINE_FINAL_TYPE (WgFuseView, wg_fuse_view, GTK_TYPE_WIDGET)

static void
paint_rope (const WgCanvas *canvas, graphene_rect_t rope, gboolean glows)
{
  GdkRGBA light = wg_colour_to_rgba (glows ? EMBER : ROPE, 1);
  GdkRGBA dark = wg_colour_to_rgba (glows ? 0xc01c28 : TWIST, 1);
  GskColorStop strands[] = {
    { 0, light }, { 0.62F, light }, { 0.74F, dark }, { 0.88F, dark }, { 1, light }
  };
  float thickness = rope.size.height;
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, &rope, MIN (thickness, rope.size.width) / 2);
  gtk_snapshot_push_rounded_clip (canvas->snapshot, &rounded);
  gtk_snapshot_append_repeating_linear_gradient (
      canvas->snapshot, &rope, &rope.origin,
      &GRAPHENE_POINT_INIT (rope.origin.x + thickness * 0.7F, rope.origin.y + thickness * 0.5F),
      strands, G_N_ELEMENTS (strands));
  gtk_snapshot_pop (canvas->snapshot);
}

static void
paint_spark (const WgCanvas *canvas, graphene_point_t centre, float radius, float time)
{
  wg_paint_disc (canvas, centre, radius * 1.35F, wg_colour_to_rgba (EMBER, 0.25F));
  wg_paint_pivot (canvas, centre, 1, 1, time * 200);
  wg_paint_star (canvas, centre, radius * (0.9F + 0.1F * sinf (time * 17)),
                 wg_colour_to_rgba (canvas->palette->gold, 1), wg_colour_to_rgba (EMBER, 1));
  gtk_snapshot_restore (canvas->snapshot);
}

static void
wg_fuse_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgFuseView *self = WG_FUSE_VIEW (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  float height = gtk_widget_get_height (widget), thickness = roundf (height * 0.32F);
  float start = height * 1.5F, length = gtk_widget_get_width (widget) - start - height / 2;
  graphene_rect_t ash =
      GRAPHENE_RECT_INIT (start, roundf ((height - thickness) / 2), length, thickness);
  graphene_rect_t rope = ash;
  gboolean glows;
  float time;
  char seconds[12];

  if (self->fuse == NULL || wg_fuse_get_length (self->fuse) == 0 || length <= 0)
    return;
  glows = wg_fuse_get_left (self->fuse) <= GLOWS_FROM_MS;
  time = self->tick != 0 ? wg_fuse_get_burnt (self->fuse) / 1000.0F : 0;
  rope.size.width =
      MAX (length * wg_fuse_get_left (self->fuse) / wg_fuse_get_length (self->fuse), 1);

  if (glows)
    wg_paint_box (&canvas, wg_rect_grow (ash, height * 0.3F), height,
                  wg_colour_to_rgba (EMBER, 0.26F + 0.12F * cosf (time * 2 * (float) G_PI)));
  wg_paint_box (&canvas, ash, thickness, wg_colour_to_rgba (0x808080, 0.25F));
  paint_rope (&canvas, rope, glows);
  if (wg_fuse_is_burning (self->fuse))
    paint_spark (&canvas, GRAPHENE_POINT_INIT (start + rope.size.width, height / 2),
                 height * (glows ? 0.46F : 0.36F), time);

  g_snprintf (seconds, sizeof seconds, "%d", wg_fuse_get_seconds_left (self->fuse));
  wg_paint_text (
      &canvas, seconds, GRAPHENE_POINT_INIT (height * 0.55F, height / 2), height * 0.8F,
      height * 1.1F,
      wg_colour_to_rgba (glows ? canvas.palette->seats[0] : canvas.palette->free.ink, 1));
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
refresh (WgFuseView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int seconds = wg_fuse_get_seconds_left (self->fuse);
  gboolean flickers = wg_fuse_is_burning (self->fuse) && wg_motion_is_allowed (widget);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Fuse, %d second left", "Fuse, %d seconds left", seconds), seconds);

  wg_widget_set_accessible_label (widget, label);
  if (flickers && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, on_frame, NULL, NULL);
  else if (!flickers && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (widget, self->tick);
      self->tick = 0;
    }
  gtk_widget_queue_draw (widget);
}

void
wg_fuse_view_follow (WgFuseView *self, WgFuse *fuse)
{
  if (fuse != self->fuse)
    {
      if (self->fuse != NULL)
        g_signal_handlers_disconnect_by_data (self->fuse, self);
      g_set_object (&self->fuse, fuse);
      g_signal_connect_object (fuse, "ticked", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), wg_fuse_get_length (fuse) > 0);
  refresh (self);
}

static void
wg_fuse_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wg_fuse_view_parent_class)->map (widget);
  if (WG_FUSE_VIEW (widget)->fuse != NULL)
    refresh (WG_FUSE_VIEW (widget));
}

static void
wg_fuse_view_dispose (GObject *object)
{
  g_clear_object (&WG_FUSE_VIEW (object)->fuse);
  G_OBJECT_CLASS (wg_fuse_view_parent_class)->dispose (object);
}

static void
wg_fuse_view_class_init (WgFuseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_fuse_view_dispose;
  widget_class->snapshot = wg_fuse_view_snapshot;
  widget_class->map = wg_fuse_view_map;
  gtk_widget_class_set_css_name (widget_class, "fuse");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wg_fuse_view_init (WgFuseView *self)
{
  wg_palette_follow (GTK_WIDGET (self));
}
