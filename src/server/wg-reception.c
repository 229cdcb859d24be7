/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-reception.h"

#include "wg-allowance.h"
#include "wg-check.h"
#include "wg-json.h"
#include "wg-limits.h"
#include "wg-room-json.h"
#include "wg-secret.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <sys/resource.h>

#define PROTOCOL 1
/* For requests, saving, and whatever else the program has open. */
#define SPARE_FILES (WG_MAX_HTTP_CONNECTIONS + 128)

struct _WgReception
{
  const WgServerConfig *config;
  WgRoomList *rooms;
  GHashTable *visits;  /* a set of Visit */
  GHashTable *clients; /* Client by address */
  guint max_visits;
};

/* All that comes from one address. */
typedef struct
{
  WgAllowance wrong_codes;
  WgAllowance new_rooms;
  int n_strangers;
} Client;

typedef struct
{
  WgReception *reception;
  WgConnection *connection;
  Client *client; /* while it is in no room */
  WgRoom *room;
} Visit;

static WgMember *
get_member (const Visit *visit)
{
  return visit->room != NULL ? wg_room_find_member (visit->room, visit->connection) : NULL;
}

static void
enter (Visit *visit, WgRoom *room)
{
  visit->room = g_object_ref (room);
  visit->client->n_strangers--;
  visit->client = NULL;
}

static void
visit_free (gpointer data)
{
  Visit *visit = data;
  WgMember *member = get_member (visit);

  g_signal_handlers_disconnect_by_data (visit->connection, visit);
  if (member != NULL)
    wg_room_set_connection (visit->room, member, NULL, NULL);
  if (visit->client != NULL)
    visit->client->n_strangers--;
  g_clear_object (&visit->room);
  g_object_unref (visit->connection);
  g_free (visit);
}

/* Once the guesses are used up a right code is refused too, or guessing could go on. */
static WgRoom *
find_room (Visit *visit, const WgRequest *request, GError **error)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *code = NULL;
  const char *typed = NULL;
  WgRoom *room = NULL;

  if (!wg_request_get_string (request, "room", &typed, error))
    return NULL;
  code = wg_secret_tidy_code (typed);
  if (wg_allowance_get_left (&visit->client->wrong_codes, now) < 1)
    g_set_error (error, WG_DENIAL, WG_DENIAL_TOO_MANY_TRIES,
                 _ ("Too many wrong codes were tried. Wait a minute, then try again."));
  else if ((room = wg_room_list_find (visit->reception->rooms, code)) == NULL)
    {
      wg_allowance_spend (&visit->client->wrong_codes, 1, now);
      g_set_error (error, WG_DENIAL, WG_DENIAL_NO_ROOM, _ ("No room has that code."));
    }
  return room;
}

static gboolean
handle_find (Visit *visit, const WgRequest *request, GError **error)
{
  WgRoom *room = find_room (visit, request, error);
  GString *message;

  if (room == NULL)
    return FALSE;
  message = wg_json_new_message ("found");
  wg_room_add_found_to_json (room, message);
  wg_connection_send (visit->connection, message);
  return TRUE;
}

static void
offer_seats (Visit *visit)
{
  WgSteward *steward = wg_room_list_get_steward (visit->reception->rooms, visit->room);

  if (steward != NULL)
    wg_steward_welcome (steward, &get_member (visit)->device);
}

static gboolean
join (Visit *visit, WgRoom *room, const WgRequest *request, gboolean is_host, GError **error)
{
  if (wg_room_join (room, visit->connection, request, is_host, error) == NULL)
    return FALSE;
  enter (visit, room);
  offer_seats (visit);
  return TRUE;
}

static gboolean
handle_join (Visit *visit, const WgRequest *request, GError **error)
{
  WgRoom *room = find_room (visit, request, error);

  return room != NULL && join (visit, room, request, FALSE, error);
}

static gboolean
handle_create (Visit *visit, const WgRequest *request, GError **error)
{
  WgReception *self = visit->reception;
  WgAllowance *allowance = &visit->client->new_rooms;
  gint64 now = g_get_monotonic_time ();
  WgRoom *room;

  if (!self->config->is_headless)
    return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("Rooms here are opened at the host’s computer."));
  if (wg_room_list_get (self->rooms, self->config->max_rooms - 1) != NULL)
    return wg_deny (error, WG_DENIAL_SERVER_FULL,
                    ngettext ("The server is full: it holds %d room.",
                              "The server is full: it holds %d rooms.", self->config->max_rooms),
                    self->config->max_rooms);
  if (wg_allowance_get_left (allowance, now) < 1)
    return wg_deny (error, WG_DENIAL_TOO_MANY_TRIES,
                    _ ("Too many rooms were made from here. Try again in ten minutes."));

  room = wg_room_list_add (self->rooms, NULL, NULL);
  if (join (visit, room, request, TRUE, error))
    return wg_allowance_spend (allowance, 1, now);
  wg_room_list_close (self->rooms, room);
  return FALSE;
}

static gboolean
handle_resume (Visit *visit, const WgRequest *request, GError **error)
{
  const char *token = NULL;
  WgMember *member = NULL;
  WgRoom *room;

  if (!wg_request_get_string (request, "token", &token, error))
    return FALSE;
  room = wg_room_list_find_token (visit->reception->rooms, token, &member);
  if (room == NULL)
    return wg_deny (error, WG_DENIAL_BAD_TOKEN, _ ("This device is no longer in a room."));
  enter (visit, room);
  wg_room_set_connection (room, member, visit->connection, token);
  return TRUE;
}

static gboolean
handle_change (Visit *visit, const WgRequest *request, GError **error)
{
  if (!wg_room_change (visit->room, get_member (visit), request, error))
    return FALSE;
  offer_seats (visit);
  return TRUE;
}

static gboolean
handle_input (Visit *visit, const WgRequest *request, GError **error)
{
  return wg_member_input (get_member (visit), request, error);
}

static gboolean
handle_leave (Visit *visit, const WgRequest *request, GError **error)
{
  wg_room_leave (visit->room, get_member (visit));
  if (visit->reception->config->is_headless && wg_room_get_device (visit->room, 0) == NULL)
    wg_room_list_close (visit->reception->rooms, visit->room);
  return TRUE;
}

/* A server's own user is none of its players, so only a window shares its lists. */
static gboolean
handle_check (Visit *visit, const WgRequest *request, GError **error)
{
  WgMatch *match = wg_room_get_match (visit->room);
  const WgSetup *setup =
      match != NULL ? wg_match_get_setup (match) : wg_room_get_roster (visit->room)->lobby;
  WgCheckRequest check = { wg_setup_get_language (setup), NULL, match,
                           !visit->reception->config->is_headless };

  return wg_request_get_string (request, "word", &check.text, error)
         && wg_check_handle (visit->connection, &check, error);
}

static gboolean
handle_for_host (Visit *visit, const WgRequest *request, GError **error)
{
  WgRoomList *rooms = visit->reception->rooms;
  WgSteward *steward = wg_room_list_get_steward (rooms, visit->room);

  if (steward == NULL || !wg_member_is_hosting (get_member (visit)))
    return wg_deny (error, WG_DENIAL_NOT_HOST, _ ("Only the host can do that."));
  if (!g_str_equal (request->type, "close"))
    return wg_steward_handle (steward, visit->connection, request, error);
  wg_room_list_close (rooms, visit->room);
  return TRUE;
}

static gboolean
dispatch (Visit *visit, const WgRequest *request, GError **error)
{
  static const struct
  {
    const char *type; /* NULL for each of the host's */
    gboolean (*handle) (Visit *visit, const WgRequest *request, GError **error);
    gboolean is_for_members;
  } handlers[] = {
    { "input", handle_input, TRUE },    { "find", handle_find, FALSE },
    { "join", handle_join, FALSE },     { "create", handle_create, FALSE },
    { "resume", handle_resume, FALSE }, { "change", handle_change, TRUE },
    { "leave", handle_leave, TRUE },    { "check", handle_check, TRUE },
    { NULL, handle_for_host, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (handlers[i].type != NULL ? g_str_equal (handlers[i].type, request->type)
                                 : wg_steward_knows (request->type))
      {
        if (handlers[i].is_for_members && get_member (visit) == NULL)
          return wg_deny (error, WG_DENIAL_NOT_JOINED, _ ("Join a room first."));
        if (!handlers[i].is_for_members && visit->room != NULL)
          return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("This device is already in a room."));
        return handlers[i].handle (visit, request, error);
      }
  return g_str_equal (request->type, "ping") || wg_request_reject ("type", error);
}

static void
on_request (Visit *visit, const WgRequest *request)
{
  g_autoptr (GError) error = NULL;

  if (!dispatch (visit, request, &error))
    {
      wg_connection_refuse (visit->connection, request->seq, error);
      return;
    }

  if (!g_str_equal (request->type, "input"))
    wg_connection_owe_ack (visit->connection);
  if (visit->room != NULL)
    wg_room_flush (visit->room);
  else
    wg_connection_send_acks (visit->connection);
}

static void
on_ended (Visit *visit)
{
  g_hash_table_remove (visit->reception->visits, visit);
}

static void
send_hello (WgReception *self, WgConnection *connection)
{
  GString *message = wg_json_new_message ("hello");

  wg_json_add_int (message, "protocol", PROTOCOL);
  wg_json_add_flag (message, "canCreate", self->config->is_headless);
  /* Translators: the tag of your language, such as "sv" or "pt-BR". */
  wg_json_add_string (message, "language", C_ ("language tag", "en"));
  wg_json_begin_object (message, "limits");
  wg_json_add_int (message, "nameLength", WG_MAX_NAME_LENGTH);
  wg_json_add_int (message, "codeLength", WG_CODE_LENGTH);
  wg_json_add_int (message, "messageBytes", WG_MAX_MESSAGE_BYTES);
  wg_json_add_int (message, "messagesPerSecond", WG_MESSAGES_PER_SECOND);
  wg_json_end_object (message);
  wg_connection_send (connection, message);
}

static Client *
ensure_client (WgReception *self, const char *address)
{
  static const Client fresh = {
    .wrong_codes = { WG_WRONG_CODE_BURST, 1.0 / WG_SECONDS_PER_WRONG_CODE },
    .new_rooms = { WG_NEW_ROOM_BURST, 1.0 / WG_SECONDS_PER_NEW_ROOM },
  };

  if (!g_hash_table_contains (self->clients, address))
    g_hash_table_insert (self->clients, g_strdup (address), g_memdup2 (&fresh, sizeof fresh));
  return g_hash_table_lookup (self->clients, address);
}

void
wg_reception_add (WgReception *self, WgConnection *connection)
{
  Client *client = ensure_client (self, wg_connection_get_client (connection));
  Visit *visit;

  if (client->n_strangers == WG_MAX_STRANGERS
      || g_hash_table_size (self->visits) >= self->max_visits)
    {
      wg_connection_dismiss (connection, "busy", _ ("The server has too many connections."));
      return;
    }

  visit = g_new (Visit, 1);
  *visit = (Visit){ self, g_object_ref (connection), client };
  client->n_strangers++;
  g_hash_table_add (self->visits, visit);
  g_signal_connect_swapped (connection, "request", G_CALLBACK (on_request), visit);
  g_signal_connect_swapped (connection, "ended", G_CALLBACK (on_ended), visit);
  send_hello (self, connection);
}

static void
tick_visit (gpointer key, gpointer value, gpointer user_data)
{
  Visit *visit = key;

  wg_connection_tick (visit->connection, visit->room != NULL);
}

static gboolean
is_forgotten (gpointer address, gpointer value, gpointer user_data)
{
  const Client *client = value;
  gint64 now = g_get_monotonic_time ();

  return client->n_strangers == 0
         && wg_allowance_get_left (&client->wrong_codes, now) >= WG_WRONG_CODE_BURST
         && wg_allowance_get_left (&client->new_rooms, now) >= WG_NEW_ROOM_BURST;
}

void
wg_reception_tick (WgReception *self)
{
  g_hash_table_foreach (self->visits, tick_visit, NULL);
  g_hash_table_foreach_remove (self->clients, is_forgotten, NULL);
}

WgReception *
wg_reception_new (const WgServerConfig *config, WgRoomList *rooms)
{
  WgReception *self = g_new0 (WgReception, 1);
  struct rlimit files = { 0 };

  self->config = config;
  self->rooms = rooms;
  self->visits = g_hash_table_new_full (NULL, NULL, visit_free, NULL);
  self->clients = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  getrlimit (RLIMIT_NOFILE, &files);
  self->max_visits =
      CLAMP (files.rlim_cur, SPARE_FILES + WG_MAX_DEVICES, SPARE_FILES + WG_MAX_CONNECTIONS)
      - SPARE_FILES;
  return self;
}

static void
send_away (gpointer key, gpointer value, gpointer user_data)
{
  Visit *visit = key;

  wg_connection_dismiss (visit->connection, "stopping", _ ("The server is stopping."));
}

void
wg_reception_free (WgReception *self)
{
  g_hash_table_foreach (self->visits, send_away, NULL);
  g_hash_table_unref (self->visits);
  g_hash_table_unref (self->clients);
  g_free (self);
}
