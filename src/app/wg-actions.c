/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-actions.h"

#include "wg-checker-page.h"
#include "wg-compat.h"
#include "wg-credits-page.h"
#include "wg-help.h"
#include "wg-last-setup.h"
#include "wg-launch.h"
#include "wg-lobby-page.h"
#include "wg-play-page.h"
#include "wg-preferences-page.h"
#include "wg-review-opener.h"
#include "wg-room-page.h"
#include "wg-shortcuts-page.h"
#include "wg-statistics-page.h"
#include "wg-tournament-page.h"

#include <glib/gi18n.h>

static void
quit_now (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (app)) != NULL)
    gtk_window_destroy (windows->data);
  g_application_quit (app);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  GtkWindow *window = wg_application_get_window (app);

  if (window == NULL || !wg_window_question_quitting (WG_WINDOW (window)))
    quit_now (action, parameter, app);
}

/* From a second launch, which has checked the flags. */
static void
deal_from_flags (GSimpleAction *action, GVariant *packed, gpointer app)
{
  g_auto (WgFlags) flags = { 0 };
  g_autoptr (WgSetup) setup = NULL;

  wg_launch_unpack_flags (packed, &flags);
  setup = flags.game != NULL ? wg_flags_to_setup (&flags, NULL) : NULL;
  if (setup == NULL)
    return;
  wg_setup_want_house_words (setup, TRUE);
  wg_open_game_deal (wg_application_get_default_open_game (),
                     &(WgDeal){ setup, flags.position, flags.seed });
}

static void
open_room (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  wg_host_open (wg_application_get_host (app), NULL);
}

static void
listen_on (GSimpleAction *action, GVariant *address, gpointer app)
{
  wg_host_open (wg_application_get_host (app), g_variant_get_string (address, NULL));
}

static void
close_room (GSimpleAction *action, GVariant *parameter, gpointer app)
{
  wg_host_close (wg_application_get_host (app));
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WgPageStack *pages = wg_window_get_pages (window);
  GtkWidget *top = wg_page_stack_get_top (pages);

  if (WG_IS_PLAY_PAGE (top) && wg_open_game_is_pairing (wg_application_get_default_open_game ()))
    wg_window_show_tournament (window);
  else if (WG_IS_PLAY_PAGE (top) || WG_IS_TOURNAMENT_PAGE (top))
    wg_open_game_close (wg_application_get_default_open_game ());
  else
    wg_page_stack_pop (pages);
}

static void
show_lobby (WgWindow *window, const WgGame *game)
{
  if (game != NULL)
    wg_lobby_page_set_game (WG_LOBBY_PAGE (wg_window_show_page (window, WG_TYPE_LOBBY_PAGE)), game);
}

static void
choose_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_lobby (window, wg_deal_find_game (g_variant_get_string (parameter, NULL), NULL));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GSettings *settings = wg_application_get_default_settings ();
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());

  show_lobby (window,
              match != NULL ? wg_match_get_setup (match)->game : wg_last_setup_get_game (settings));
}

static void
rematch (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  WgMatch *match = wg_open_game_get_match (wg_application_get_default_open_game ());
  WgStatus status = match != NULL ? wg_match_get_status (match) : (WgStatus){ 0 };
  WgDeal deal;

  if (status.phase != WG_PHASE_OVER)
    return;
  deal = wg_deal_rematch (wg_match_get_setup (match), &status);
  wg_setup_want_house_words (deal.setup, TRUE);
  wg_open_game_deal (wg_application_get_default_open_game (), &deal);
  wg_setup_unref (deal.setup);
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_review_opener_show_game (window);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  g_application_open (g_application_get_default (), &file, 1, "");
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const char *const suffixes[] = { "gcg", "wordgrid", NULL };

  wg_open_game_look_away (wg_application_get_default_open_game ());
  wg_compat_choose_file (
      window, &(WgFileRequest){ _ ("Open a Game"), _ ("Game records and saved games"), suffixes },
      on_file_chosen);
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!wg_compat_close_dialog (window))
    gtk_window_close (window);
}

static void
toggle_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_PREFERENCES_PAGE);
}

static void
show_checker (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_CHECKER_PAGE);
}

static void
show_room (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_ROOM_PAGE);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_SHORTCUTS_PAGE);
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_STATISTICS_PAGE);
}

static void
show_tournament (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_tournament (window);
}

static void
show_credits (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_window_show_page (window, WG_TYPE_CREDITS_PAGE);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_open_game_look_away (wg_application_get_default_open_game ());
  wg_help_show (window);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  wg_open_game_look_away (wg_application_get_default_open_game ());
  wg_help_show_about (window);
}

void
wg_actions_add_to_application (WgApplication *app)
{
  static const GActionEntry entries[] = {
    { "quit", quit },
    { "quit-now", quit_now },
    { "open-room", open_room },
    { "close-room", close_room },
    { "listen", listen_on, "s" },
    { "deal", deal_from_flags, WG_LAUNCH_FLAGS_TYPE },
  };
  static const struct
  {
    const char *action;
    const char *keys[3];
  } shortcuts[] = {
    { "app.quit", { "<Control>q" } },
    { "app.muted", { "<Control>m" } },
    { "app.tv", { "<Control><Shift>t" } },
    { "win.back", { "<Alt>Left", "Back" } },
    { "win.checker", { "<Control><Shift>d" } },
    { "win.close", { "<Control>w" } },
    { "win.daily", { "<Control><Shift>n" } },
    { "win.fullscreen", { "F11" } },
    { "win.help", { "F1" } },
    { "win.new-game", { "<Control>n" } },
    { "win.open", { "<Control>o" } },
    { "win.preferences", { "<Control>comma" } },
    { "win.room", { "<Control><Shift>o" } },
    { "win.shortcuts", { "<Control>question" } },
    { "win.statistics", { "<Control><Shift>s" } },
  };
  g_autoptr (GAction) muted = g_settings_create_action (wg_application_get_settings (app), "muted");

  g_action_map_add_action_entries (G_ACTION_MAP (app), entries, G_N_ELEMENTS (entries), app);
  g_action_map_add_action (G_ACTION_MAP (app), muted);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (app), shortcuts[i].action,
                                           shortcuts[i].keys);
}

void
wg_actions_add_to_window (WgWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = show_about },
    { .name = "back", .activate = go_back },
    { .name = "checker", .activate = show_checker },
    { .name = "choose-game", .activate = choose_game, .parameter_type = "s" },
    { .name = "close", .activate = close_window },
    { .name = "credits", .activate = show_credits },
    { .name = "fullscreen", .activate = toggle_fullscreen },
    { .name = "help", .activate = show_help },
    { .name = "new-game", .activate = new_game },
    { .name = "open", .activate = open_file },
    { .name = "preferences", .activate = show_preferences },
    { .name = "rematch", .activate = rematch },
    { .name = "review", .activate = review },
    { .name = "room", .activate = show_room },
    { .name = "shortcuts", .activate = show_shortcuts },
    { .name = "statistics", .activate = show_statistics },
    { .name = "tournament", .activate = show_tournament },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
