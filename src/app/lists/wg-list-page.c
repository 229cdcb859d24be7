/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-list-page.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-list-phrases.h"
#include "wg-rows.h"
#include "wg-widget-util.h"

#include <glib/gi18n.h>

struct _WgListPage
{
  WgPage parent_instance;

  GtkEditable *name;
  GtkWidget *rename;
  GtkLabel *problem;
  AdwActionRow *size_row;
  AdwPreferencesGroup *changed;
  AdwPreferencesGroup *left_out;

  WgOwnList *list;
};

G_DEFINE_FINAL_TYPE (WgListPage, wg_list_page, WG_TYPE_PAGE)

static void
on_name_edited (WgListPage *self)
{
  wg_label_show_text (self->problem, NULL);
  gtk_widget_set_sensitive (self->rename,
                            !g_str_equal (gtk_editable_get_text (self->name), self->list->name));
}

static void
show_name (WgListPage *self)
{
  wg_page_set_title (WG_PAGE (self), self->list->name);
  gtk_editable_set_text (self->name, self->list->name);
  gtk_editable_set_position (self->name, -1);
  on_name_edited (self);
}

static void
on_renamed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgListPage *self = WG_LIST_PAGE (source);
  g_autoptr (GError) error = NULL;
  WgOwnList *renamed = wg_own_list_change_finish (result, &error);

  if (renamed != NULL)
    {
      wg_own_list_free (self->list);
      self->list = renamed;
      show_name (self);
    }
  else
    wg_label_show_text (self->problem, error->message);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    wg_compat_announce (GTK_WIDGET (self), error != NULL ? error->message : _ ("Renamed"));
}

static void
rename_list (WgListPage *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->name));
  wg_own_list_rename (self->list, gtk_editable_get_text (self->name), self, on_renamed);
}

static void
on_removed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkWidget *page = GTK_WIDGET (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgOwnList) removed = wg_own_list_change_finish (result, &error);

  if (!gtk_widget_get_mapped (page))
    return;
  if (removed != NULL)
    gtk_widget_activate_action (page, "win.back", NULL);
  else
    wg_compat_alert (GTK_WINDOW (gtk_widget_get_root (page)), _ ("The List Cannot Be Removed"),
                     error->message);
}

static void
remove_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  wg_own_list_remove (WG_LIST_PAGE (widget)->list, widget, on_removed);
}

static void
confirm_removal (WgListPage *self)
{
  /* Translators: %s is the name of a word list. */
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), self->list->name);

  wg_compat_confirm (
      GTK_WIDGET (self), heading,
      _ ("Saved games that use it will go on with a built-in list. The file that it was imported from is not touched."),
      _ ("Remove"), "list.remove");
}

/* Takes @title and @subtitle. */
static void
add_finding (AdwPreferencesGroup *group, char *title, char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  wg_row_make_spoken (row);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
  g_free (title);
  g_free (subtitle);
}

static void
show_report (WgListPage *self, const WgWordReport *report)
{
  g_autofree char *size = wg_phrase_word_count (report->n_taken);
  int n_left_out = wg_word_report_count_left_out (report);
  /* Translators: %s is such as "25 words". */
  g_autofree char *title = g_strdup_printf (_ ("Imported %s"), size);
  g_autofree char *sentence = g_strdup_printf (
      ngettext ("%s, and left out %d entry.", "%s, and left out %d entries.", n_left_out), title,
      n_left_out);
  g_autofree char *accents = wg_word_report_explain (report, WG_FLAW_ACCENTED);
  g_autofree char *news =
      g_strjoin ("\n", n_left_out > 0 ? sentence : title,
                 report->flawed[WG_FLAW_ACCENTED].count > 0 ? accents : NULL, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->size_row), title);
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    if (report->flawed[flaw].count > 0)
      add_finding (flaw == WG_FLAW_ACCENTED ? self->changed : self->left_out,
                   wg_word_report_explain (report, flaw),
                   wg_word_report_name_entries (report, flaw, WG_MAX_LEFT_OUT_NAMED));
  if (report->n_repeated > 0)
    add_finding (self->left_out,
                 g_strdup_printf (ngettext ("%d repeats an earlier word",
                                            "%d repeat an earlier word", report->n_repeated),
                                  report->n_repeated),
                 NULL);
  wg_compat_announce (GTK_WIDGET (self), news);
}

void
wg_list_page_set_list (WgListPage *self, const WgOwnList *list, const WgWordReport *report)
{
  g_autofree char *size = wg_phrase_word_count (list->n_words);
  /* Translators: %s is a language, such as English. */
  g_autofree char *use =
      g_strdup_printf (list->deals_grids ? _ ("In %s") : _ ("In %s. Too few to deal a Clash grid"),
                       wg_language_get_name (list->language));

  if (self->list != NULL)
    return;
  self->list = wg_own_list_copy (list);
  show_name (self);
  g_object_set (self->size_row, "title", size, "subtitle", use, NULL);
  if (report != NULL)
    show_report (self, report);
}

static void
wg_list_page_finalize (GObject *object)
{
  g_clear_pointer (&WG_LIST_PAGE (object)->list, wg_own_list_free);
  G_OBJECT_CLASS (wg_list_page_parent_class)->finalize (object);
}

static void
wg_list_page_class_init (WgListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wg_list_page_finalize;
  gtk_widget_class_install_action (widget_class, "list.remove", NULL, remove_list);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/lists/list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgListPage, name);
  gtk_widget_class_bind_template_child (widget_class, WgListPage, rename);
  gtk_widget_class_bind_template_child (widget_class, WgListPage, problem);
  gtk_widget_class_bind_template_child (widget_class, WgListPage, size_row);
  gtk_widget_class_bind_template_child (widget_class, WgListPage, changed);
  gtk_widget_class_bind_template_child (widget_class, WgListPage, left_out);
  gtk_widget_class_bind_template_callback (widget_class, on_name_edited);
  gtk_widget_class_bind_template_callback (widget_class, rename_list);
  gtk_widget_class_bind_template_callback (widget_class, confirm_removal);
}

static void
wg_list_page_init (WgListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wg_compat_name_controls (GTK_WIDGET (self));
  wg_row_make_spoken (self->size_row);
}
