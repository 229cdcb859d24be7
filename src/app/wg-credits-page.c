/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-credits-page.h"

#include "wg-application.h"
#include "wg-license-page.h"
#include "wg-rows.h"
#include "wg-window.h"

#define WORDS_RESOURCE_PATH WG_RESOURCE_PATH "/words"

struct _WgCreditsPage
{
  WgPage parent_instance;

  AdwPreferencesPage *groups;
  GKeyFile *sources;
};

G_DEFINE_FINAL_TYPE (WgCreditsPage, wg_credits_page, WG_TYPE_PAGE)

/* A resource always ends with a null byte. */
static GBytes *
read_resource (const char *folder, const char *name)
{
  g_autofree char *path = g_build_path ("/", folder, name, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void
show_license (WgCreditsPage *self, GtkWidget *row)
{
  const char *id = gtk_widget_get_name (row);
  g_autofree char *license = g_key_file_get_string (self->sources, id, "License", NULL);
  g_autofree char *url = g_key_file_get_string (self->sources, id, "Url", NULL);
  g_autofree char *file = g_key_file_get_string (self->sources, id, "Text", NULL);
  g_autoptr (GBytes) text = read_resource (WORDS_RESOURCE_PATH "/licenses", file);
  GtkWidget *page =
      wg_window_show_page (WG_WINDOW (gtk_widget_get_root (row)), WG_TYPE_LICENSE_PAGE);

  wg_page_set_title (WG_PAGE (page), license);
  wg_license_page_set_source (WG_LICENSE_PAGE (page), url, g_bytes_get_data (text, NULL));
}

static GtkWidget *
make_row (WgCreditsPage *self, const char *id)
{
  g_autofree char *name = g_key_file_get_string (self->sources, id, "Name", NULL);
  g_autofree char *authors = g_key_file_get_string (self->sources, id, "Authors", NULL);
  g_autofree char *license = g_key_file_get_string (self->sources, id, "License", NULL);
  g_autofree char *details = g_strjoin ("\n", authors, license, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", id, "use-markup", FALSE,
                                    "activatable", TRUE, NULL);

  g_object_set (row, "title", name, "subtitle", details, NULL);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  wg_row_make_spoken (row);
  g_signal_connect_object (row, "activated", G_CALLBACK (show_license), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (row);
}

static void
add_language (WgCreditsPage *self, const WgChoice *language)
{
  g_auto (GStrv) ids = g_key_file_get_groups (self->sources, NULL);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", wg_choice_get_label (language), NULL);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autofree char *of_source = g_key_file_get_string (self->sources, *id, "Language", NULL);

      if (g_strcmp0 (of_source, language->value) == 0)
        adw_preferences_group_add (group, make_row (self, *id));
    }
  adw_preferences_page_add (self->groups, group);
}

static void
wg_credits_page_finalize (GObject *object)
{
  g_key_file_unref (WG_CREDITS_PAGE (object)->sources);
  G_OBJECT_CLASS (wg_credits_page_parent_class)->finalize (object);
}

static void
wg_credits_page_class_init (WgCreditsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_credits_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-credits-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgCreditsPage, groups);
}

static void
wg_credits_page_init (WgCreditsPage *self)
{
  g_autoptr (GBytes) sources = read_resource (WORDS_RESOURCE_PATH, "sources.ini");

  gtk_widget_init_template (GTK_WIDGET (self));
  self->sources = g_key_file_new ();
  g_key_file_load_from_bytes (self->sources, sources, G_KEY_FILE_NONE, NULL);
  for (const WgChoice *language = wg_choice_list_languages (); language->value != NULL; language++)
    add_language (self, language);
}
