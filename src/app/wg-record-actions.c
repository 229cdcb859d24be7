/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-record-actions.h"

#include "wg-application.h"
#include "wg-export.h"

#include <glib/gi18n.h>
#include <string.h>

static void
export_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  WgSetup *setup = wg_match_get_setup (match);
  const WgNotation *notation = setup->game->notation;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%F-%H%M");
  g_autofree char *name = g_strdup_printf ("%s-%s.%s", setup->game->id, stamp, notation->suffix);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) record = NULL;
  const char *failure = _ ("The Game Cannot Be Exported");
  char *text = notation->format_game (setup, wg_match_get_log (match), &error);

  if (text == NULL)
    {
      wg_compat_alert (window, failure, error->message);
      return;
    }
  record = g_bytes_new_take (text, strlen (text));
  wg_export (window,
             &(WgFileRequest){ _ ("Export Game"), _ ("GCG game records"),
                               (const char *const[]){ notation->suffix, NULL }, name },
             record, failure);
}

static void
copy_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text =
      wg_screen_format_position (wg_open_game_get_screen (wg_application_get_default_open_game ()));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  wg_window_report_success (window, _ ("Position copied"));
}

static void
update (GActionMap *window)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  gboolean has_notation = match != NULL && wg_match_get_setup (match)->game->notation != NULL;

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (window, "copy-position")), has_notation);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "export-game")),
                               has_notation && wg_match_get_status (match).phase == WG_PHASE_OVER);
}

static void
follow_open_game (GActionMap *window)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());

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
  g_signal_connect_object (wg_application_get_default_open_game (), "changed",
                           G_CALLBACK (follow_open_game), window, G_CONNECT_SWAPPED);
  follow_open_game (G_ACTION_MAP (window));
}
