/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-move-row.h"

#include "wg-application.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgMoveRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *name;
  GtkLabel *aside;
  GtkWidget *played;
  GtkLabel *kept;
  GtkLabel *points;
  GtkLabel *cost;
};

G_DEFINE_FINAL_TYPE (WgMoveRow, wg_move_row, GTK_TYPE_LIST_BOX_ROW)

static char *
format_cost (int cost)
{
  if (cost > 0)
    return g_strdup_printf ("%d", cost);
  /* Translators: in a narrow column, in place of the cost of the best move. */
  return g_strdup (cost == 0 ? _ ("Best") : "");
}

void
wg_move_row_set_move (WgMoveRow *self, const WgLesson *lesson, int index)
{
  const WgLessonMove *move = &lesson->moves[index];
  g_autofree char *points = g_strdup_printf ("%d", move->points);
  g_autofree char *cost = format_cost (move->cost);

  gtk_label_set_text (self->name, move->name);
  wg_label_show_text (self->aside, move->aside);
  gtk_widget_set_visible (self->played, index == lesson->played);
  gtk_label_set_text (self->kept, move->kept == NULL ? "" : *move->kept == '\0' ? "–" : move->kept);
  gtk_label_set_text (self->points, points);
  gtk_label_set_text (self->cost, cost);
  wg_widget_set_css_class (GTK_WIDGET (self), "shown", index == lesson->shown);
  wg_widget_set_accessible_label (GTK_WIDGET (self), move->sentence);
}

static void
wg_move_row_class_init (WgMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/review/move-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WgMoveRow, name);
  gtk_widget_class_bind_template_child (widget_class, WgMoveRow, aside);
  gtk_widget_class_bind_template_child (widget_class, WgMoveRow, played);
  gtk_widget_class_bind_template_child (widget_class, WgMoveRow, kept);
  gtk_widget_class_bind_template_child (widget_class, WgMoveRow, points);
  gtk_widget_class_bind_template_child (widget_class, WgMoveRow, cost);
}

static void
wg_move_row_init (WgMoveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
