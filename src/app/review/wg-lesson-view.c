/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lesson-view.h"

#include "wg-application.h"
#include "wg-move-row.h"
#include "wg-rack-view.h"
#include "wg-widget-util.h"

#define RACK_EMS 2.5F

struct _WgLessonView
{
  GtkWidget parent_instance;

  GtkWidget *praise;
  GtkWidget *flag;
  GtkLabel *verdict;
  GtkLabel *bag;
  GtkLabel *deed;
  WgRackView *rack;
  GtkWidget *table;
  GtkListBox *moves;
  GtkLabel *remarks;
  GtkLabel *legend;
};

G_DEFINE_FINAL_TYPE (WgLessonView, wg_lesson_view, GTK_TYPE_WIDGET)

static guint move_chosen_signal;

void
wg_lesson_view_set_lesson (WgLessonView *self, const WgLesson *lesson)
{
  gboolean is_turn = lesson->n_moves > 0;

  gtk_widget_set_visible (self->praise, is_turn && lesson->moves[lesson->played].cost == 0);
  wg_label_show_text (self->verdict, lesson->verdict);
  wg_label_show_text (self->bag, lesson->scene->note);
  wg_label_show_text (self->deed, is_turn ? lesson->deed : NULL);
  wg_label_show_text (self->remarks, lesson->answer != NULL ? lesson->answer : lesson->remarks);
  wg_label_show_text (self->legend, lesson->legend);

  gtk_widget_set_visible (GTK_WIDGET (self->rack), is_turn);
  wg_rack_view_set_rack (self->rack, &lesson->scene->rack, FALSE);
  gtk_widget_set_visible (self->table, is_turn);
  for (int i = 0; i < WG_MAX_LESSON_MOVES; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->moves, i);

      gtk_widget_set_visible (GTK_WIDGET (row), i < lesson->n_moves);
      if (i < lesson->n_moves)
        wg_move_row_set_move (WG_MOVE_ROW (row), lesson, i);
    }
}

void
wg_lesson_view_set_is_miss (WgLessonView *self, gboolean is_miss)
{
  gtk_widget_set_visible (self->flag, is_miss);
}

void
wg_lesson_view_reveal_move (WgLessonView *self, int index)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->moves, index));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
on_row_activated (WgLessonView *self, GtkListBoxRow *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, move_chosen_signal, 0, gtk_list_box_row_get_index (row));
}

static void
wg_lesson_view_dispose (GObject *object)
{
  wg_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (wg_lesson_view_parent_class)->dispose (object);
}

static void
wg_lesson_view_class_init (WgLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_lesson_view_dispose;
  move_chosen_signal = g_signal_new ("move-chosen", WG_TYPE_LESSON_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (WG_TYPE_RACK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/review/lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, praise);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, flag);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, verdict);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, bag);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, deed);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, rack);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, table);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, moves);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, remarks);
  gtk_widget_class_bind_template_child (widget_class, WgLessonView, legend);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_set_css_name (widget_class, "lesson");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_lesson_view_init (WgLessonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_rack_view_make_interactive (self->rack);
  wg_rack_view_set_max_size (self->rack, RACK_EMS);
  for (int i = 0; i < WG_MAX_LESSON_MOVES; i++)
    gtk_list_box_append (self->moves, g_object_new (WG_TYPE_MOVE_ROW, NULL));
}
