/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-page.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-house-file.h"
#include "wg-house-group.h"
#include "wg-house-row.h"

#include <glib/gi18n.h>

struct _WgHousePage
{
  WgPage parent_instance;

  AdwPreferencesPage *page;
  WgHouseRow *use_row;
  WgHouseGroup *groups[WG_HOUSE_NEITHER];
};

G_DEFINE_FINAL_TYPE (WgHousePage, wg_house_page, WG_TYPE_PAGE)

static void
show_words (WgHousePage *self, const WgHouseWords *house)
{
  for (int rule = 0; rule < WG_HOUSE_NEITHER; rule++)
    wg_house_group_show (self->groups[rule], house);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (source));
  g_autoptr (GError) error = NULL;
  g_autoptr (WgHouseWords) house = wg_house_file_finish (result, &error);

  gtk_widget_set_sensitive (GTK_WIDGET (WG_HOUSE_PAGE (source)->page), house != NULL);
  if (house != NULL)
    show_words (WG_HOUSE_PAGE (source), house);
  else if (window != NULL)
    wg_compat_alert (GTK_WINDOW (window), _ ("The House Words Cannot Be Read"), error->message);
}

void
wg_house_page_set_language (WgHousePage *self, const WgLanguage *language)
{
  /* Translators: %s is a language, such as English. */
  g_autofree char *title =
      g_strdup_printf (_ ("House Words in %s"), wg_language_get_name (language));

  wg_page_set_title (WG_PAGE (self), title);
  wg_house_row_follow (self->use_row, language);
  wg_house_file_load (language, self, on_read);
}

static void
wg_house_page_class_init (WgHousePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (WG_TYPE_HOUSE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/lists/house-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgHousePage, page);
  gtk_widget_class_bind_template_child (widget_class, WgHousePage, use_row);
}

static void
add_group (WgHousePage *self,
           WgHouseRule rule,
           WgHouseGroup *group,
           const char *title,
           const char *description)
{
  self->groups[rule] = group;
  g_object_set (group, "title", title, "description", description, NULL);
  g_signal_connect_object (group, "changed", G_CALLBACK (show_words), self, G_CONNECT_SWAPPED);
  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (group));
}

static void
wg_house_page_init (WgHousePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_compat_name_controls (GTK_WIDGET (self));
  add_group (self, WG_HOUSE_ADDED,
             wg_house_group_new (WG_HOUSE_ADDED, _ ("Words to add"), C_ ("house words", "Add")),
             C_ ("house words", "Added"), _ ("These count in every list, for the computer too"));
  add_group (self, WG_HOUSE_BANNED,
             wg_house_group_new (WG_HOUSE_BANNED, _ ("Words to ban"), C_ ("house words", "Ban")),
             C_ ("house words", "Banned"), _ ("These count in no list"));
}
