/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-group.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-house-file.h"
#include "wg-list-phrases.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgHouseGroup
{
  AdwPreferencesGroup parent_instance;

  GtkEntry *entry;
  GtkButton *button;
  GtkLabel *problem;
  GtkFlowBox *chips;

  WgHouseRule rule;
  const WgLanguage *language; /* NULL until the words are shown */
  GtkStringList *words;
};

G_DEFINE_FINAL_TYPE (WgHouseGroup, wg_house_group, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static gboolean
is_shown_at (WgHouseGroup *self, guint index, const char *word)
{
  return g_strcmp0 (gtk_string_list_get_string (self->words, index), word) == 0;
}

void
wg_house_group_show (WgHouseGroup *self, const WgHouseWords *house)
{
  const GPtrArray *words = house->words[self->rule];
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (self->words));

  /* Both are in one order. Only what differs is made anew, as there may be hundreds. */
  for (guint i = n_shown; i-- > 0;)
    if (!g_ptr_array_find_with_equal_func (
            (GPtrArray *) words, gtk_string_list_get_string (self->words, i), g_str_equal, NULL))
      gtk_string_list_remove (self->words, i);
  for (guint i = 0; i < words->len; i++)
    if (!is_shown_at (self, i, words->pdata[i]))
      gtk_string_list_splice (self->words, i, 0, (const char *[]){ words->pdata[i], NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->chips), words->len > 0);
  self->language = house->language;
}

static void
on_changed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgHouseGroup *self = WG_HOUSE_GROUP (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgHouseWords) house = wg_house_file_finish (result, &error);
  g_autofree char *counts = house != NULL ? wg_phrase_house_words (house) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  wg_label_show_text (self->problem, house == NULL ? error->message : NULL);
  wg_compat_announce (GTK_WIDGET (self), house == NULL ? error->message : counts);
  if (house != NULL)
    g_signal_emit (self, changed_signal, 0, house);
}

/* What cannot be a word stays in the field, to be mended. */
static void
add_typed (WgHouseGroup *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (WgHouseWords) trial = NULL;

  if (self->language == NULL)
    return;
  trial = wg_house_words_new (self->language);
  wg_house_file_change (self->language, text, self->rule, self, on_changed);
  if (wg_house_words_set (trial, text, self->rule, NULL))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_entry_grab_focus_without_selecting (self->entry);
}

static void
on_chip_clicked (GtkWidget *button, WgHouseGroup *self)
{
  int index = gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));
  GtkFlowBoxChild *next = gtk_flow_box_get_child_at_index (self->chips, index + 1);

  if (next == NULL && index > 0)
    next = gtk_flow_box_get_child_at_index (self->chips, index - 1);
  gtk_widget_grab_focus (next != NULL ? gtk_flow_box_child_get_child (next)
                                      : GTK_WIDGET (self->entry));
  wg_house_file_change (self->language, gtk_string_list_get_string (self->words, index),
                        WG_HOUSE_NEITHER, self, on_changed);
}

static GtkWidget *
make_chip (gpointer item, gpointer self)
{
  const char *word = gtk_string_object_get_string (item);
  /* Translators: %s is a house word. */
  g_autofree char *name = g_strdup_printf (_ ("Remove %s"), word);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", name, NULL);
  GtkWidget *chip;

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", word, "hexpand", TRUE,
                                               "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("window-close-symbolic"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect (button, "clicked", G_CALLBACK (on_chip_clicked), self);
  chip = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                       "child", button, "focusable", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  return chip;
}

static void
wg_house_group_class_init (WgHouseGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", WG_TYPE_HOUSE_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/lists/house-group.ui");
  gtk_widget_class_bind_template_child (widget_class, WgHouseGroup, entry);
  gtk_widget_class_bind_template_child (widget_class, WgHouseGroup, button);
  gtk_widget_class_bind_template_child (widget_class, WgHouseGroup, problem);
  gtk_widget_class_bind_template_child (widget_class, WgHouseGroup, chips);
  gtk_widget_class_bind_template_callback (widget_class, add_typed);
}

static void
wg_house_group_init (WgHouseGroup *self)
{
  g_autoptr (GtkStringList) words = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->words = words;
  gtk_flow_box_bind_model (self->chips, G_LIST_MODEL (words), make_chip, self, NULL);
}

WgHouseGroup *
wg_house_group_new (WgHouseRule rule, const char *field_name, const char *verb)
{
  WgHouseGroup *self = g_object_new (WG_TYPE_HOUSE_GROUP, NULL);

  self->rule = rule;
  gtk_button_set_label (self->button, verb);
  gtk_entry_set_placeholder_text (self->entry, field_name);
  /* Or it would be read out twice. */
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_PLACEHOLDER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  field_name, -1);
  return self;
}
