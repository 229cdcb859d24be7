/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-carrier.h"

#include "wg-rack-view.h"

#define MIN_CARRIED_SIZE 44

struct _WgCarrier
{
  GtkWidget parent_instance;

  WgTileView *source; /* both are weak */
  WgTileView *target;
  WgTile tile;
  gboolean is_carrying;
  graphene_point_t start;
  graphene_point_t pointer;
};

G_DEFINE_FINAL_TYPE (WgCarrier, wg_carrier, GTK_TYPE_WIDGET)

static guint input_signal;

static WgTileView *
pick_tile (GtkGestureDrag *gesture, graphene_point_t point)
{
  GtkWidget *table = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
  GtkWidget *picked = gtk_widget_pick (table, point.x, point.y, GTK_PICK_DEFAULT);

  if (!WG_IS_TILE_VIEW (picked)
      || wg_tile_view_get_place (WG_TILE_VIEW (picked)).zone == WG_ZONE_NONE)
    return NULL;
  return WG_TILE_VIEW (picked);
}

static gboolean
is_loose (WgTileView *view)
{
  WgMarks marks = wg_tile_view_get_tile (view)->marks;

  return (marks
          & (wg_tile_view_get_place (view).zone == WG_ZONE_RACK ? WG_MARK_TILE : WG_MARK_PENDING))
         != 0;
}

/* The turn may end, and the rack be covered, in the middle of a drag. */
static gboolean
still_holds_tile (WgCarrier *self)
{
  return self->source != NULL && is_loose (self->source)
         && g_str_equal (wg_tile_view_get_tile (self->source)->text, self->tile.text);
}

static void
set_target (WgCarrier *self, WgTileView *target)
{
  if (target == self->target)
    return;
  if (self->target != NULL)
    wg_tile_view_set_targeted (self->target, FALSE);
  g_set_weak_pointer (&self->target, target);
  if (target != NULL)
    wg_tile_view_set_targeted (target, TRUE);
}

static void
let_go (WgCarrier *self)
{
  if (self->source != NULL)
    wg_tile_view_set_carried (self->source, FALSE);
  g_clear_weak_pointer (&self->source);
  set_target (self, NULL);
  self->is_carrying = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_begin (WgCarrier *self, double x, double y, GtkGestureDrag *gesture)
{
  WgTileView *view;

  self->start = GRAPHENE_POINT_INIT (x, y);
  view = pick_tile (gesture, self->start);
  if (view == NULL || !is_loose (view))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  g_set_weak_pointer (&self->source, view);
  self->tile = *wg_tile_view_get_tile (view);
  self->tile.marks = (self->tile.marks & (WG_MARK_TILE | WG_MARK_BLANK)) | WG_MARK_SELECTED;
}

static void
on_drag_update (WgCarrier *self, double x, double y, GtkGestureDrag *gesture)
{
  if (!still_holds_tile (self))
    {
      let_go (self);
      return;
    }
  if (!self->is_carrying)
    {
      if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
        return;
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      wg_tile_view_set_carried (self->source, TRUE);
      self->is_carrying = TRUE;
    }
  self->pointer = GRAPHENE_POINT_INIT (self->start.x + x, self->start.y + y);
  set_target (self, pick_tile (gesture, self->pointer));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (WgCarrier *self, double x, double y, GtkGestureDrag *gesture)
{
  WgInput input = { WG_INPUT_DROP };
  gboolean drops = self->is_carrying && still_holds_tile (self);

  if (drops)
    input.from = wg_tile_view_get_place (self->source);
  if (self->target != NULL)
    input.place = wg_tile_view_get_place (self->target);
  let_go (self);
  if (drops)
    g_signal_emit (self, input_signal, 0, &input);
}

void
wg_carrier_serve (WgCarrier *self, GtkWidget *table)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_drag_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (on_drag_end), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "cancel", G_CALLBACK (let_go), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (table, drag);
}

static void
wg_carrier_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgCarrier *self = WG_CARRIER (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  float size;

  if (!self->is_carrying || !still_holds_tile (self))
    return;
  size = MAX (gtk_widget_get_width (GTK_WIDGET (self->source)), MIN_CARRIED_SIZE);
  wg_paint_tile (&canvas, wg_rect_around (self->pointer, size, size), &self->tile,
                 &(WgTileStyle){ .is_in_rack = TRUE, .mover = WG_NO_SEAT }, 1);
}

static void
wg_carrier_dispose (GObject *object)
{
  g_clear_weak_pointer (&WG_CARRIER (object)->source);
  g_clear_weak_pointer (&WG_CARRIER (object)->target);
  G_OBJECT_CLASS (wg_carrier_parent_class)->dispose (object);
}

static void
wg_carrier_class_init (WgCarrierClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wg_carrier_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = wg_carrier_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);

  input_signal = g_signal_new ("input", WG_TYPE_CARRIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
wg_carrier_init (WgCarrier *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
