/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-rack-view.h"

#include "wg-typing.h"
#include "wg-widgets-resources.h"

#define MIN_PITCH 8
#define APPEAR_STAGGER 25

struct _WgRackView
{
  GtkWidget parent_instance;

  WgTileView *tiles[WG_MAX_RACK_SLOTS];
  int n_slots;
  int cursor;
  float max_ems;
  gboolean is_interactive;
  gboolean is_covered;
};

G_DEFINE_FINAL_TYPE (WgRackView, wg_rack_view, GTK_TYPE_WIDGET)

static guint input_signal;

static gboolean
has_tile (WgRackView *self, int slot)
{
  return (wg_tile_view_get_tile (self->tiles[slot])->marks & WG_MARK_TILE) != 0;
}

static void
report_press (WgRackView *self, WgTileView *tile)
{
  if (self->is_interactive)
    g_signal_emit (self, input_signal, 0,
                   &(WgInput){ WG_INPUT_PRESS, wg_tile_view_get_place (tile) });
}

/* The first slot with a tile, from @slot on in @step's direction; or -1. */
static int
find_tile (WgRackView *self, int slot, int step)
{
  for (; slot >= 0 && slot < self->n_slots; slot += step)
    if (has_tile (self, slot))
      return slot;
  return -1;
}

static gboolean
focus_slot (WgRackView *self, int slot)
{
  if (slot < 0)
    return FALSE;
  self->cursor = slot;
  return gtk_widget_grab_focus (GTK_WIDGET (self->tiles[slot]));
}

static gboolean
wg_rack_view_grab_focus (GtkWidget *widget)
{
  WgRackView *self = WG_RACK_VIEW (widget);

  return self->is_interactive
         && (focus_slot (self, find_tile (self, self->cursor, 1))
             || focus_slot (self, find_tile (self, self->n_slots - 1, -1)));
}

/* The whole rack is one Tab stop. */
static gboolean
wg_rack_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static void
resize (WgRackView *self, int n_slots)
{
  for (; self->n_slots > n_slots; self->n_slots--)
    gtk_widget_unparent (GTK_WIDGET (self->tiles[self->n_slots - 1]));
  for (; self->n_slots < n_slots; self->n_slots++)
    {
      WgTileView *tile = wg_tile_view_new (
          (WgPlace){ self->is_interactive ? WG_ZONE_RACK : WG_ZONE_NONE, self->n_slots });

      g_signal_connect_swapped (tile, "activated", G_CALLBACK (report_press), self);
      gtk_widget_set_focusable (GTK_WIDGET (tile), self->is_interactive);
      gtk_accessible_update_state (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
      gtk_widget_set_parent (GTK_WIDGET (tile), GTK_WIDGET (self));
      self->tiles[self->n_slots] = tile;
    }
}

/* Current GTK shows assistive technology a slot that was hidden from it before it appeared, and
 * the children of a hidden widget. */
static void
show_slot (WgRackView *self, int slot, gboolean is_filled)
{
  gtk_widget_set_visible (GTK_WIDGET (self->tiles[slot]),
                          !self->is_covered && (is_filled || self->is_interactive));
}

void
wg_rack_view_set_covered (WgRackView *self, gboolean is_covered)
{
  self->is_covered = is_covered;
  gtk_widget_set_opacity (GTK_WIDGET (self), is_covered ? 0 : 1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, is_covered, -1);
  for (int slot = 0; slot < self->n_slots; slot++)
    show_slot (self, slot, has_tile (self, slot));
}

void
wg_rack_view_set_rack (WgRackView *self, const WgRack *rack, gboolean is_traced)
{
  WgTileStyle style = { .is_traced = is_traced, .is_in_rack = TRUE, .mover = WG_NO_SEAT };
  int n_new = 0;

  resize (self, rack->n_slots);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  rack->label != NULL ? rack->label : "", -1);
  for (int slot = 0; slot < rack->n_slots; slot++)
    {
      WgTileView *view = self->tiles[slot];
      const WgTile *tile = &rack->tiles[slot];
      WgTile before = *wg_tile_view_get_tile (view);
      gboolean is_filled = (tile->marks & WG_MARK_TILE) != 0;

      show_slot (self, slot, is_filled);
      if (is_filled && (!has_tile (self, slot) || !g_str_equal (before.text, tile->text)))
        wg_tile_view_animate (view, WG_TILE_APPEAR, n_new++ * APPEAR_STAGGER);
      if (is_filled != has_tile (self, slot))
        gtk_accessible_update_state (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_STATE_HIDDEN, !is_filled,
                                     -1);
      if ((before.marks ^ tile->marks) & WG_MARK_SELECTED)
        gtk_accessible_update_state (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_STATE_SELECTED,
                                     (tile->marks & WG_MARK_SELECTED) != 0, -1);
      wg_tile_view_set_tile (view, tile, &style);
    }
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL && self->cursor < self->n_slots
      && !has_tile (self, self->cursor))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static int
get_pitch (WgRackView *self, int width)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  int largest = (int) (self->max_ems * pango_font_description_get_size (font) / PANGO_SCALE);

  return width < 0 ? largest : MIN (width / MAX (self->n_slots, 1), largest);
}

static void
wg_rack_view_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  WgRackView *self = WG_RACK_VIEW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = self->n_slots * MIN_PITCH;
      *natural = MAX (self->n_slots * get_pitch (self, -1), *minimum);
      return;
    }
  *minimum = MIN_PITCH;
  *natural = MAX (get_pitch (self, for_size), *minimum);
}

static GtkSizeRequestMode
wg_rack_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static GtkAllocation
locate_slot (WgRackView *self, int slot, int width, int height)
{
  int pitch = MIN (get_pitch (self, width), height);

  return (GtkAllocation){ (width - pitch * self->n_slots) / 2 + slot * pitch, (height - pitch) / 2,
                          pitch, pitch };
}

static void
wg_rack_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WgRackView *self = WG_RACK_VIEW (widget);

  for (int slot = 0; slot < self->n_slots; slot++)
    {
      GtkWidget *tile = GTK_WIDGET (self->tiles[slot]);
      GtkAllocation place = locate_slot (self, slot, width, height);

      gtk_widget_measure (tile, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      if (gtk_widget_get_visible (tile))
        gtk_widget_size_allocate (tile, &place, -1);
    }
}

static void
wg_rack_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgRackView *self = WG_RACK_VIEW (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);

  for (int slot = 0; slot < self->n_slots; slot++)
    {
      GtkAllocation place =
          locate_slot (self, slot, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

      if (!gtk_widget_get_visible (GTK_WIDGET (self->tiles[slot])))
        wg_paint_square (&canvas, GRAPHENE_RECT_INIT (place.x, place.y, place.width, place.height),
                         wg_tile_view_get_tile (self->tiles[slot]),
                         &(WgTileStyle){ .is_in_rack = TRUE });
    }
  GTK_WIDGET_CLASS (wg_rack_view_parent_class)->snapshot (widget, snapshot);
}

static void
on_released (WgRackView *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (WG_IS_TILE_VIEW (picked))
    report_press (self, WG_TILE_VIEW (picked));
}

/* Shift+arrow takes the tile along, as a drag would. */
static void
step_cursor (WgRackView *self, int step, gboolean carries)
{
  int slot = find_tile (self, self->cursor + step, step);

  if (carries && slot >= 0)
    g_signal_emit (
        self, input_signal, 0,
        &(WgInput){ WG_INPUT_DROP, { WG_ZONE_RACK, slot }, { WG_ZONE_RACK, self->cursor } });
  focus_slot (self, slot);
}

static gboolean
on_key_pressed (WgRackView *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || self->cursor >= self->n_slots)
    return GDK_EVENT_PROPAGATE;
  keyval = wg_key_from_keypad (keyval);
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    step_cursor (self, keyval == GDK_KEY_Left ? -1 : 1, (state & GDK_SHIFT_MASK) != 0);
  else if (keyval == GDK_KEY_Home)
    focus_slot (self, find_tile (self, 0, 1));
  else if (keyval == GDK_KEY_End)
    focus_slot (self, find_tile (self, self->n_slots - 1, -1));
  else if (keyval == GDK_KEY_space)
    report_press (self, self->tiles[self->cursor]);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
wg_rack_view_make_interactive (WgRackView *self)
{
  self->is_interactive = TRUE;
  wg_typing_attach (GTK_WIDGET (self));
}

void
wg_rack_view_set_max_size (WgRackView *self, float ems)
{
  if (ems != self->max_ems)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->max_ems = ems;
}

static void
wg_rack_view_dispose (GObject *object)
{
  resize (WG_RACK_VIEW (object), 0);
  G_OBJECT_CLASS (wg_rack_view_parent_class)->dispose (object);
}

static void
wg_rack_view_class_init (WgRackViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_rack_view_dispose;
  widget_class->get_request_mode = wg_rack_view_get_request_mode;
  widget_class->measure = wg_rack_view_measure;
  widget_class->size_allocate = wg_rack_view_size_allocate;
  widget_class->snapshot = wg_rack_view_snapshot;
  widget_class->focus = wg_rack_view_focus;
  widget_class->grab_focus = wg_rack_view_grab_focus;

  input_signal = g_signal_new ("input", WG_TYPE_RACK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);

  wg_widgets_register_resource ();
  gtk_widget_class_set_template_from_resource (widget_class, "/wordgrid/widgets/rack-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_set_css_name (widget_class, "rack");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW);
}

static void
wg_rack_view_init (WgRackView *self)
{
  self->max_ems = 4.4F;
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_palette_follow (GTK_WIDGET (self));
}
