/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-daily-actions.h"

#include "wg-application.h"
#include "wg-compat.h"
#include "wg-daily.h"
#include "wg-last-setup.h"

#include <glib/gi18n.h>

const WgChoice *
wg_daily_actions_get_language (void)
{
  g_autofree char *id =
      g_settings_get_string (wg_application_get_default_settings (), "daily-language");
  g_autoptr (WgSetup) last =
      wg_last_setup_load (wg_application_get_default_settings (), wg_daily_get_game ());
  const WgChoice *languages = wg_choice_list_languages ();
  const WgChoice *chosen = wg_choice_find (languages, id);

  return chosen != NULL ? chosen : wg_choice_find (languages, wg_setup_get (last, "language"));
}

/* So that the grid goes into the statistics of whoever plays here. */
static const char *
find_player (const WgSetup *last)
{
  for (int seat = 0; seat < last->n_seats; seat++)
    if (last->seats[seat].bot == NULL)
      return last->seats[seat].name;
  return NULL;
}

static void
open_daily (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WgDay today = wg_day_today ();
  const char *language = wg_daily_actions_get_language ()->value;
  g_autoptr (WgSetup) last =
      wg_last_setup_load (wg_application_get_default_settings (), wg_daily_get_game ());
  g_autofree char *path = wg_daily_build_path (today, language);
  WgDeal deal = wg_daily_deal (today, language, find_player (last), NULL);

  wg_open_game_fetch (wg_application_get_default_open_game (), path, &deal);
  wg_setup_unref (deal.setup);
}

/* NULL unless the open game is a daily grid that is over. */
static const WgRecord *
get_finished_daily (void)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  const WgRecord *record = match != NULL ? wg_match_get_record (match) : NULL;

  return record != NULL && record->daily != WG_NO_DAY
                 && wg_record_get_status (record).phase == WG_PHASE_OVER
             ? record
             : NULL;
}

static void
load_streak (gpointer object, GAsyncReadyCallback callback)
{
  if (get_finished_daily () != NULL)
    wg_daily_load (wg_day_today (), NULL, NULL, callback, g_object_ref (object));
}

static void
copy_with_streak (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (WgDailyState) state = wg_daily_load_finish (result, NULL);
  g_autofree char *text = NULL;

  if (gtk_window_get_application (window) == NULL || get_finished_daily () == NULL)
    return;
  text = wg_daily_format_result (
      get_finished_daily (),
      wg_screen_get_scene (wg_open_game_get_screen (wg_application_get_default_open_game ())),
      state->streak);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  wg_window_report_success (WG_WINDOW (window), _ ("Result copied"));
}

static void
copy_daily (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  load_streak (window, copy_with_streak);
}

/* Returns the remark, or NULL if there is none to make. */
static char *
remark_on_streak (WgPlayPage *page, GAsyncResult *result)
{
  g_autoptr (WgDailyState) state = wg_daily_load_finish (result, NULL);
  char *streak;

  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL || state->streak == 0)
    return NULL;
  streak = wg_daily_phrase_streak (state->streak);
  wg_play_page_set_remark (page, streak);
  return streak;
}

static void
show_streak (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgPlayPage) page = user_data;

  g_free (remark_on_streak (page, result));
}

static void
announce_streak (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgPlayPage) page = user_data;
  g_autofree char *streak = remark_on_streak (page, result);

  if (streak != NULL)
    wg_compat_announce (GTK_WIDGET (page), streak);
}

static void
on_finished (WgPlayPage *page)
{
  load_streak (page, announce_streak);
}

void
wg_daily_actions_dress_page (WgPlayPage *page)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());

  if (wg_match_get_record (match)->daily == WG_NO_DAY)
    return;
  wg_play_page_set_onward (page, _ ("Copy Result"), "win.copy-daily");
  g_signal_connect_object (match, "round-finished", G_CALLBACK (on_finished), page,
                           G_CONNECT_SWAPPED);
  load_streak (page, show_streak);
}

void
wg_daily_actions_add_to_window (WgWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "copy-daily", .activate = copy_daily },
    { .name = "daily", .activate = open_daily },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
