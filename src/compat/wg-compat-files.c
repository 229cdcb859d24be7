/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  GWeakRef widget;
  WgFileChosen chosen;
  gboolean saves;
} Choice;

/* @file is NULL if none was chosen. */
static void
finish (Choice *choice, GFile *file)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&choice->widget);

  if (file != NULL && widget != NULL && gtk_widget_get_root (widget) != NULL)
    choice->chosen (widget, file);
  g_weak_ref_clear (&choice->widget);
  g_free (choice);
}

static GListStore *
make_filters (const WgFileRequest *request)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, request->kind);
  for (int i = 0; request->suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (wanted, request->suffixes[i]);
  g_list_store_append (filters, wanted);
  gtk_file_filter_set_name (any, _ ("All files"));
  gtk_file_filter_add_pattern (any, "*");
  g_list_store_append (filters, any);
  return filters;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
report_failure (Choice *choice, const GError *error)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&choice->widget);
  GtkRoot *root = widget != NULL ? gtk_widget_get_root (widget) : NULL;

  if (root != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    wg_compat_alert (GTK_WINDOW (root), _ ("No File Can Be Chosen"), error->message);
}

static void
on_finished (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file =
      ((Choice *) choice)->saves
          ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error)
          : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (error != NULL)
    report_failure (choice, error);
  finish (choice, file);
}

static void
present (GtkWindow *parent, const WgFileRequest *request, GListModel *filters, Choice *choice)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, request->title);
  gtk_file_dialog_set_filters (dialog, filters);
  if (choice->saves)
    {
      gtk_file_dialog_set_initial_name (dialog, request->name);
      gtk_file_dialog_save (dialog, parent, NULL, on_finished, choice);
    }
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_finished, choice);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish (choice, file);
  g_object_unref (chooser);
}

static void
present (GtkWindow *parent, const WgFileRequest *request, GListModel *filters, Choice *choice)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      request->title, parent,
      choice->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }
  if (choice->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), request->name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
wg_compat_choose_file (GtkWidget *widget, const WgFileRequest *request, WgFileChosen chosen)
{
  g_autoptr (GListStore) filters = make_filters (request);
  Choice *choice = g_new0 (Choice, 1);

  g_weak_ref_init (&choice->widget, widget);
  choice->chosen = chosen;
  choice->saves = request->name != NULL;
  present (GTK_WINDOW (gtk_widget_get_root (widget)), request, G_LIST_MODEL (filters), choice);
}
