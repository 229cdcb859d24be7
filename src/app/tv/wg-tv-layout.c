/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-layout.h"

#include "wg-widget-util.h"

/* In ems. On a 16:9 screen they leave the board the whole height. */
#define PLAYERS_WIDTH 13.4F
#define WORDS_WIDTH 10.2F
#define RESULT_WIDTH 27.5F
#define GAP 0.8F

struct _WgTvLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (WgTvLayout, wg_tv_layout, GTK_TYPE_LAYOUT_MANAGER)

/* Places @child next along the row, and returns where the one after it begins. */
static int
append (GtkWidget *child, int x, int width, int height, GdkRectangle row)
{
  gboolean is_rtl = gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL;

  wg_widget_place (child, is_rtl ? row.width - x - width : x, (row.height - height) / 2, width,
                   height);
  return x + width;
}

static void
wg_tv_layout_allocate (GtkLayoutManager *layout,
                       GtkWidget *widget,
                       int width,
                       int height,
                       int baseline)
{
  GtkWidget *players = gtk_widget_get_first_child (widget);
  GtkWidget *board = gtk_widget_get_next_sibling (players);
  GtkWidget *words = gtk_widget_get_next_sibling (board);
  GtkWidget *result = gtk_widget_get_next_sibling (words);
  GdkRectangle row = { 0, 0, width, height };
  float em = wg_widget_get_em (widget);
  int gap = (int) (GAP * em), left = (int) (PLAYERS_WIDTH * em), right = (int) (WORDS_WIDTH * em);
  int side, x;

  if (gtk_widget_should_layout (result))
    {
      right = MIN ((int) (RESULT_WIDTH * em), width * 3 / 5);
      side = MIN (height, width - right - 2 * gap);
      x = append (board, (width - side - right) / 2 - gap, side, side, row);
      append (result, x + 2 * gap, right, height, row);
      return;
    }

  /* On a squarer screen the words give way to the board. */
  gtk_widget_set_child_visible (words, width - left - right - 2 * gap >= height * 3 / 4);
  right = gtk_widget_get_child_visible (words) ? right + gap : 0;
  side = MIN (height, width - left - gap - right);
  x = append (players, (width - left - gap - side - right) / 2, left, height, row);
  x = append (board, x + gap, side, side, row);
  if (right > 0)
    append (words, x + gap, right - gap, height, row);
}

/* The screen's size is all there is. */
static void
wg_tv_layout_measure (GtkLayoutManager *layout,
                      GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
wg_tv_layout_class_init (WgTvLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = wg_tv_layout_allocate;
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = wg_tv_layout_measure;
}

static void
wg_tv_layout_init (WgTvLayout *self)
{
}
