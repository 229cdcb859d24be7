/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-option-row.h"

#include "wg-rows.h"

#include <glib/gi18n.h>

#define TARGET "wg-option-target"

typedef struct
{
  WgSetup *setup;
  const WgOption *option;
  GPtrArray *values; /* of the choices on offer */
} Target;

static void
target_free (gpointer data, GClosure *closure)
{
  Target *target = data;

  wg_setup_unref (target->setup);
  g_ptr_array_unref (target->values);
  g_free (target);
}

static void
on_switched (GtkSwitch *toggle, GParamSpec *pspec, Target *target)
{
  wg_setup_set (target->setup, target->option->key, gtk_switch_get_active (toggle) ? "on" : "off",
                NULL);
  gtk_widget_activate_action (GTK_WIDGET (toggle), WG_OPTION_CHANGED_ACTION, NULL);
}

static void
on_selected (AdwComboRow *row, GParamSpec *pspec, Target *target)
{
  guint index = adw_combo_row_get_selected (row);

  if (index < target->values->len)
    wg_setup_set (target->setup, target->option->key, target->values->pdata[index], NULL);
  gtk_widget_activate_action (GTK_WIDGET (row), WG_OPTION_CHANGED_ACTION, NULL);
}

static void
offer_switch (AdwActionRow *row, Target *target)
{
  GtkSwitch *toggle = wg_row_add_switch (row);

  gtk_switch_set_active (toggle, wg_setup_is_on (target->setup, target->option->key));
  g_signal_connect_data (toggle, "notify::active", G_CALLBACK (on_switched), target, target_free,
                         G_CONNECT_DEFAULT);
}

static void
offer_choices (AdwComboRow *row, Target *target)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const char *value = wg_setup_get (target->setup, target->option->key);
  guint selected = 0;

  for (const WgChoice *choice = wg_option_get_choices (target->option); choice->value != NULL;
       choice++)
    {
      if (g_str_equal (choice->value, value))
        selected = target->values->len;
      else if (choice->label == NULL)
        continue;
      gtk_string_list_append (labels, wg_choice_get_label (choice));
      g_ptr_array_add (target->values, (gpointer) choice->value);
    }
  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (row, selected);
  g_object_set_data (G_OBJECT (row), TARGET, target);
  wg_row_keep_choice_whole (row);
  wg_row_make_spoken (ADW_ACTION_ROW (row));
  g_signal_connect_data (row, "notify::selected", G_CALLBACK (on_selected), target, target_free,
                         G_CONNECT_DEFAULT);
}

GtkWidget *
wg_option_row_new (WgSetup *setup, const WgOption *option)
{
  Target *target = g_new (Target, 1);
  GtkWidget *row =
      wg_option_get_choices (option) != NULL ? adw_combo_row_new () : adw_action_row_new ();

  *target = (Target){ wg_setup_ref (setup), option, g_ptr_array_new () };
  g_object_set (row, "title", _ (option->title), "subtitle", _ (option->explanation), NULL);
  if (wg_option_get_choices (option) != NULL)
    offer_choices (ADW_COMBO_ROW (row), target);
  else
    offer_switch (ADW_ACTION_ROW (row), target);
  return row;
}

void
wg_option_row_choose (GtkWidget *list, const char *key, const char *value)
{
  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      const Target *target = g_object_get_data (G_OBJECT (row), TARGET);
      guint index;

      if (target != NULL && g_str_equal (target->option->key, key)
          && g_ptr_array_find_with_equal_func (target->values, value, g_str_equal, &index))
        adw_combo_row_set_selected (ADW_COMBO_ROW (row), index);
    }
}
