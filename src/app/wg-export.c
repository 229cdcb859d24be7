/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-export.h"

#include "wg-text.h"

#include <glib/gi18n.h>

#define CONTENTS "wg-export-contents"
#define FAILURE "wg-export-failure"

static void
on_written (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *base = g_file_get_basename (G_FILE (file));
  g_autofree char *name = wg_text_excerpt (base);
  /* Translators: %s is the name of a file. */
  g_autofree char *title = g_markup_printf_escaped (_ ("Exported as “%s”"), name);
  gboolean is_written = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  g_application_release (g_application_get_default ());
  if (gtk_window_get_application (window) == NULL)
    return;
  if (is_written)
    wg_window_report_success (WG_WINDOW (window), title);
  else
    wg_compat_alert (window, g_object_get_data (G_OBJECT (window), FAILURE), error->message);
}

static void
write_to (GtkWidget *window, GFile *file)
{
  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, g_object_get_data (G_OBJECT (window), CONTENTS), NULL,
                                       FALSE, G_FILE_CREATE_NONE, NULL, on_written,
                                       g_object_ref (window));
}

void
wg_export (WgWindow *window, const WgFileRequest *request, GBytes *contents, const char *failure)
{
  g_object_set_data_full (G_OBJECT (window), CONTENTS, g_bytes_ref (contents),
                          (GDestroyNotify) g_bytes_unref);
  g_object_set_data (G_OBJECT (window), FAILURE, (gpointer) failure);
  wg_compat_choose_file (GTK_WIDGET (window), request, write_to);
}
