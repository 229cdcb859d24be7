/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lists-page.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-house-file.h"
#include "wg-house-page.h"
#include "wg-import-row.h"
#include "wg-last-setup.h"
#include "wg-list-page.h"
#include "wg-list-phrases.h"
#include "wg-option-row.h"
#include "wg-rows.h"
#include "wg-window.h"
#include "wg-worker.h"

#include <glib/gi18n.h>

struct _WgListsPage
{
  WgPage parent_instance;

  AdwPreferencesGroup *language_group;
  GtkListBox *own;
  GtkWidget *invitation;
  WgImportRow *importer;
  AdwActionRow *house_row;
  GtkListBox *built_in;

  WgSetup *choice; /* holds the language, as Clash has them all */
};

G_DEFINE_FINAL_TYPE (WgListsPage, wg_lists_page, WG_TYPE_PAGE)

#define LIST "wg-own-list"

static const WgLanguage *
get_language (WgListsPage *self)
{
  return wg_setup_get_language (self->choice);
}

static GtkWidget *
show_page (WgListsPage *self, GType type)
{
  return wg_window_show_page (WG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), type);
}

static void
show_list (WgListsPage *self, const WgOwnList *list, const WgWordReport *report)
{
  WgPageStack *pages = wg_window_get_pages (WG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  /* An import may end while another list is on show. */
  if (wg_page_stack_find (pages, WG_TYPE_LIST_PAGE) != NULL)
    wg_page_stack_pop_to (pages, GTK_WIDGET (self));
  wg_list_page_set_list (WG_LIST_PAGE (show_page (self, WG_TYPE_LIST_PAGE)), list, report);
}

static void
on_list_activated (WgListsPage *self, GObject *row)
{
  show_list (self, g_object_get_data (row, LIST), NULL);
}

static void
on_house_activated (WgListsPage *self)
{
  wg_house_page_set_language (WG_HOUSE_PAGE (show_page (self, WG_TYPE_HOUSE_PAGE)),
                              get_language (self));
}

static AdwActionRow *
insert_row (GtkListBox *box, int index, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  wg_row_make_spoken (row);
  gtk_list_box_insert (box, GTK_WIDGET (row), index);
  return row;
}

static const WgOwnList *
get_shown_list (WgListsPage *self, int index)
{
  return g_object_get_data (G_OBJECT (gtk_list_box_get_row_at_index (self->own, index)), LIST);
}

static void
on_lists_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgListsPage *self = WG_LISTS_PAGE (source);
  g_autoptr (GPtrArray) lists = wg_own_lists_load_finish (result);
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->own));
  const WgOwnList *focused = focus != NULL ? g_object_get_data (G_OBJECT (focus), LIST) : NULL;
  g_autofree char *focused_path = focused != NULL ? g_strdup (focused->path) : NULL;
  int count = 0;

  /* The rows of lists come before those of the template. */
  if (focused != NULL)
    gtk_widget_grab_focus (self->invitation);
  while (get_shown_list (self, 0) != NULL)
    gtk_list_box_remove (self->own, GTK_WIDGET (gtk_list_box_get_row_at_index (self->own, 0)));

  for (guint i = 0; i < lists->len; i++)
    {
      const WgOwnList *list = lists->pdata[i];
      g_autofree char *subtitle = wg_phrase_own_list (list);
      AdwActionRow *row;

      if (list->language != get_language (self))
        continue;
      row = insert_row (self->own, count++, list->name, subtitle);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
      g_object_set_data_full (G_OBJECT (row), LIST, wg_own_list_copy (list),
                              (GDestroyNotify) wg_own_list_free);
      g_signal_connect_swapped (row, "activated", G_CALLBACK (on_list_activated), self);
      if (g_strcmp0 (list->path, focused_path) == 0)
        gtk_widget_grab_focus (GTK_WIDGET (row));
    }
}

static void
on_house_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgHouseWords) house = wg_house_file_finish (result, NULL);
  g_autofree char *counts = house != NULL ? wg_phrase_house_words (house) : NULL;

  adw_action_row_set_subtitle (WG_LISTS_PAGE (source)->house_row,
                               counts != NULL ? counts : _ ("They cannot be read"));
}

static void
count_in_thread (GTask *task, gpointer page, gpointer language, GCancellable *cancellable)
{
  int *counts = g_new0 (int, WG_N_BUILT_IN_LISTS);

  for (int i = 0; i < WG_N_BUILT_IN_LISTS; i++)
    {
      g_autoptr (WgWordList) words =
          wg_word_list_open (language, wg_word_list_get_built_in_id (i), NULL);

      counts[i] = words != NULL ? wg_word_list_count (words) : 0;
    }
  g_task_return_pointer (task, counts, g_free);
}

static void
on_counted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgListsPage *self = WG_LISTS_PAGE (source);
  g_autofree int *counts = g_task_propagate_pointer (G_TASK (result), NULL);

  if (g_task_get_task_data (G_TASK (result)) != get_language (self))
    return;
  wg_rows_clear (self->built_in);
  for (int i = 0; i < WG_N_BUILT_IN_LISTS; i++)
    {
      g_autoptr (WgWordList) words =
          wg_word_list_open (get_language (self), wg_word_list_get_built_in_id (i), NULL);
      g_autofree char *size = wg_phrase_word_count (counts[i]);

      if (words != NULL)
        insert_row (self->built_in, -1, wg_word_list_get_name (words), size);
    }
}

static void
refresh (WgListsPage *self)
{
  wg_own_lists_load (self, on_lists_read);
  wg_house_file_load (get_language (self), self, on_house_read);
}

static void
count_built_in (WgListsPage *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_counted, NULL);

  g_task_set_task_data (task, (gpointer) get_language (self), NULL);
  wg_worker_run (task, count_in_thread);
}

static void
on_language_changed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  refresh (WG_LISTS_PAGE (widget));
  count_built_in (WG_LISTS_PAGE (widget));
}

static void
import (GtkWidget *widget, GFile *file)
{
  WgListsPage *self = WG_LISTS_PAGE (widget);

  wg_import_row_start (self->importer, get_language (self), file);
}

static void
choose_file (WgListsPage *self)
{
  static const char *const suffixes[] = { "txt", "csv", "tsv", "dic", NULL };

  wg_compat_choose_file (GTK_WIDGET (self),
                         &(WgFileRequest){ _ ("Import a Word List"), _ ("Text files"), suffixes },
                         import);
}

static gboolean
on_dropped (WgListsPage *self, const GValue *file)
{
  /* An empty list of files arrives as none. */
  if (g_value_get_object (file) == NULL)
    return FALSE;
  import (GTK_WIDGET (self), g_value_get_object (file));
  return TRUE;
}

static void
wg_lists_page_map (GtkWidget *widget)
{
  WgListsPage *self = WG_LISTS_PAGE (widget);

  GTK_WIDGET_CLASS (wg_lists_page_parent_class)->map (widget);
  refresh (self);
  if (gtk_list_box_get_row_at_index (self->built_in, 0) == NULL)
    count_built_in (self);
}

static void
wg_lists_page_finalize (GObject *object)
{
  wg_setup_unref (WG_LISTS_PAGE (object)->choice);
  G_OBJECT_CLASS (wg_lists_page_parent_class)->finalize (object);
}

static void
wg_lists_page_class_init (WgListsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_lists_page_finalize;
  widget_class->map = wg_lists_page_map;
  gtk_widget_class_install_action (widget_class, WG_OPTION_CHANGED_ACTION, NULL,
                                   on_language_changed);

  g_type_ensure (WG_TYPE_IMPORT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/lists/lists-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgListsPage, language_group);
  gtk_widget_class_bind_template_child (widget_class, WgListsPage, own);
  gtk_widget_class_bind_template_child (widget_class, WgListsPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, WgListsPage, importer);
  gtk_widget_class_bind_template_child (widget_class, WgListsPage, house_row);
  gtk_widget_class_bind_template_child (widget_class, WgListsPage, built_in);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
  gtk_widget_class_bind_template_callback (widget_class, on_house_activated);
}

/* It begins as the language of the game that is open, or that was last set up. */
static void
add_language_row (WgListsPage *self)
{
  WgApplication *app = wg_application_get_default ();
  GSettings *settings = wg_application_get_settings (app);
  WgMatch *match = wg_open_game_get_match (wg_application_get_open_game (app));
  g_autoptr (WgSetup) last = match != NULL
                                 ? wg_setup_ref (wg_match_get_setup (match))
                                 : wg_last_setup_load (settings, wg_last_setup_get_game (settings));
  GtkWidget *row;

  self->choice = wg_setup_new (wg_deal_find_game ("clash", NULL));
  wg_setup_set (self->choice, "language", wg_setup_get (last, "language"), NULL);
  row = wg_option_row_new (self->choice, wg_setup_find_option (self->choice, "language"));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ ("Each has its own lists and house words"));
  adw_preferences_group_add (self->language_group, row);
}

static void
wg_lists_page_init (WgListsPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  wg_compat_name_controls (GTK_WIDGET (self));
  add_language_row (self);
  wg_row_make_spoken (ADW_ACTION_ROW (self->invitation));
  wg_row_make_spoken (self->house_row);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
