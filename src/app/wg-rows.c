/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-rows.h"

#include <glib/gi18n.h>

/* In characters. A longer one holds a guest's name, and would widen the window. */
#define LONGEST_WHOLE_CHOICE 22

void
wg_row_set_speech (gpointer widget, const char *name, const char *description)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
update_speech (AdwActionRow *row)
{
  const char *title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row));
  GtkStringObject *item =
      ADW_IS_COMBO_ROW (row) ? adw_combo_row_get_selected_item (ADW_COMBO_ROW (row)) : NULL;
  g_autofree char *name =
      /* Translators: spoken for an option and its value, such as "Match: Best of 3". */
      item != NULL ? g_strdup_printf (_ ("%s: %s"), title, gtk_string_object_get_string (item))
                   : g_strdup (title);

  wg_row_set_speech (row, name, adw_action_row_get_subtitle (row));
}

void
wg_row_make_spoken (AdwActionRow *row)
{
  g_signal_connect (row, "notify::title", G_CALLBACK (update_speech), NULL);
  g_signal_connect (row, "notify::subtitle", G_CALLBACK (update_speech), NULL);
  g_signal_connect (row, "notify::selected-item", G_CALLBACK (update_speech), NULL);
  update_speech (row);
}

static void
show_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_label_new (text);

  if (g_utf8_strlen (text, -1) > LONGEST_WHOLE_CHOICE)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_WHOLE_CHOICE,
                  NULL);
  gtk_list_item_set_child (item, label);
}

void
wg_row_keep_choice_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (show_choice), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, factory);
}

GtkSwitch *
wg_row_add_switch (AdwActionRow *row)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  wg_row_set_speech (toggle, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                     adw_action_row_get_subtitle (row));
  return GTK_SWITCH (toggle);
}

void
wg_rows_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
