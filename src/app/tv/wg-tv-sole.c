/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-sole.h"

#include "wg-application.h"
#include "wg-last-setup.h"
#include "wg-lobby-page.h"
#include "wg-play-page.h"
#include "wg-racks-page.h"
#include "wg-start-page.h"
#include "wg-tv-console.h"

typedef enum
{
  RACKS_UNDECIDED,
  RACKS_ON_PHONES,
  RACKS_BEHIND_READY,
  RACKS_OPEN,
} Racks;

struct _WgTvSole
{
  GObject parent_instance;

  WgWindow *window;
  WgPageStack *pages;
  WgOpenGame *open_game;
  GSignalGroup *screen_signals;
  WgTvConsole *console; /* while it covers the pages */

  Racks racks;
  gboolean is_asking;
  gboolean has_filled_screen;
  gboolean was_fullscreen;
  guint updater;
};

G_DEFINE_FINAL_TYPE (WgTvSole, wg_tv_sole, G_TYPE_OBJECT)

static guint cancelled_signal;

static gboolean
has_secrets (WgScreen *screen)
{
  const WgSetup *setup = wg_match_get_setup (wg_screen_get_match (screen));

  return setup->game->has_private_racks && !wg_setup_is_on (setup, "open-racks");
}

static gboolean
seats_a_person_here (WgScreen *screen)
{
  const WgSetup *setup = wg_match_get_setup (wg_screen_get_match (screen));

  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->seats[seat].bot == NULL && setup->seats[seat].device == NULL)
      return TRUE;
  return FALSE;
}

static gboolean
needs_play_page (WgTvSole *self, WgScreen *screen)
{
  const WgScene *scene = wg_screen_get_scene (screen);

  if (scene->prompt.title != NULL || (scene->is_finished && !scene->is_over))
    return TRUE;
  return seats_a_person_here (screen) && !(self->racks == RACKS_ON_PHONES && has_secrets (screen));
}

static void
show_console (WgTvSole *self, gboolean is_shown, WgScreen *screen)
{
  gboolean was_shown = self->console != NULL;

  if (is_shown != was_shown)
    self->console = is_shown ? g_object_new (WG_TYPE_TV_CONSOLE, NULL) : NULL;
  if (is_shown)
    wg_tv_console_update (self->console, screen);
  if (is_shown != was_shown)
    wg_window_set_cover (self->window, GTK_WIDGET (self->console));
}

static void
dress_play_page (WgTvSole *self, gboolean is_on_tv)
{
  GtkWidget *page = wg_page_stack_find (self->pages, WG_TYPE_PLAY_PAGE);

  if (page != NULL)
    wg_play_page_set_on_tv (WG_PLAY_PAGE (page), is_on_tv);
}

static void
ask (WgTvSole *self)
{
  self->is_asking = TRUE;
  show_console (self, FALSE, NULL);
  wg_window_show_page (self->window, WG_TYPE_RACKS_PAGE);
}

static void
drop_question (WgTvSole *self)
{
  self->is_asking = FALSE;
  if (WG_IS_RACKS_PAGE (wg_page_stack_get_top (self->pages)))
    wg_page_stack_pop (self->pages);
}

static void
fill_screen (WgTvSole *self, WgScreen *screen)
{
  GtkWidget *top = wg_page_stack_get_top (self->pages);

  if (!self->has_filled_screen)
    {
      self->has_filled_screen = TRUE;
      self->was_fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self->window));
      gtk_window_fullscreen (GTK_WINDOW (self->window));
    }
  dress_play_page (self, TRUE);
  show_console (self,
                screen != NULL ? WG_IS_PLAY_PAGE (top) && !needs_play_page (self, screen)
                               : WG_IS_START_PAGE (top) && self->racks == RACKS_ON_PHONES,
                screen);
  /* A game cannot open its racks halfway, but it can show each one on its turn. */
  if (screen != NULL && self->racks == RACKS_OPEN)
    wg_screen_act (screen, "ready");
}

static gboolean
update (gpointer user_data)
{
  g_autoptr (WgTvSole) self = g_object_ref (user_data);
  WgScreen *screen = wg_open_game_get_screen (self->open_game);
  gboolean must_ask = self->racks == RACKS_UNDECIDED
                      && (screen != NULL ? has_secrets (screen) : !self->has_filled_screen);

  self->updater = 0;
  if (self->is_asking && wg_page_stack_find (self->pages, WG_TYPE_RACKS_PAGE) != NULL)
    return G_SOURCE_REMOVE;

  if (must_ask && self->is_asking)
    g_signal_emit (self, cancelled_signal, 0);
  else if (must_ask)
    ask (self);
  else
    {
      self->is_asking = FALSE;
      fill_screen (self, screen);
    }
  return G_SOURCE_REMOVE;
}

/* After whatever else follows from the change, but before the next frame. */
static void
update_soon (WgTvSole *self)
{
  if (self->updater == 0 && self->window != NULL)
    self->updater = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

/* The window has dropped the question for the new game, which is no answer. */
static void
on_game_changed (WgTvSole *self)
{
  self->is_asking = FALSE;
  g_signal_group_set_target (self->screen_signals, wg_open_game_get_screen (self->open_game));
  update_soon (self);
}

static void
on_fullscreen_changed (WgTvSole *self)
{
  g_autoptr (WgTvSole) alive = g_object_ref (self);

  if (self->has_filled_screen && !gtk_window_is_fullscreen (GTK_WINDOW (self->window)))
    g_signal_emit (alive, cancelled_signal, 0);
}

/* A lobby that is open holds the option as it was, so it is opened anew. */
static void
set_lobby_option (WgTvSole *self, gboolean opens_racks)
{
  GSettings *settings = wg_application_get_default_settings ();
  gboolean is_in_lobby = WG_IS_LOBBY_PAGE (wg_page_stack_get_top (self->pages));
  const WgGame *last, *game;

  if (is_in_lobby)
    wg_page_stack_pop (self->pages);
  last = wg_last_setup_get_game (settings);
  for (int i = 0; (game = wg_deal_get_game (i)) != NULL; i++)
    {
      g_autoptr (WgSetup) setup = wg_last_setup_load (settings, game);

      if (game->has_private_racks && wg_setup_is_on (setup, "open-racks") != opens_racks)
        {
          wg_setup_set (setup, "open-racks", opens_racks ? "on" : "off", NULL);
          wg_last_setup_store (settings, setup);
          g_settings_set_string (settings, "last-game", last->id);
        }
    }
  if (is_in_lobby)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.choose-game", "s", last->id);
}

void
wg_tv_sole_place_racks (WgTvSole *self, const char *place)
{
  if (g_str_equal (place, "phones"))
    self->racks = RACKS_ON_PHONES;
  else if (g_str_equal (place, "ready"))
    self->racks = RACKS_BEHIND_READY;
  else if (g_str_equal (place, "open"))
    self->racks = RACKS_OPEN;
  else
    {
      ask (self);
      return;
    }

  drop_question (self);
  set_lobby_option (self, self->racks == RACKS_OPEN);
  /* At once, so that a room which opens finds the main screen there to show it. */
  g_clear_handle_id (&self->updater, g_source_remove);
  update (self);
  if (self->racks == RACKS_ON_PHONES)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "app.open-room", NULL);
}

void
wg_tv_sole_leave (WgTvSole *self)
{
  g_signal_handlers_disconnect_by_data (self->window, self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    {
      drop_question (self);
      dress_play_page (self, FALSE);
      show_console (self, FALSE, NULL);
      if (self->has_filled_screen && !self->was_fullscreen)
        gtk_window_unfullscreen (GTK_WINDOW (self->window));
    }
  self->window = NULL;
  g_clear_handle_id (&self->updater, g_source_remove);
}

static void
wg_tv_sole_finalize (GObject *object)
{
  g_object_unref (WG_TV_SOLE (object)->screen_signals);
  G_OBJECT_CLASS (wg_tv_sole_parent_class)->finalize (object);
}

static void
wg_tv_sole_class_init (WgTvSoleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_tv_sole_finalize;
  cancelled_signal = g_signal_new ("cancelled", WG_TYPE_TV_SOLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
wg_tv_sole_init (WgTvSole *self)
{
  self->open_game = wg_application_get_default_open_game ();
  self->screen_signals = g_signal_group_new (WG_TYPE_SCREEN);
}

WgTvSole *
wg_tv_sole_new (WgWindow *window)
{
  WgTvSole *self = g_object_new (WG_TYPE_TV_SOLE, NULL);

  self->window = window;
  self->pages = wg_window_get_pages (window);
  g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pages, "top-changed", G_CALLBACK (update_soon), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_group_connect_swapped (self->screen_signals, "scene-changed", G_CALLBACK (update_soon),
                                  self);
  on_game_changed (self);
  return self;
}
