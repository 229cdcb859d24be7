/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-record-actions.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXPORTED "wg-exported-record"
/* Short, as the toast would cover Start Game in the lobby that often comes next. */
#define TOAST_SECONDS 2

static WgOpenGame *
get_open_game (void)
{
  return wg_application_get_open_game (wg_application_get_default ());
}

static void
report_success (WgWindow *window, const char *markup)
{
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, TOAST_SECONDS);
  wg_window_add_toast (window, toast);
}

static void
report_failure (GtkWindow *window, const GError *error)
{
  wg_compat_alert (window, _ ("The Game Cannot Be Exported"), error->message);
}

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
    report_success (WG_WINDOW (window), title);
  else
    report_failure (window, error);
}

static void
write_record (GtkWidget *window, GFile *file)
{
  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, g_object_get_data (G_OBJECT (window), EXPORTED), NULL,
                                       FALSE, G_FILE_CREATE_NONE, NULL, on_written,
                                       g_object_ref (window));
}

static void
export_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WgMatch *match = wg_open_game_get_match (get_open_game ());
  WgSetup *setup = wg_match_get_setup (match);
  const WgNotation *notation = setup->game->notation;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%F-%H%M");
  g_autofree char *name = g_strdup_printf ("%s-%s.%s", setup->game->id, stamp, notation->suffix);
  g_autoptr (GError) error = NULL;
  char *text = notation->format_game (setup, wg_match_get_log (match), &error);

  if (text == NULL)
    {
      report_failure (window, error);
      return;
    }
  /* Another game may be open by the time that a file is chosen. */
  g_object_set_data_full (window, EXPORTED, g_bytes_new_take (text, strlen (text)),
                          (GDestroyNotify) g_bytes_unref);
  wg_compat_choose_file (window,
                         &(WgFileRequest){ _ ("Export Game"), _ ("GCG game records"),
                                           (const char *const[]){ notation->suffix, NULL }, name },
                         write_record);
}

static void
copy_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text = wg_screen_format_position (wg_open_game_get_screen (get_open_game ()));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  report_success (window, _ ("Position copied"));
}

static void
update (GActionMap *window)
{
  WgMatch *match = wg_open_game_get_match (get_open_game ());
  gboolean has_notation = match != NULL && wg_match_get_setup (match)->game->notation != NULL;

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (window, "copy-position")), has_notation);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "export-game")),
                               has_notation && wg_match_get_status (match).phase == WG_PHASE_OVER);
}

static void
follow_open_game (GActionMap *window)
{
  WgMatch *match = wg_open_game_get_match (get_open_game ());

  if (match != NULL)
    {
      g_signal_handlers_disconnect_by_func (match, update, window);
      g_signal_connect_object (match, "round-finished", G_CALLBACK (update), window,
                               G_CONNECT_SWAPPED);
    }
  update (window);
}

void
wg_record_actions_add_to_window (WgWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "copy-position", .activate = copy_position },
    { .name = "export-game", .activate = export_game },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_object (get_open_game (), "changed", G_CALLBACK (follow_open_game), window,
                           G_CONNECT_SWAPPED);
  follow_open_game (G_ACTION_MAP (window));
}
