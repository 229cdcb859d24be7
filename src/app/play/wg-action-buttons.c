/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-action-buttons.h"

#include "wg-widget-util.h"

/* Not the widget's name, which GTK never frees: a missed word's id is its path. */
#define ID "wg-action-id"

static void
on_clicked (GtkWidget *button)
{
  g_autofree char *id = g_strdup (g_object_get_data (G_OBJECT (button), ID));

  gtk_widget_activate_action (button, WG_ACT_ACTION, "s", id);
}

static void
update (GtkWidget *button, const WgAction *action)
{
  if (g_strcmp0 (gtk_button_get_label (GTK_BUTTON (button)), action->label) != 0)
    gtk_button_set_label (GTK_BUTTON (button), action->label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_set_sensitive (button, !(action->flags & WG_ACTION_DISABLED));
  wg_widget_set_css_class (button, "suggested-action",
                           (action->flags & (WG_ACTION_SUGGESTED | WG_ACTION_DISABLED))
                               == WG_ACTION_SUGGESTED);
  wg_widget_set_css_class (button, "destructive-action", action->flags & WG_ACTION_DESTRUCTIVE);
  wg_widget_set_css_class (button, "flat", action->flags & WG_ACTION_MINOR);
}

GtkWidget *
wg_action_button_new (const WgAction *action)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "hexpand", TRUE, "focus-on-click", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (button), ID, g_strdup (action->id), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
  update (button, action);
  return button;
}

static GtkWidget *
find_button (GtkBox *box, const char *id)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (box));

  while (button != NULL && !g_str_equal (g_object_get_data (G_OBJECT (button), ID), id))
    button = gtk_widget_get_next_sibling (button);
  return button;
}

void
wg_action_buttons_update (GtkBox *box, const WgAction *actions, guint count)
{
  GtkWidget *last = NULL;

  for (guint i = 0; i < count; i++)
    {
      GtkWidget *button = find_button (box, actions[i].id);

      if (button == NULL)
        {
          button = wg_action_button_new (&actions[i]);
          gtk_box_insert_child_after (box, button, last);
        }
      else if (gtk_widget_get_prev_sibling (button) != last)
        gtk_box_reorder_child_after (box, button, last);
      update (button, &actions[i]);
      last = button;
    }
  while (gtk_widget_get_last_child (GTK_WIDGET (box)) != last)
    gtk_box_remove (box, gtk_widget_get_last_child (GTK_WIDGET (box)));
}
