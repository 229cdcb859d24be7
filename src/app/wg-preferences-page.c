/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-preferences-page.h"

#include "wg-application.h"
#include "wg-rows.h"

/* In the order of the row's choices. */
static const char *const styles[] = { "system", "light", "dark" };

struct _WgPreferencesPage
{
  WgPage parent_instance;

  AdwActionRow *mute_row;
  GtkWidget *volume_row;
  GtkAdjustment *volume;
  AdwActionRow *brief_row;
  AdwActionRow *spelling_row;
  AdwActionRow *free_hints_row;
  AdwActionRow *style_row;
};

G_DEFINE_FINAL_TYPE (WgPreferencesPage, wg_preferences_page, WG_TYPE_PAGE)

static gboolean
style_to_index (GValue *index, GVariant *style, gpointer user_data)
{
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_str_equal (styles[i], g_variant_get_string (style, NULL)))
      g_value_set_uint (index, i);
  return TRUE;
}

static GVariant *
index_to_style (const GValue *index, const GVariantType *type, gpointer user_data)
{
  guint i = g_value_get_uint (index);

  return i < G_N_ELEMENTS (styles) ? g_variant_new_string (styles[i]) : NULL;
}

/* In per cent, which is what a screen reader should say. */
static gboolean
volume_to_percent (GValue *percent, GVariant *volume, gpointer user_data)
{
  g_value_set_double (percent, g_variant_get_double (volume) * 100);
  return TRUE;
}

static GVariant *
percent_to_volume (const GValue *percent, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_double (g_value_get_double (percent) / 100);
}

static void
play_sample (void)
{
  wg_speaker_play (wg_application_get_default_speaker (), WG_SOUND_TICK, 0, 0);
}

static void
wg_preferences_page_class_init (WgPreferencesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-preferences-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, mute_row);
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, volume_row);
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, volume);
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, brief_row);
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, spelling_row);
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, free_hints_row);
  gtk_widget_class_bind_template_child (widget_class, WgPreferencesPage, style_row);
}

static void
wg_preferences_page_init (WgPreferencesPage *self)
{
  GSettings *settings = wg_application_get_default_settings ();

  gtk_widget_init_template (GTK_WIDGET (self));
  wg_row_make_spoken (self->style_row);

  g_settings_bind (settings, "muted", wg_row_add_switch (self->mute_row), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "muted", self->volume_row, "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN
                       | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind_with_mapping (settings, "volume", self->volume, "value", G_SETTINGS_BIND_DEFAULT,
                                volume_to_percent, percent_to_volume, NULL, NULL);
  g_settings_bind (settings, "brief-messages", wg_row_add_switch (self->brief_row), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "spelling-alphabet", wg_row_add_switch (self->spelling_row), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "free-hints", wg_row_add_switch (self->free_hints_row), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "style", self->style_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, style_to_index, index_to_style, NULL,
                                NULL);
  g_signal_connect (self->volume, "value-changed", G_CALLBACK (play_sample), NULL);
}
