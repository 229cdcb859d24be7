/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-columns-layout.h"

#define MIN_COLUMN_WIDTH 320
#define GAP 24

struct _WgColumnsLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (WgColumnsLayout, wg_columns_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  int count;
  int min_width; /* of the widest */
} Children;

static Children
survey (GtkWidget *widget)
{
  Children children = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width = 0;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      children.count++;
      children.min_width = MAX (children.min_width, width);
    }
  return children;
}

static int
get_width_in_a_row (Children children)
{
  return MAX (0, children.count * (MAX (children.min_width, MIN_COLUMN_WIDTH) + GAP) - GAP);
}

/* Returns the height that the children need. With a @height to fill, it also places them. */
static int
arrange (GtkWidget *widget, int width, int height)
{
  Children children = survey (widget);
  gboolean is_row = children.count > 0 && width >= get_width_in_a_row (children);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation place = { .width = is_row ? (width + GAP) / children.count - GAP : width };
  int needed = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int child_height = 0;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &child_height, NULL,
                          NULL);
      needed = MAX (needed, place.y + child_height);
      if (height >= 0)
        gtk_widget_size_allocate (
            child,
            &(GtkAllocation){ is_mirrored ? width - place.x - place.width : place.x, place.y,
                              place.width, is_row ? MAX (height, child_height) : child_height },
            -1);
      if (is_row)
        place.x += place.width + GAP;
      else
        place.y += child_height + GAP;
    }
  return needed;
}

static void
wg_columns_layout_measure (GtkLayoutManager *manager,
                           GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  Children children = survey (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = children.min_width;
      *natural = get_width_in_a_row (children);
    }
  else
    *minimum = *natural = arrange (widget, for_size >= 0 ? for_size : G_MAXSHORT, -1);
}

static void
wg_columns_layout_allocate (GtkLayoutManager *manager,
                            GtkWidget *widget,
                            int width,
                            int height,
                            int baseline)
{
  arrange (widget, width, height);
}

static GtkSizeRequestMode
wg_columns_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wg_columns_layout_class_init (WgColumnsLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = wg_columns_layout_get_request_mode;
  layout_class->measure = wg_columns_layout_measure;
  layout_class->allocate = wg_columns_layout_allocate;
}

static void
wg_columns_layout_init (WgColumnsLayout *self)
{
}
