/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-unseen-view.h"

#include "wg-widget-util.h"

#define ROWS 3

struct _WgUnseenView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkGrid *kinds;
};

G_DEFINE_FINAL_TYPE (WgUnseenView, wg_unseen_view, GTK_TYPE_BOX)

static void
show_tally (WgUnseenView *self, const WgTally *tally, int column, int row)
{
  GtkWidget *label = gtk_grid_get_child_at (self->kinds, column, row);
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>\u2009<small>%d</small>", tally->text, tally->count);

  if (label == NULL)
    {
      label = gtk_label_new (NULL);
      gtk_grid_attach (self->kinds, label, column, row, 1, 1);
    }
  if (g_str_equal (markup, gtk_label_get_label (GTK_LABEL (label))))
    return;
  gtk_label_set_markup (GTK_LABEL (label), markup);
  wg_widget_set_css_class (label, "gone", tally->count == 0);
  wg_widget_set_accessible_label (label, tally->label);
}

void
wg_unseen_view_set_unseen (WgUnseenView *self, const WgUnseen *unseen)
{
  int n_kinds = (int) unseen->kinds->len, n_columns = (n_kinds + ROWS - 1) / ROWS;

  gtk_label_set_text (self->title, unseen->title);
  gtk_label_set_text (self->summary, unseen->summary);
  for (int i = 0; i < n_kinds; i++)
    show_tally (self, &g_array_index (unseen->kinds, WgTally, i), i % n_columns, i / n_columns);
}

static void
wg_unseen_view_class_init (WgUnseenViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, WG_PLAY_RESOURCE ("unseen-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgUnseenView, title);
  gtk_widget_class_bind_template_child (widget_class, WgUnseenView, summary);
  gtk_widget_class_bind_template_child (widget_class, WgUnseenView, kinds);
  gtk_widget_class_set_css_name (widget_class, "unseen");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wg_unseen_view_init (WgUnseenView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
