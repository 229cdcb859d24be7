/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tile-view.h"

#include "wg-motion.h"

#include <math.h>

#define NATURAL_SIZE 48

struct _WgTileView
{
  GtkWidget parent_instance;

  WgPlace place;
  WgTile tile;
  WgTile before; /* the other side of a flip */
  WgTileStyle style;
  char *label;

  WgMotion motions[WG_N_TILE_MOTIONS];
  gboolean is_carried;
  gboolean is_targeted;
  gboolean shows_focus;
};

G_DEFINE_FINAL_TYPE (WgTileView, wg_tile_view, GTK_TYPE_WIDGET)

static guint activated_signal;

static float
get_progress (WgTileView *self, WgTileMotion motion)
{
  return wg_motion_get_progress (&self->motions[motion], GTK_WIDGET (self));
}

static void
paint_moving_tile (WgTileView *self, const WgCanvas *canvas, graphene_rect_t cell)
{
  float claim = get_progress (self, WG_TILE_CLAIM), steal = get_progress (self, WG_TILE_STEAL);
  float scale = (1 - 0.1F * wg_ease_pulse (get_progress (self, WG_TILE_PRESS)))
                * wg_ease_out (get_progress (self, WG_TILE_APPEAR));
  float rise = 0.14F * wg_ease_pulse (get_progress (self, WG_TILE_HOP));

  if (scale <= 0)
    return;
  cell.origin.x += cell.size.width * 0.08F * wg_ease_shake (get_progress (self, WG_TILE_SHAKE));
  cell.origin.y -= cell.size.height * (rise + 0.08F * wg_ease_pulse (steal));
  wg_paint_pivot (canvas, wg_tile_get_centre (cell), scale * fabsf (cosf (steal * (float) G_PI)),
                  scale * fabsf (cosf (claim * (float) G_PI)), 0);
  wg_paint_tile (canvas, cell, MIN (claim, steal) < 0.5F ? &self->before : &self->tile,
                 &self->style, get_progress (self, WG_TILE_LOCK));
  gtk_snapshot_restore (canvas->snapshot);
}

static gboolean
is_moving (WgTileView *self)
{
  for (int motion = 0; motion < WG_N_TILE_MOTIONS; motion++)
    if (get_progress (self, motion) < 1)
      return TRUE;
  return FALSE;
}

static void
wg_tile_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgTileView *self = WG_TILE_VIEW (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int side = MIN (width, height), left = (width - side) / 2, top = (height - side) / 2;
  graphene_rect_t cell = GRAPHENE_RECT_INIT (left, top, side, side);
  graphene_rect_t outline = wg_tile_get_outline (cell);
  gboolean has_tile = (self->tile.marks & WG_MARK_TILE) && !self->is_carried;

  if (side < 4)
    return;
  if (!has_tile || (is_moving (self) && (self->style.is_in_rack || !self->style.is_traced)))
    wg_paint_square (&canvas, cell, &self->tile, &self->style);
  if (has_tile)
    paint_moving_tile (self, &canvas, cell);

  if (self->is_targeted)
    wg_paint_box (&canvas, outline, wg_tile_get_radius (outline),
                  wg_colour_to_rgba (canvas.palette->accent, 0.45F));
  if (self->shows_focus)
    wg_paint_focus_ring (&canvas, cell);
  wg_paint_typing_cursor (&canvas, cell, &self->tile);
}

/* GTK hides its focus rings after a few idle seconds, but a player who stops to think still
 * needs to see where the cursor is. */
static void
wg_tile_view_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  WgTileView *self = WG_TILE_VIEW (widget);
  GtkStateFlags flags = gtk_widget_get_state_flags (widget);
  gboolean shows_focus = (flags & GTK_STATE_FLAG_FOCUSED)
                         && (self->shows_focus || (flags & GTK_STATE_FLAG_FOCUS_VISIBLE));

  if (shows_focus != self->shows_focus)
    gtk_widget_queue_draw (widget);
  self->shows_focus = shows_focus;
  GTK_WIDGET_CLASS (wg_tile_view_parent_class)->state_flags_changed (widget, before);
}

static void
wg_tile_view_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  *minimum = 0;
  *natural = NATURAL_SIZE;
}

static gboolean
looks_alike (const WgTile *a, const WgTile *b)
{
  return a->marks == b->marks && a->owner == b->owner && a->points == b->points
         && a->premium == b->premium && g_str_equal (a->text, b->text);
}

static gboolean
draws_alike (const WgTileStyle *a, const WgTileStyle *b, const WgTile *tile)
{
  return a->is_traced == b->is_traced && a->is_in_rack == b->is_in_rack
         && a->is_upside_down == b->is_upside_down
         && (a->mover == b->mover || !(tile->marks & WG_MARK_WOULD_TAKE));
}

void
wg_tile_view_set_tile (WgTileView *self, const WgTile *tile, const WgTileStyle *style)
{
  if (g_strcmp0 (self->label, tile->label) != 0)
    {
      g_free (self->label);
      self->label = g_strdup (tile->label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      self->label, -1);
    }
  if (!looks_alike (&self->tile, tile) || !draws_alike (&self->style, style, tile))
    gtk_widget_queue_draw (GTK_WIDGET (self));

  if (tile->owner != self->tile.owner || !g_str_equal (tile->text, self->tile.text))
    {
      wg_motion_stop (&self->motions[WG_TILE_CLAIM], GTK_WIDGET (self));
      wg_motion_stop (&self->motions[WG_TILE_STEAL], GTK_WIDGET (self));
      self->before = self->tile;
      self->before.marks &= ~(WG_MARK_ON_PATH | WG_MARK_WOULD_TAKE | WG_MARK_WOULD_LOCK);
    }
  self->tile = *tile;
  self->tile.label = self->before.label = self->label;
  self->style = *style;
}

const WgTile *
wg_tile_view_get_tile (WgTileView *self)
{
  return &self->tile;
}

WgPlace
wg_tile_view_get_place (WgTileView *self)
{
  return self->place;
}

void
wg_tile_view_animate (WgTileView *self, WgTileMotion motion, int delay_ms)
{
  static const int durations[WG_N_TILE_MOTIONS] = {
    [WG_TILE_PRESS] = 150,
    [WG_TILE_APPEAR] = 180,
    [WG_TILE_CLAIM] = WG_FLIP_DURATION,
    [WG_TILE_STEAL] = WG_FLIP_DURATION,
    [WG_TILE_LOCK] = 170,
    [WG_TILE_SHAKE] = WG_SHAKE_DURATION,
    [WG_TILE_HOP] = 280,
  };

  wg_motion_start (&self->motions[motion], GTK_WIDGET (self), delay_ms, durations[motion]);
}

void
wg_tile_view_set_carried (WgTileView *self, gboolean is_carried)
{
  self->is_carried = is_carried;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wg_tile_view_set_targeted (WgTileView *self, gboolean is_targeted)
{
  self->is_targeted = is_targeted;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, activated_signal, 0);
}

static void
wg_tile_view_finalize (GObject *object)
{
  g_free (WG_TILE_VIEW (object)->label);
  G_OBJECT_CLASS (wg_tile_view_parent_class)->finalize (object);
}

static void
wg_tile_view_class_init (WgTileViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_tile_view_finalize;
  widget_class->measure = wg_tile_view_measure;
  widget_class->snapshot = wg_tile_view_snapshot;
  widget_class->state_flags_changed = wg_tile_view_state_flags_changed;

  activated_signal = g_signal_new ("activated", WG_TYPE_TILE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "tile.activate", NULL, on_activate);
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
wg_tile_view_init (WgTileView *self)
{
  wg_tile_reset (&self->tile);
  wg_tile_reset (&self->before);
  wg_palette_follow (GTK_WIDGET (self));
}

WgTileView *
wg_tile_view_new (WgPlace place)
{
  WgTileView *self = g_object_new (WG_TYPE_TILE_VIEW, NULL);

  self->place = place;
  return self;
}
