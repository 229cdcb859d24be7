/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-table-view.h"

#include "wg-scoreboard.h"
#include "wg-widget-util.h"

/* In ems. */
#define MIN_SIDE 20
#define MAX_SIDE 28
#define MIN_FACING_SIDE 15
#define MIN_LOG 6
#define UNSEEN_HEIGHT 9
#define MIN_RESULT 11
#define MOVE_BOX_FROM 34

/* In pixels. */
#define NARROW_PAD 6
#define NARROWEST 360
#define CRAMPED_BELOW 480
#define MAX_MIN_HEIGHT 530 /* leaves a window that fits a screen 600 high */
#define ROOMY_FROM 880
#define VAST_FROM 1500

enum
{
  BOARD,
  PLAYERS,
  LOG,
  UNSEEN,
  DOCK,
  RESULT,
  FAR_PLAYERS,
  FAR_DOCK,
  DEFINITION,
  N_PARTS
};

struct _WgTableView
{
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
  gboolean has_room_for_unseen; /* in the latest layout */
  gboolean fits_unseen;
  gboolean shows_log;
  gboolean is_cramped;
  gboolean fits_move_box;
  guint settler;
};

static void wg_table_view_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WgTableView,
                               wg_table_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      wg_table_view_buildable_init))

static GtkBuildableIface *parent_buildable;
static guint rearranged_signal;

/* A part that gets no rectangle is not shown. */
typedef struct
{
  GdkRectangle parts[N_PARTS];
} Plan;

static gboolean
has (WgTableView *self, int part)
{
  return self->parts[part] != NULL && gtk_widget_should_layout (self->parts[part]);
}

static int
ems (WgTableView *self, float count)
{
  return (int) (count * wg_widget_get_em (GTK_WIDGET (self)));
}

static int
measure_players (WgTableView *self, int part, int width, gboolean is_strip)
{
  if (!has (self, part))
    return 0;
  return wg_scoreboard_measure_height (WG_SCOREBOARD (self->parts[part]), width, is_strip);
}

/* Both halves of a face-to-face table get the same room, so that the board stays put. */
static int
measure_dock (WgTableView *self, int width)
{
  if (self->parts[DOCK] == NULL)
    return 0;
  return MAX (wg_widget_get_natural_height (self->parts[DOCK], width),
              wg_widget_get_natural_height (self->parts[FAR_DOCK], width));
}

/* The far half is the near one turned about the middle. */
static void
mirror_far_half (Plan *plan, int width, int height)
{
  const int pairs[][2] = { { FAR_PLAYERS, PLAYERS }, { FAR_DOCK, DOCK } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      GdkRectangle near = plan->parts[pairs[i][1]];

      plan->parts[pairs[i][0]] =
          (GdkRectangle){ width - near.x - near.width, height - near.y - near.height, near.width,
                          near.height };
    }
}

/* The board, with a column beside it, or one on each side when face to face. */
static Plan
plan_wide (WgTableView *self, int width, int height)
{
  int n_sides = has (self, FAR_DOCK) ? 2 : 1, pad = ems (self, 0.9F), gap = ems (self, 1.2F);
  int min_side = ems (self, n_sides == 2 ? MIN_FACING_SIDE : MIN_SIDE);
  int board = MIN (height - 2 * pad, width - 2 * pad - n_sides * (min_side + gap));
  int side = MIN ((width - 2 * pad - board) / n_sides - gap, ems (self, MAX_SIDE));
  int left = (width - board + (n_sides == 2 ? 0 : -side - gap)) / 2, x = left + board + gap;
  int players = measure_players (self, PLAYERS, side, FALSE), dock = measure_dock (self, side);
  int column = CLAMP (MAX (board, players + dock + ems (self, 2 * MIN_LOG)), 0, height - 2 * pad);
  int top = (height - column) / 2, log = column - players - dock - 2 * pad;
  Plan plan = { 0 };

  if (players + dock > column)
    return plan;
  plan.parts[BOARD] = (GdkRectangle){ left, (height - board) / 2, board, board };
  plan.parts[RESULT] = (GdkRectangle){ x, top, side, column };
  plan.parts[PLAYERS] = (GdkRectangle){ x, top, side, players };
  plan.parts[DOCK] = (GdkRectangle){ x, top + column - dock, side, dock };
  if (n_sides == 2)
    {
      plan.parts[PLAYERS].y = plan.parts[DOCK].y - players - NARROW_PAD;
      mirror_far_half (&plan, width, height);
    }
  else if (log >= ems (self, MIN_LOG))
    plan.parts[LOG] = (GdkRectangle){ x, top + players + pad, side, log };
  return plan;
}

/* What a narrow table of @width needs besides the board. */
static int
measure_around_board (WgTableView *self, int width)
{
  int half = measure_players (self, PLAYERS, width, TRUE) + measure_dock (self, width) + NARROW_PAD;

  if (has (self, RESULT))
    return ems (self, MIN_RESULT) + 3 * NARROW_PAD;
  return (has (self, FAR_DOCK) ? 2 : 1) * half + 2 * NARROW_PAD;
}

/* Scores, board and dock, one above the other. */
static Plan
plan_narrow (WgTableView *self, int width, int height)
{
  int inner = MIN (width - 2 * NARROW_PAD, MAX (height * 2 / 3, ems (self, MAX_SIDE)));
  int x = (width - inner) / 2, spare = height - measure_around_board (self, inner);
  int board =
      MIN (width - 2 * NARROW_PAD, has (self, RESULT) ? MIN (spare, height * 9 / 20) : spare);
  int players = measure_players (self, PLAYERS, inner, TRUE), dock = measure_dock (self, inner);
  int y = NARROW_PAD;
  Plan plan = { 0 };

  board = MAX (board, wg_widget_get_min_width (self->parts[BOARD]));
  spare = MAX (spare - board, 0);
  plan.parts[DOCK] = (GdkRectangle){ x, height - NARROW_PAD - dock, inner, dock };
  plan.parts[PLAYERS] = (GdkRectangle){ x, y, inner, players };

  if (has (self, RESULT))
    plan.parts[RESULT] = (GdkRectangle){ x, board + 2 * y, inner, height - board - 3 * y };
  else if (has (self, FAR_DOCK))
    {
      plan.parts[PLAYERS].y = plan.parts[DOCK].y - players;
      mirror_far_half (&plan, width, height);
      y = (height - board) / 2;
    }
  else if (spare >= ems (self, MIN_LOG) + 2 * NARROW_PAD)
    {
      y += players + NARROW_PAD;
      plan.parts[LOG] =
          (GdkRectangle){ x, y + board + 2 * NARROW_PAD, inner, spare - 2 * NARROW_PAD };
    }
  else
    y += players + NARROW_PAD + spare / 2;
  plan.parts[BOARD] = (GdkRectangle){ (width - board) / 2, y, board, board };
  return plan;
}

/* The unseen tiles take the foot of the log's place. Returns whether they would fit there. */
static gboolean
plan_unseen (WgTableView *self, Plan *plan)
{
  GdkRectangle *log = &plan->parts[LOG];
  int height, min_log = 0;

  if (log->height < ems (self, UNSEEN_HEIGHT))
    return FALSE;
  if (!has (self, UNSEEN))
    return TRUE;
  height = wg_widget_get_natural_height (self->parts[UNSEEN], log->width);
  plan->parts[UNSEEN] = (GdkRectangle){ log->x, log->y + log->height - height, log->width, height };
  log->height -= height + ems (self, 0.6F);
  gtk_widget_measure (self->parts[LOG], GTK_ORIENTATION_VERTICAL, -1, &min_log, NULL, NULL, NULL);
  if (log->height < min_log)
    {
      plan->parts[UNSEEN].y = log->y;
      *log = (GdkRectangle){ 0 };
    }
  return TRUE;
}

/* A definition covers the log's oldest moves, or the players too, if they have room for it.
 * Otherwise it keeps to the edge of the board that its own alignment chooses. */
static void
plan_definition (WgTableView *self, Plan *plan, gboolean is_wide)
{
  GdkRectangle room = plan->parts[LOG], board = plan->parts[BOARD];
  int height, width;

  if (!has (self, DEFINITION))
    return;
  height = wg_widget_get_natural_height (self->parts[DEFINITION], room.width);
  if (has (self, LOG) && room.width > 0
      && height <= room.y + room.height - (is_wide ? plan->parts[PLAYERS].y : room.y))
    {
      room.y += room.height - height;
      room.height = height;
      plan->parts[DEFINITION] = room;
      return;
    }
  width = MIN (MAX (board.width, is_wide ? 0 : plan->parts[DOCK].width), ems (self, MAX_SIDE));
  room =
      (GdkRectangle){ board.x + (board.width - width) / 2, is_wide ? board.y : NARROW_PAD, width };
  room.height = board.y + board.height - room.y;
  plan->parts[DEFINITION] = room;
}

static void
place (GtkWidget *part, GdkRectangle rect, gboolean is_upside_down)
{
  GskTransform *transform;

  gtk_widget_set_child_visible (part, rect.width > 0);
  if (rect.width <= 0 || !gtk_widget_should_layout (part))
    return;
  wg_widget_place (part, rect.x, rect.y, rect.width, rect.height);
  if (!is_upside_down)
    return;
  transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (rect.x + rect.width, rect.y + rect.height));
  gtk_widget_allocate (part, gtk_widget_get_allocated_width (part),
                       gtk_widget_get_allocated_height (part), -1,
                       gsk_transform_rotate (transform, 180));
}

/* Text grows with a large window. */
static void
choose_text_size (WgTableView *self, int width, int height)
{
  int size = MIN (height, MAX (width * 2 / 3, width - height / 2));

  wg_widget_set_css_class (GTK_WIDGET (self), "cramped", width < CRAMPED_BELOW);
  wg_widget_set_css_class (GTK_WIDGET (self), "roomy", size >= ROOMY_FROM && size < VAST_FROM);
  wg_widget_set_css_class (GTK_WIDGET (self), "vast", size >= VAST_FROM);
}

/* What follows from a layout but may not be done during one. */
static gboolean
settle (gpointer user_data)
{
  WgTableView *self = user_data;
  GtkWidget *widget = user_data;
  gboolean shows_log = has (self, LOG) && gtk_widget_get_child_visible (self->parts[LOG]);
  gboolean is_cramped = gtk_widget_get_width (widget) < CRAMPED_BELOW;
  /* Not by what else fits: the box changes that, and would come and go without end. */
  gboolean fits_move_box = !is_cramped && !has (self, FAR_DOCK)
                           && gtk_widget_get_height (widget) >= ems (self, MOVE_BOX_FROM);

  self->settler = 0;
  choose_text_size (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  if (shows_log != self->shows_log || is_cramped != self->is_cramped
      || fits_move_box != self->fits_move_box || self->has_room_for_unseen != self->fits_unseen)
    {
      self->fits_unseen = self->has_room_for_unseen;
      self->shows_log = shows_log;
      self->is_cramped = is_cramped;
      self->fits_move_box = fits_move_box;
      g_signal_emit (self, rearranged_signal, 0);
    }
  return G_SOURCE_REMOVE;
}

static void
wg_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WgTableView *self = WG_TABLE_VIEW (widget);
  Plan wide = plan_wide (self, width, height), narrow = plan_narrow (self, width, height);
  /* A column is worth a slightly smaller board, as it holds the log. */
  gboolean is_wide = wide.parts[BOARD].width >= MAX (narrow.parts[BOARD].width * 9 / 10,
                                                     wg_widget_get_min_width (self->parts[BOARD]));
  Plan *plan = is_wide ? &wide : &narrow;

  plan_definition (self, plan, is_wide);
  self->has_room_for_unseen = plan_unseen (self, plan);
  for (int part = 0; part < N_PARTS; part++)
    {
      GdkRectangle rect = plan->parts[part];

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        rect.x = width - rect.x - rect.width;
      if (self->parts[part] != NULL)
        place (self->parts[part], rect, part == FAR_PLAYERS || part == FAR_DOCK);
    }
  if (self->settler == 0)
    self->settler = g_idle_add_full (G_PRIORITY_HIGH_IDLE, settle, self, NULL);
}

static void
wg_table_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  WgTableView *self = WG_TABLE_VIEW (widget);
  int board = wg_widget_get_min_width (self->parts[BOARD]);

  *minimum = board + 2 * NARROW_PAD;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum =
        MIN (board + measure_around_board (self, NARROWEST - 2 * NARROW_PAD), MAX_MIN_HEIGHT);
  *natural = *minimum;
}

/* The window's size is near enough to spare the first frame a change of text size. */
static void
wg_table_view_root (GtkWidget *widget)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));
  int width = gtk_widget_get_width (root), height = gtk_widget_get_height (root);

  GTK_WIDGET_CLASS (wg_table_view_parent_class)->root (widget);
  if (width > 0)
    choose_text_size (WG_TABLE_VIEW (widget), width, height);
}

/* In the order of the template, wherever the parts lie. */
static gboolean
wg_table_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (wg_table_view_parent_class)->focus (widget, direction);
  if (child == NULL)
    child = is_forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL
         && !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = is_forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

gboolean
wg_table_view_get_shows_log (WgTableView *self)
{
  return self->shows_log;
}

gboolean
wg_table_view_fits_unseen (WgTableView *self)
{
  return self->fits_unseen;
}

gboolean
wg_table_view_is_cramped (WgTableView *self)
{
  return self->is_cramped;
}

gboolean
wg_table_view_fits_move_box (WgTableView *self)
{
  return self->fits_move_box;
}

static void
wg_table_view_add_child (GtkBuildable *buildable,
                         GtkBuilder *builder,
                         GObject *child,
                         const char *type)
{
  static const char *const types[N_PARTS] = { "board",       "players",  "log",
                                              "unseen",      "dock",     "result",
                                              "far-players", "far-dock", "definition" };

  for (int part = 0; part < N_PARTS; part++)
    if (g_strcmp0 (type, types[part]) == 0)
      WG_TABLE_VIEW (buildable)->parts[part] = GTK_WIDGET (child);
  parent_buildable->add_child (buildable, builder, child, NULL);
}

static void
wg_table_view_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = wg_table_view_add_child;
}

static void
wg_table_view_dispose (GObject *object)
{
  g_clear_handle_id (&WG_TABLE_VIEW (object)->settler, g_source_remove);
  wg_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (wg_table_view_parent_class)->dispose (object);
}

static void
wg_table_view_class_init (WgTableViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = wg_table_view_dispose;
  widget_class->measure = wg_table_view_measure;
  widget_class->size_allocate = wg_table_view_size_allocate;
  widget_class->root = wg_table_view_root;
  widget_class->focus = wg_table_view_focus;

  rearranged_signal = g_signal_new ("rearranged", WG_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "table-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_table_view_init (WgTableView *self)
{
  self->shows_log = TRUE;
  self->fits_unseen = TRUE;
  self->fits_move_box = TRUE;
}
