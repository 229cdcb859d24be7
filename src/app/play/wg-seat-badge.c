/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-seat-badge.h"

#include "wg-paint.h"

struct _WgSeatBadge
{
  GtkWidget parent_instance;

  int seat;
  gboolean is_deep;
};

G_DEFINE_FINAL_TYPE (WgSeatBadge, wg_seat_badge, GTK_TYPE_WIDGET)

static void
wg_seat_badge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgSeatBadge *self = WG_SEAT_BADGE (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  float side = gtk_widget_get_width (widget);
  graphene_point_t centre = GRAPHENE_POINT_INIT (side / 2, gtk_widget_get_height (widget) / 2.0F);
  const WgFinish *finish;

  if (self->seat == WG_NO_SEAT)
    return;
  finish = &(self->is_deep ? canvas.palette->locked : canvas.palette->owned)[self->seat];
  wg_paint_box (&canvas, wg_rect_around (centre, side, side), side * 0.28F,
                wg_colour_to_rgba (finish->face, 1));
  wg_paint_seat_mark (&canvas, self->seat, centre, side * 0.28F,
                      wg_colour_to_rgba (finish->ink, 1));
}

void
wg_seat_badge_set_seat (WgSeatBadge *self, int seat, gboolean is_deep)
{
  if (seat != self->seat || is_deep != self->is_deep)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->seat = seat;
  self->is_deep = is_deep;
}

static void
wg_seat_badge_class_init (WgSeatBadgeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = wg_seat_badge_snapshot;
  gtk_widget_class_set_css_name (widget_class, "seat-badge");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wg_seat_badge_init (WgSeatBadge *self)
{
  self->seat = WG_NO_SEAT;
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
wg_seat_badge_new (int seat)
{
  WgSeatBadge *self = g_object_new (WG_TYPE_SEAT_BADGE, NULL);

  self->seat = seat;
  return GTK_WIDGET (self);
}
