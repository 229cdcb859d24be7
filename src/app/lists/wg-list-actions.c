/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-list-actions.h"

#include "wg-application.h"
#include "wg-lists-page.h"

#include <glib/gi18n.h>

#define OFFER "wg-offer-to-keep"
#define OFFER_SECONDS 6

static void
show_lists (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_LISTS_PAGE);
}

static void
keep_words (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WgScreen *screen = wg_open_game_get_screen (wg_application_get_default_open_game ());

  if (screen != NULL)
    wg_screen_act (screen, "keep");
}

static void
drop_offer (gpointer toast)
{
  adw_toast_dismiss (toast);
  g_object_unref (toast);
}

static void
offer_to_keep (WgWindow *window, GStrv words)
{
  g_autofree char *joined = g_strjoinv (", ", words);
  /* Translators: %s is one or more words, which the table has just allowed. */
  g_autofree char *title = g_markup_printf_escaped (
      ngettext ("Make %s a house word?", "Make %s house words?", g_strv_length (words)), joined);
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "title", title, "button-label", C_ ("house words", "Keep"),
                    "action-name", "win.keep-words", "timeout", OFFER_SECONDS, NULL);

  /* An earlier offer would now keep these words, not its own. */
  g_object_set_data_full (G_OBJECT (window), OFFER, g_object_ref (toast), drop_offer);
  wg_window_add_toast (window, toast);
}

static void
follow_open_game (WgWindow *window)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());

  g_object_set_data (G_OBJECT (window), OFFER, NULL);
  if (match == NULL)
    return;
  g_signal_handlers_disconnect_by_func (match, offer_to_keep, window);
  g_signal_connect_object (match, "allowed", G_CALLBACK (offer_to_keep), window, G_CONNECT_SWAPPED);
}

static void
on_unrealize (GObject *window)
{
  g_object_set_data (window, OFFER, NULL);
}

void
wg_list_actions_add_to_window (WgWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "keep-words", .activate = keep_words },
    { .name = "word-lists", .activate = show_lists },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
  g_signal_connect_object (wg_application_get_default_open_game (), "changed",
                           G_CALLBACK (follow_open_game), window, G_CONNECT_SWAPPED);
  follow_open_game (window);
}
