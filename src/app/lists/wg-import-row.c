/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-import-row.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-own-lists.h"
#include "wg-text.h"
#include "wg-worker.h"

#include <glib/gi18n.h>

#define UPDATE_MS 50

/* The row reads its progress, and leaves the rest to the thread until that is done. */
typedef struct
{
  const WgLanguage *language;
  char *path;
  char *name;
  WgProgress progress;
  WgOwnList *list;
  WgWordList *words;
} Import;

struct _WgImportRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *title;
  GtkProgressBar *bar;
  GtkWidget *cancel;

  Import *import; /* its task's; NULL while idle */
  guint timer;
};

G_DEFINE_FINAL_TYPE (WgImportRow, wg_import_row, ADW_TYPE_PREFERENCES_ROW)

static guint imported_signal;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_free (import->path);
  g_free (import->name);
  g_object_unref (import->progress.cancellable);
  g_clear_pointer (&import->list, wg_own_list_free);
  g_clear_pointer (&import->words, wg_word_list_unref);
  g_free (import);
}

static void
import_in_thread (GTask *task, gpointer row, gpointer task_data, GCancellable *cancellable)
{
  Import *import = task_data;
  GError *error = NULL;

  import->list = wg_own_lists_import (import->language, import->path, &import->progress,
                                      &import->words, &error);
  if (import->list == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
stop (WgImportRow *self)
{
  if (self->import != NULL)
    g_cancellable_cancel (self->import->progress.cancellable);
  self->import = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
hide (WgImportRow *self)
{
  stop (self);
  if (gtk_widget_is_focus (self->cancel))
    gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (self->cancel)), GTK_DIR_TAB_BACKWARD);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
refuse (WgImportRow *self, const char *name, const char *reason)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Cannot Be Imported"), name);

  wg_compat_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), heading, reason);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgImportRow *self = WG_IMPORT_ROW (source);
  const Import *import = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  /* Cancelled, though perhaps just too late. */
  if (import != self->import)
    {
      if (import->list != NULL)
        wg_own_list_remove (import->list, NULL, NULL);
      return;
    }
  hide (self);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_signal_emit (self, imported_signal, 0, import->list, import->words->report);
  else
    refuse (self, import->name, error->message);
}

static gboolean
show_progress (gpointer user_data)
{
  WgImportRow *self = user_data;

  gtk_progress_bar_set_fraction (self->bar, wg_progress_get_fraction (&self->import->progress));
  return G_SOURCE_CONTINUE;
}

void
wg_import_row_start (WgImportRow *self, const WgLanguage *language, GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = wg_text_excerpt (base != NULL ? base : "");
  /* Translators: %s is the name of a file. */
  g_autofree char *title = g_strdup_printf (_ ("Importing “%s”"), name);
  g_autoptr (GTask) task = NULL;

  if (self->import != NULL || g_file_peek_path (file) == NULL)
    {
      refuse (self, name,
              self->import != NULL ? _ ("Another list is still being imported.")
                                   : _ ("Copy it to this computer first."));
      return;
    }

  self->import = g_new (Import, 1);
  *self->import =
      (Import){ language, g_file_get_path (file), g_strdup (name), { g_cancellable_new () } };
  task = g_task_new (self, NULL, on_imported, NULL);
  g_task_set_task_data (task, self->import, import_free);
  wg_worker_run (task, import_in_thread);

  self->timer = g_timeout_add (UPDATE_MS, show_progress, self);
  show_progress (self);
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->cancel);
  wg_compat_announce (GTK_WIDGET (self), title);
}

static void
wg_import_row_unroot (GtkWidget *widget)
{
  stop (WG_IMPORT_ROW (widget));
  GTK_WIDGET_CLASS (wg_import_row_parent_class)->unroot (widget);
}

static void
wg_import_row_class_init (WgImportRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = wg_import_row_unroot;
  imported_signal = g_signal_new ("imported", WG_TYPE_IMPORT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/lists/import-row.ui");
  gtk_widget_class_bind_template_child (widget_class, WgImportRow, title);
  gtk_widget_class_bind_template_child (widget_class, WgImportRow, bar);
  gtk_widget_class_bind_template_child (widget_class, WgImportRow, cancel);
  gtk_widget_class_bind_template_callback (widget_class, hide);
}

static void
wg_import_row_init (WgImportRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
