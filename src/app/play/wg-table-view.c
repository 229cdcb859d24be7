/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-table-view.h"

#include "wg-table-plan.h"
#include "wg-widget-util.h"

/* In ems. */
#define MOVE_BOX_FROM 34

/* In pixels. */
#define CRAMPED_BELOW 480
#define ROOMY_FROM 880
#define VAST_FROM 1500

struct _WgTableView
{
  GtkWidget parent_instance;

  GtkWidget *parts[WG_TABLE_N_PARTS];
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

static gboolean
has (WgTableView *self, WgTablePart part)
{
  return self->parts[part] != NULL && gtk_widget_should_layout (self->parts[part]);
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
  gboolean shows_log =
      has (self, WG_TABLE_LOG) && gtk_widget_get_child_visible (self->parts[WG_TABLE_LOG]);
  gboolean is_cramped = gtk_widget_get_width (widget) < CRAMPED_BELOW;
  /* Not by what else fits: the box changes that, and would come and go without end. */
  gboolean fits_move_box =
      !is_cramped && !has (self, WG_TABLE_FAR_DOCK)
      && gtk_widget_get_height (widget) >= (int) (MOVE_BOX_FROM * wg_widget_get_em (widget));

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
  WgTableParts parts = { self->parts, wg_widget_get_em (widget) };
  WgTablePlan plan = wg_table_parts_plan (&parts, width, height);

  self->has_room_for_unseen = plan.fits_unseen;
  for (int part = 0; part < WG_TABLE_N_PARTS; part++)
    {
      GdkRectangle rect = plan.places[part];

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        rect.x = width - rect.x - rect.width;
      if (self->parts[part] != NULL)
        place (self->parts[part], rect, part == WG_TABLE_FAR_PLAYERS || part == WG_TABLE_FAR_DOCK);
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
  WgTableParts parts = { WG_TABLE_VIEW (widget)->parts, wg_widget_get_em (widget) };

  *minimum = *natural = wg_table_parts_measure_minimum (&parts, orientation);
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
  static const char *const types[WG_TABLE_N_PARTS] = { "board",       "players",  "log",
                                                       "unseen",      "dock",     "result",
                                                       "far-players", "far-dock", "definition" };

  for (int part = 0; part < WG_TABLE_N_PARTS; part++)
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
