/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-board-input.h"

#include "wg-typing.h"

#include <math.h>

#define WHEEL_ZOOM 1.2F

typedef struct
{
  WgBoardView *board;

  graphene_point_t start;
  graphene_point_t last;
  int first_cell;
  int cell;
  gboolean is_tracing;
  gboolean has_moved;

  graphene_point_t pointer;
  float zoom_before_pinch;
} Input;

static void
pan_by (Input *self, float x, float y)
{
  WgBoardGeometry *geometry = wg_board_view_get_geometry (self->board);

  geometry->pan.x += x;
  geometry->pan.y += y;
  wg_board_geometry_update (geometry);
  gtk_widget_queue_allocate (GTK_WIDGET (self->board));
}

static void
zoom_to (Input *self, float zoom, graphene_point_t anchor)
{
  wg_board_geometry_zoom (wg_board_view_get_geometry (self->board), zoom, anchor);
  gtk_widget_queue_allocate (GTK_WIDGET (self->board));
}

static void
begin_tracing (Input *self)
{
  if (!self->is_tracing)
    wg_board_view_report (self->board, WG_INPUT_TRACE_FROM, self->first_cell);
  self->is_tracing = TRUE;
}

/* A tile keeps its ring for as long as it keeps the focus, so it must lose that first. */
static void
focus_without_ring (GtkWidget *board)
{
  GtkRoot *root = gtk_widget_get_root (board);

  gtk_root_set_focus (root, NULL);
  gtk_window_set_focus_visible (GTK_WINDOW (root), FALSE);
  gtk_widget_grab_focus (board);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, Input *self)
{
  const WgScene *scene = wg_board_view_get_scene (self->board);

  self->start = self->last = GRAPHENE_POINT_INIT (x, y);
  self->cell = self->first_cell =
      wg_board_geometry_find_cell (wg_board_view_get_geometry (self->board), self->start);
  self->is_tracing = self->has_moved = FALSE;
  if (scene == NULL || self->first_cell == WG_NO_CELL)
    return;

  /* A new tile answers at once. One on the path waits: a click takes it off, a drag goes on. */
  if (scene->is_traced && !(scene->cells[self->first_cell].marks & WG_MARK_ON_PATH))
    begin_tracing (self);
  focus_without_ring (GTK_WIDGET (self->board));
}

static void
on_cell_entered (int cell, gpointer user_data)
{
  Input *self = user_data;

  begin_tracing (self);
  wg_board_view_report (self->board, WG_INPUT_TRACE_TO, cell);
}

static void
trace_to (Input *self, graphene_point_t point)
{
  self->cell = wg_board_geometry_trace (wg_board_view_get_geometry (self->board), self->last, point,
                                        self->cell, on_cell_entered, self);
  self->last = point;
}

/* GTK sends one motion a frame. The ones between hold the corners of a fast drag. */
static void
trace_history (Input *self, GdkEvent *event, graphene_point_t point)
{
  g_autofree GdkTimeCoord *history = NULL;
  guint count = 0;
  double x = 0, y = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &x, &y))
    return;
  history = gdk_event_get_history (event, &count);
  for (guint i = 0; i < count; i++)
    if (history[i].flags & GDK_AXIS_FLAG_X && history[i].flags & GDK_AXIS_FLAG_Y)
      trace_to (self, GRAPHENE_POINT_INIT (point.x + history[i].axes[GDK_AXIS_X] - x,
                                           point.y + history[i].axes[GDK_AXIS_Y] - y));
}

static void
on_drag_update (GtkGestureDrag *gesture, double x, double y, Input *self)
{
  const WgScene *scene = wg_board_view_get_scene (self->board);
  graphene_point_t point = GRAPHENE_POINT_INIT (self->start.x + x, self->start.y + y);

  if (scene != NULL && scene->is_traced && self->first_cell != WG_NO_CELL)
    {
      trace_history (self, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)),
                     point);
      trace_to (self, point);
      return;
    }

  self->has_moved |= gtk_drag_check_threshold (GTK_WIDGET (self->board), 0, 0, (int) x, (int) y);
  if (self->has_moved && wg_board_view_get_geometry (self->board)->zoom > 1)
    {
      pan_by (self, self->last.x - point.x, self->last.y - point.y);
      self->last = point;
    }
}

static void
on_drag_end (GtkGestureDrag *gesture, double x, double y, Input *self)
{
  if (self->first_cell != WG_NO_CELL && !self->is_tracing && !self->has_moved)
    wg_board_view_report (self->board, WG_INPUT_PRESS, self->first_cell);
}

static void
on_drag_cancel (GtkGesture *gesture, GdkEventSequence *sequence, Input *self)
{
  self->first_cell = WG_NO_CELL;
}

/* Unlike a click, it can mean nothing else while a word is being traced or a tile is held. */
static void
on_secondary_click (GtkGestureClick *gesture, int n_presses, double x, double y, Input *self)
{
  const WgScene *scene = wg_board_view_get_scene (self->board);
  int cell = wg_board_geometry_find_cell (wg_board_view_get_geometry (self->board),
                                          GRAPHENE_POINT_INIT (x, y));
  g_autofree char *command = NULL;

  if (scene == NULL || cell == WG_NO_CELL)
    return;
  command = g_strconcat ("/define ", wg_square_name (cell, scene->size).text, NULL);
  g_signal_emit_by_name (self->board, "input",
                         &(WgInput){ WG_INPUT_COMMAND, { WG_ZONE_BOARD, cell }, .text = command });
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, Input *self)
{
  self->zoom_before_pinch = wg_board_view_get_geometry (self->board)->zoom;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->first_cell = WG_NO_CELL;
}

static void
on_pinched (GtkGesture *gesture, double scale, Input *self)
{
  double x = 0, y = 0;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  zoom_to (self, self->zoom_before_pinch * scale, GRAPHENE_POINT_INIT (x, y));
}

static void
on_pointer_moved (GtkEventController *controller, double x, double y, Input *self)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double x, double y, Input *self)
{
  const WgBoardGeometry *geometry = wg_board_view_get_geometry (self->board);
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  float step = is_wheel ? geometry->pitch : 1;

  if (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
      & GDK_CONTROL_MASK)
    zoom_to (self, geometry->zoom * powf (WHEEL_ZOOM, -y * step / geometry->pitch), self->pointer);
  else if (geometry->zoom > 1)
    pan_by (self, x * step, y * step);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static int
step_cell (int cell, int size, int across, int down)
{
  int column = cell % size + across, row = cell / size + down;

  return column < 0 || row < 0 || column >= size || row >= size ? cell : row * size + column;
}

static gboolean
is_filled (const WgScene *scene, int cell)
{
  return scene->is_traced ? scene->cells[cell].owner != WG_NO_SEAT
                          : (scene->cells[cell].marks & WG_MARK_TILE) != 0;
}

/* Where a movement key leads from the scene's cursor, or WG_NO_CELL for any other key.
 * With @leaps, an arrow goes on to where tiles give way to gaps, or gaps to tiles. */
static int
move_cursor (const WgScene *scene, guint keyval, gboolean leaps)
{
  static const struct
  {
    guint keyval;
    int across;
    int down;
    gboolean goes_to_edge;
  } moves[] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Home, -1, 0, TRUE },
    { GDK_KEY_End, 1, 0, TRUE },
    { GDK_KEY_Page_Up, 0, -1, TRUE },
    { GDK_KEY_Page_Down, 0, 1, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (moves[i].keyval == wg_key_from_keypad (keyval))
      {
        int cell = scene->cursor;

        for (int count = 0; count < scene->size; count++)
          {
            cell = step_cell (cell, scene->size, moves[i].across, moves[i].down);
            if (!moves[i].goes_to_edge
                && (!leaps || is_filled (scene, cell) != is_filled (scene, scene->cursor)))
              break;
          }
        return cell;
      }
  return WG_NO_CELL;
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                Input *self)
{
  const WgScene *scene = wg_board_view_get_scene (self->board);
  int cell;

  if (scene == NULL || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  cell = move_cursor (scene, keyval, (state & GDK_CONTROL_MASK) != 0);
  if (cell == WG_NO_CELL)
    return GDK_EVENT_PROPAGATE;

  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->board))), TRUE);
  if (cell == scene->cursor)
    g_signal_emit_by_name (self->board, "bumped");
  else
    wg_board_view_report (self->board, WG_INPUT_CURSOR, cell);
  return GDK_EVENT_STOP;
}

void
wg_board_input_attach (WgBoardView *board)
{
  Input *self = g_new0 (Input, 1);
  GtkWidget *widget = GTK_WIDGET (board);
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->board = board;
  g_object_set_data_full (G_OBJECT (board), "wg-board-input", self, g_free);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect (secondary, "pressed", G_CALLBACK (on_secondary_click), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinched), self);
  g_signal_connect (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (secondary));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, keys);
  wg_typing_attach (widget);
}
