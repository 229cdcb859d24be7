/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-board-view.h"

#include "wg-board-input.h"
#include "wg-board-painter.h"
#include "wg-motion.h"
#include "wg-widgets-resources.h"

#include <glib/gi18n.h>

/* In pixels. A traced tile is 44 or more, without its gap. */
#define MIN_TRACED_PITCH 47
#define MIN_PITCH 14
#define NATURAL_SIDE 540
#define ZOOMABLE_FROM 1.7F

/* In milliseconds. */
#define REACH_DURATION 150
#define FLASH_DURATION 1400

struct _WgBoardView
{
  GtkWidget parent_instance;

  WgScene *scene;
  WgTileStyle style;
  WgBoardGeometry geometry;
  WgTileView *tiles[WG_MAX_CELLS];

  /* The frame has thirty labels, and is drawn anew whenever any tile is. */
  GskRenderNode *frame;
  const WgPalette *frame_palette;

  WgMotion reach;
  WgMotion shake;
  WgMotion flashing;
  WgFlash flash;

  gboolean is_zoomed;
  gboolean is_zoomable;
  guint notifier;
};

G_DEFINE_FINAL_TYPE (WgBoardView, wg_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_ZOOMED = 1,
  PROP_ZOOMABLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint input_signal;

void
wg_board_view_report (WgBoardView *self, WgInputKind kind, int cell)
{
  g_signal_emit (self, input_signal, 0, &(WgInput){ kind, { WG_ZONE_BOARD, cell } });
}

const WgScene *
wg_board_view_get_scene (WgBoardView *self)
{
  return self->scene;
}

WgBoardGeometry *
wg_board_view_get_geometry (WgBoardView *self)
{
  return &self->geometry;
}

static void
on_tile_activated (WgBoardView *self, WgTileView *tile)
{
  wg_board_view_report (self, WG_INPUT_PRESS, wg_tile_view_get_place (tile).index);
}

static void
remove_rows (WgBoardView *self)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (row);
}

static void
build_rows (WgBoardView *self, int size)
{
  remove_rows (self);
  self->geometry = (WgBoardGeometry){ size, self->geometry.width, self->geometry.height,
                                      .is_bare = self->geometry.is_bare };
  wg_board_geometry_update (&self->geometry);

  for (int y = 0; y < size; y++)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                     "homogeneous", TRUE, NULL);
      g_autofree char *label = g_strdup_printf (_ ("Row %d"), y + 1);

      gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
      for (int cell = y * size; cell < (y + 1) * size; cell++)
        {
          self->tiles[cell] = wg_tile_view_new ((WgPlace){ WG_ZONE_BOARD, cell });
          gtk_widget_set_focusable (GTK_WIDGET (self->tiles[cell]), TRUE);
          g_signal_connect_swapped (self->tiles[cell], "activated", G_CALLBACK (on_tile_activated),
                                    self);
          gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->tiles[cell]));
        }
      gtk_widget_set_parent (row, GTK_WIDGET (self));
    }
}

void
wg_board_view_set_scene (WgBoardView *self, WgScene *scene)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (WgScene) before = self->scene;
  gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;
  int size = scene != NULL ? scene->size : 0;

  self->scene = scene != NULL ? wg_scene_ref (scene) : NULL;
  if (size != self->geometry.size)
    build_rows (self, size);
  if (scene == NULL)
    return;

  self->style = (WgTileStyle){ .is_traced = scene->is_traced,
                               .is_upside_down = scene->is_face_to_face && scene->turn == 1,
                               .mover = scene->turn };
  for (int cell = 0; cell < size * size; cell++)
    wg_tile_view_set_tile (self->tiles[cell], &scene->cells[cell], &self->style);

  if (before == NULL || before->turn != scene->turn)
    g_clear_pointer (&self->frame, gsk_render_node_unref);
  if (self->geometry.zoom > 1 && before != NULL && before->cursor != scene->cursor)
    {
      wg_board_geometry_reveal (&self->geometry, scene->cursor);
      gtk_widget_queue_allocate (widget);
    }
  if (had_focus)
    gtk_widget_grab_focus (widget);
  gtk_widget_queue_draw (widget);
}

void
wg_board_view_set_bare (WgBoardView *self, gboolean is_bare)
{
  if (is_bare != self->geometry.is_bare)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->geometry.is_bare = is_bare;
}

static void
animate_marked (WgBoardView *self, WgMarks marks, WgTileMotion motion)
{
  for (int cell = 0; cell < self->scene->size * self->scene->size; cell++)
    if (self->scene->cells[cell].marks & marks)
      wg_tile_view_animate (self->tiles[cell], motion, 0);
}

static void
show_score (WgBoardView *self, const WgCue *cue)
{
  self->flash = (WgFlash){ cue->cells[0], cue->cells[cue->n_cells - 1], cue->amount,
                           cue->kind == WG_CUE_SCORED_ALL_TILES };
  wg_motion_start (&self->flashing, GTK_WIDGET (self), 0, FLASH_DURATION);
  for (int i = 0; i < cue->n_cells; i++)
    wg_tile_view_animate (self->tiles[cue->cells[i]], WG_TILE_HOP, i * WG_FLIP_STAGGER / 2);
}

void
wg_board_view_show_cue (WgBoardView *self, const WgCue *cue)
{
  GtkWidget *widget = GTK_WIDGET (self);

  g_return_if_fail (self->scene != NULL);

  switch (cue->kind)
    {
    case WG_CUE_ADDED:
      if (cue->n_cells > 0)
        wg_tile_view_animate (self->tiles[cue->cells[0]], WG_TILE_PRESS, 0);
      if (self->scene->path.length > 0)
        wg_motion_start (&self->reach, widget, 0, REACH_DURATION);
      break;
    case WG_CUE_REFUSED:
      animate_marked (self, WG_MARK_ON_PATH | WG_MARK_PENDING, WG_TILE_SHAKE);
      wg_motion_start (&self->shake, widget, 0, WG_SHAKE_DURATION);
      break;
    case WG_CUE_CLAIMED:
      for (int i = 0; i < cue->n_cells; i++)
        wg_tile_view_animate (self->tiles[cue->cells[i]],
                              cue->amount & 1 << i ? WG_TILE_STEAL : WG_TILE_CLAIM,
                              i * WG_FLIP_STAGGER);
      break;
    case WG_CUE_LOCKED:
      for (int i = 0; i < cue->n_cells; i++)
        wg_tile_view_animate (self->tiles[cue->cells[i]], WG_TILE_LOCK,
                              cue->amount * WG_FLIP_STAGGER + WG_FLIP_DURATION / 2);
      break;
    case WG_CUE_SCORED:
    case WG_CUE_SCORED_ALL_TILES:
      show_score (self, cue);
      break;
    default:
      break;
    }
}

static void
snapshot_frame (WgBoardView *self, const WgCanvas *canvas)
{
  if (self->frame == NULL || self->frame_palette != canvas->palette)
    {
      WgCanvas recorder = wg_canvas_for (canvas->widget, gtk_snapshot_new ());

      wg_paint_board_frame (&recorder, &self->geometry, self->scene->turn);
      g_clear_pointer (&self->frame, gsk_render_node_unref);
      self->frame = gtk_snapshot_free_to_node (recorder.snapshot);
      self->frame_palette = canvas->palette;
    }
  if (self->frame != NULL)
    gtk_snapshot_append_node (canvas->snapshot, self->frame);
}

/* A node of its own: were its many parts the board's, GSK would give up comparing them with the
 * last frame's and repaint the whole board. */
static void
snapshot_move (WgBoardView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  WgCanvas canvas = wg_canvas_for (widget, gtk_snapshot_new ());
  float flash = wg_motion_get_progress (&self->flashing, widget);
  float shake = wg_ease_shake (wg_motion_get_progress (&self->shake, widget));
  g_autoptr (GskRenderNode) node = NULL;

  gtk_snapshot_translate (canvas.snapshot,
                          &GRAPHENE_POINT_INIT (shake * self->geometry.pitch * 0.08F, 0));
  wg_paint_ribbon (&canvas, &self->geometry, self->scene, &self->style,
                   wg_ease_out (wg_motion_get_progress (&self->reach, widget)));
  if (self->scene->bubble_cell != WG_NO_CELL)
    wg_paint_bubble (&canvas, &self->geometry, self->scene);
  if (flash < 1)
    wg_paint_flash (&canvas, &self->geometry, &self->flash, flash);

  node = gtk_snapshot_free_to_node (canvas.snapshot);
  if (node != NULL)
    gtk_snapshot_append_node (snapshot, node);
}

static void
wg_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WgBoardView *self = WG_BOARD_VIEW (widget);
  WgCanvas canvas = wg_canvas_for (widget, snapshot);

  if (self->scene == NULL)
    return;
  snapshot_frame (self, &canvas);
  GTK_WIDGET_CLASS (wg_board_view_parent_class)->snapshot (widget, snapshot);
  snapshot_move (self, snapshot);
}

static void
wg_board_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  WgBoardView *self = WG_BOARD_VIEW (widget);

  *minimum = wg_board_geometry_measure (self->geometry.size,
                                        self->style.is_traced ? MIN_TRACED_PITCH : MIN_PITCH);
  *natural = MAX (*minimum, NATURAL_SIDE);
}

static gboolean
notify_zoom (gpointer user_data)
{
  WgBoardView *self = user_data;

  self->notifier = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOMED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOMABLE]);
  return G_SOURCE_REMOVE;
}

/* Listeners show and hide buttons, which must not happen during an allocation. */
static void
update_zoom_properties (WgBoardView *self)
{
  gboolean is_zoomed = self->geometry.zoom > 1;
  gboolean is_zoomable =
      is_zoomed || wg_board_geometry_get_max_zoom (&self->geometry) >= ZOOMABLE_FROM;

  if ((is_zoomed != self->is_zoomed || is_zoomable != self->is_zoomable) && self->notifier == 0)
    self->notifier = g_idle_add (notify_zoom, self);
  self->is_zoomed = is_zoomed;
  self->is_zoomable = is_zoomable;
}

static void
wg_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WgBoardView *self = WG_BOARD_VIEW (widget);
  WgBoardGeometry *geometry = &self->geometry;
  int y;

  geometry->width = width;
  geometry->height = height;
  wg_board_geometry_update (geometry);
  update_zoom_properties (self);
  /* Drawing through a rounded clip is slow without a GPU. */
  gtk_widget_set_overflow (widget, self->is_zoomed ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE);
  g_clear_pointer (&self->frame, gsk_render_node_unref);

  y = (int) geometry->origin.y;
  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row), y += geometry->pitch)
    {
      gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (row,
                                &(GtkAllocation){ (int) geometry->origin.x, y,
                                                  geometry->pitch * geometry->size,
                                                  geometry->pitch },
                                -1);
    }
}

static gboolean
wg_board_view_grab_focus (GtkWidget *widget)
{
  WgBoardView *self = WG_BOARD_VIEW (widget);
  GtkWidget *tile = self->scene != NULL ? GTK_WIDGET (self->tiles[self->scene->cursor]) : NULL;

  return tile != NULL && (gtk_widget_is_focus (tile) || gtk_widget_grab_focus (tile));
}

/* The whole board is one Tab stop. */
static gboolean
wg_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static void
wg_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  WgBoardView *self = WG_BOARD_VIEW (object);

  g_value_set_boolean (value, id == PROP_ZOOMED ? self->is_zoomed : self->is_zoomable);
}

static void
wg_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  WgBoardView *self = WG_BOARD_VIEW (object);
  graphene_rect_t cell;

  if (self->scene == NULL || g_value_get_boolean (value) == self->is_zoomed)
    return;
  self->is_zoomed = g_value_get_boolean (value);
  cell = wg_board_geometry_get_cell (&self->geometry, self->scene->cursor);
  wg_board_geometry_zoom (&self->geometry, self->is_zoomed ? 2 : 1, wg_tile_get_centre (cell));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
wg_board_view_dispose (GObject *object)
{
  WgBoardView *self = WG_BOARD_VIEW (object);

  remove_rows (self);
  g_clear_handle_id (&self->notifier, g_source_remove);
  g_clear_pointer (&self->scene, wg_scene_unref);
  g_clear_pointer (&self->frame, gsk_render_node_unref);
  G_OBJECT_CLASS (wg_board_view_parent_class)->dispose (object);
}

static void
wg_board_view_class_init (WgBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = wg_board_view_dispose;
  object_class->get_property = wg_board_view_get_property;
  object_class->set_property = wg_board_view_set_property;
  widget_class->measure = wg_board_view_measure;
  widget_class->size_allocate = wg_board_view_size_allocate;
  widget_class->snapshot = wg_board_view_snapshot;
  widget_class->focus = wg_board_view_focus;
  widget_class->grab_focus = wg_board_view_grab_focus;

  properties[PROP_ZOOMED] = g_param_spec_boolean ("zoomed", NULL, NULL, FALSE,
                                                  G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ZOOMABLE] = g_param_spec_boolean ("zoomable", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  input_signal = g_signal_new ("input", WG_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("bumped", WG_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  wg_widgets_register_resource ();
  gtk_widget_class_set_template_from_resource (widget_class, "/wordgrid/widgets/board-view.ui");
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
wg_board_view_init (WgBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_board_geometry_update (&self->geometry);
  wg_palette_follow (GTK_WIDGET (self));
  wg_board_input_attach (self);
}
