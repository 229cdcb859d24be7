/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-host.h"

#include "wg-last-setup.h"
#include "wg-library.h"

#include <glib/gi18n.h>

struct _WgHost
{
  GObject parent_instance;

  WgOpenGame *open_game;
  GSettings *settings;
  WgSetup *lobby;

  WgServer *server;
  WgRoom *room;
  gboolean is_restoring;
  gboolean is_wanted;
  char *listen; /* NULL for where it listened last */
};

G_DEFINE_FINAL_TYPE (WgHost, wg_host, G_TYPE_OBJECT)

enum
{
  CHANGED,
  OPENED,
  TOLD,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (WgHost *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_told (WgHost *self, const char *sentence)
{
  g_signal_emit (self, signals[TOLD], 0, sentence);
}

static guint
get_remote_seats (WgMatch *match)
{
  const WgSetup *setup = wg_match_get_setup (match);
  guint seats = 0;

  for (int seat = 0; seat < setup->n_seats; seat++)
    seats |= (guint) (setup->seats[seat].device != NULL) << seat;
  return seats;
}

static gboolean
is_over (WgMatch *match)
{
  return wg_match_get_status (match).phase == WG_PHASE_OVER;
}

static void
show_lobby (WgHost *self)
{
  g_autoptr (WgSetup) setup = self->lobby != NULL
                                  ? wg_setup_ref (self->lobby)
                                  : wg_setup_new (wg_last_setup_get_game (self->settings));

  wg_room_set_lobby (self->room, setup);
}

/* Phones stay with a game under way even while the host looks at a lobby. */
static void
follow_game (WgHost *self)
{
  WgMatch *match = wg_open_game_get_match (self->open_game);

  if (self->room == NULL && match != NULL)
    wg_match_set_away (match, get_remote_seats (match));
  if (self->room != NULL)
    {
      if (match != NULL && self->lobby != NULL && is_over (match))
        match = NULL;
      show_lobby (self);
      if (match != wg_room_get_match (self->room))
        wg_room_set_match (self->room, match);
    }
  emit_changed (self);
}

static void
leave_room (WgHost *self)
{
  if (self->room != NULL)
    g_signal_handlers_disconnect_by_data (self->room, self);
  g_clear_object (&self->room);
  if (self->server != NULL)
    wg_server_stop (self->server);
}

static gboolean
start_listening (WgHost *self, GError **error)
{
  g_autofree char *address = NULL;
  int port = 0;

  if (self->listen == NULL)
    address = g_strdup (wg_server_get_listen_address (self->server));
  else if (*self->listen != '\0' && !wg_server_parse_listen (self->listen, &address, &port, error))
    return FALSE;
  return wg_server_listen (self->server, address, port, error);
}

/* A game that is still being loaded is waited for, or its phones would be sent to the lobby. */
static void
finish_opening (WgHost *self)
{
  g_autoptr (GError) error = NULL;
  WgRoom *room;

  if (!self->is_wanted || self->is_restoring || wg_open_game_is_busy (self->open_game))
    return;
  self->is_wanted = FALSE;
  leave_room (self);
  if (!start_listening (self, &error))
    {
      g_settings_set_boolean (self->settings, "room-open", FALSE);
      follow_game (self);
      g_signal_emit (self, signals[PROBLEM], 0, _ ("The Room Cannot Be Opened"), error->message);
      return;
    }

  room = wg_server_get_room (self->server, 0);
  self->room = g_object_ref (room != NULL ? room : wg_server_open_room (self->server));
  g_signal_connect_object (self->room, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->room, "told", G_CALLBACK (on_told), self, G_CONNECT_SWAPPED);
  g_settings_set_boolean (self->settings, "room-open", TRUE);
  follow_game (self);
  g_signal_emit (self, signals[OPENED], 0);
}

static void
on_game_changed (WgHost *self)
{
  follow_game (self);
  finish_opening (self);
}

/* A failed load changes no game, but ends the wait too. */
static void
on_game_problem (WgHost *self)
{
  finish_opening (self);
}

static void
on_restored (GObject *server, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgHost) self = user_data;
  g_auto (GStrv) problems = wg_server_restore_finish (WG_SERVER (server), result);

  self->is_restoring = FALSE;
  finish_opening (self);
  if (problems != NULL && problems[0] != NULL)
    g_signal_emit (self, signals[PROBLEM], 0, _ ("The Phones Must Join Again"), problems[0]);
}

static void
begin_opening (WgHost *self, const char *listen)
{
  g_autofree char *folder = wg_library_build_path ("room");

  g_free (self->listen);
  self->listen = g_strdup (listen);
  self->is_wanted = TRUE;
  if (self->server == NULL)
    {
      self->server = wg_server_new (&(WgServerConfig){ .folder = folder });
      self->is_restoring = TRUE;
      g_signal_connect_object (self->server, "addresses-changed", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
      wg_server_restore (self->server, on_restored, g_object_ref (self));
    }
  finish_opening (self);
}

void
wg_host_open (WgHost *self, const char *listen)
{
  g_autofree char *usual = g_settings_get_string (self->settings, "listen");

  if (listen != NULL || (self->room == NULL && !self->is_wanted))
    begin_opening (self, listen != NULL ? listen : usual);
}

void
wg_host_resume (WgHost *self)
{
  if (self->server == NULL && g_settings_get_boolean (self->settings, "room-open"))
    begin_opening (self, NULL);
}

void
wg_host_close (WgHost *self)
{
  self->is_wanted = FALSE;
  if (self->room != NULL)
    wg_server_close_room (self->server, self->room);
  leave_room (self);
  g_settings_set_boolean (self->settings, "room-open", FALSE);
  follow_game (self);
}

void
wg_host_shut_down (WgHost *self)
{
  WgMatch *match = wg_open_game_get_match (self->open_game);

  if (self->room != NULL && (match == NULL || is_over (match) || get_remote_seats (match) == 0))
    g_settings_set_boolean (self->settings, "room-open", FALSE);
  self->is_wanted = FALSE;
  leave_room (self);
}

void
wg_host_set_lobby (WgHost *self, WgSetup *setup)
{
  g_autoptr (WgSetup) before = self->lobby;

  self->lobby = setup != NULL ? wg_setup_ref (setup) : NULL;
  if ((before == NULL) != (setup == NULL))
    follow_game (self);
  else if (self->room != NULL)
    show_lobby (self);
}

WgRoom *
wg_host_get_room (WgHost *self)
{
  return self->room;
}

WgServer *
wg_host_get_server (WgHost *self)
{
  return self->room != NULL ? self->server : NULL;
}

static void
wg_host_finalize (GObject *object)
{
  WgHost *self = WG_HOST (object);

  leave_room (self);
  g_clear_object (&self->server);
  g_clear_pointer (&self->lobby, wg_setup_unref);
  g_object_unref (self->open_game);
  g_object_unref (self->settings);
  g_free (self->listen);
  G_OBJECT_CLASS (wg_host_parent_class)->finalize (object);
}

static void
wg_host_class_init (WgHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_host_finalize;

  signals[CHANGED] = g_signal_new ("changed", WG_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[OPENED] =
      g_signal_new ("opened", WG_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TOLD] = g_signal_new ("told", WG_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[PROBLEM] = g_signal_new ("problem", WG_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
wg_host_init (WgHost *self)
{
}

WgHost *
wg_host_new (WgOpenGame *open_game, GSettings *settings)
{
  WgHost *self = g_object_new (WG_TYPE_HOST, NULL);

  self->open_game = g_object_ref (open_game);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (open_game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (open_game, "problem", G_CALLBACK (on_game_problem), self,
                           G_CONNECT_SWAPPED);
  return self;
}
