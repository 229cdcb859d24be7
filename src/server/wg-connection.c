/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-connection.h"

#include "wg-allowance.h"
#include "wg-json.h"
#include "wg-limits.h"

#include <glib/gi18n.h>

/* A client's header, and the longest payload of a control frame. */
#define MAX_PONG_BYTES (6 + 125)

struct _WgConnection
{
  GObject parent_instance;

  WgWire *wire;
  WgMeteredStream *meter; /* the wire's */
  GIOStream *stolen;      /* libsoup's wrapping of the wire, which would close it if freed */
  WgSocketWatch *watch;
  SoupWebsocketConnection *websocket;
  char *client;
  gint64 ping_interval;
  gint64 pinging_at; /* the latest tick, if it had pings sent; else 0 */
  gint64 in_room_at;
  WgAllowance messages;
  int seq;
  GArray *owed_acks;
  gboolean is_ending;
  guint end_source;
};

G_DEFINE_FINAL_TYPE (WgConnection, wg_connection, G_TYPE_OBJECT)

enum
{
  REQUEST,
  ENDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
emit_ended (gpointer user_data)
{
  WgConnection *self = user_data;

  self->end_source = 0;
  g_signal_emit (self, signals[ENDED], 0);
  return G_SOURCE_REMOVE;
}

static void
end (WgConnection *self)
{
  if (self->is_ending)
    return;
  self->is_ending = TRUE;
  self->end_source = g_idle_add_full (G_PRIORITY_DEFAULT, emit_ended, self, NULL);
}

static gboolean
is_open (WgConnection *self)
{
  return !self->is_ending
         && soup_websocket_connection_get_state (self->websocket) == SOUP_WEBSOCKET_STATE_OPEN;
}

void
wg_connection_send (WgConnection *self, GString *message)
{
  wg_json_end_object (message);
  /* libsoup would queue without bound for a client that has stopped reading. */
  if (is_open (self) && !wg_wire_is_clogged (self->wire))
    soup_websocket_connection_send_text (self->websocket, message->str);
  else
    end (self);
  g_string_free (message, TRUE);
}

void
wg_connection_owe_ack (WgConnection *self)
{
  g_array_append_val (self->owed_acks, self->seq);
}

void
wg_connection_send_acks (WgConnection *self)
{
  for (guint i = 0; i < self->owed_acks->len; i++)
    {
      GString *message = wg_json_new_message ("ack");

      wg_json_add_int (message, "seq", g_array_index (self->owed_acks, int, i));
      wg_connection_send (self, message);
    }
  g_array_set_size (self->owed_acks, 0);
}

static void
send_refusal (WgConnection *self, int seq, const GError *error)
{
  GString *message = wg_json_new_message ("refused");

  if (seq > 0)
    wg_json_add_int (message, "seq", seq);
  wg_json_add_string (message, "code", wg_denial_get_code (error));
  wg_json_add_string (message, "message", error->message);
  wg_connection_send (self, message);
}

void
wg_connection_refuse (WgConnection *self, int seq, const GError *error)
{
  for (guint i = self->owed_acks->len; i > 0; i--)
    if (g_array_index (self->owed_acks, int, i - 1) == seq)
      g_array_remove_index (self->owed_acks, i - 1);
  send_refusal (self, seq, error);
}

void
wg_connection_dismiss (WgConnection *self, const char *code, const char *sentence)
{
  GString *message = wg_json_new_message ("bye");

  wg_json_add_string (message, "code", code);
  wg_json_add_string (message, "message", sentence);
  wg_connection_send (self, message);
  if (is_open (self))
    soup_websocket_connection_close (self->websocket, SOUP_WEBSOCKET_CLOSE_NORMAL, code);
  end (self);
}

static void
on_overrun (WgConnection *self, gboolean is_by_size)
{
  g_autofree char *size = g_strdup_printf (
      ngettext ("A message was larger than the limit of %d byte.",
                "A message was larger than the limit of %d bytes.", WG_MAX_MESSAGE_BYTES),
      WG_MAX_MESSAGE_BYTES);

  if (is_by_size)
    wg_connection_dismiss (self, "too-large", size);
  else
    wg_connection_dismiss (self, "too-fast", _ ("Too much was sent too quickly."));
}

static void
on_message (WgConnection *self, int frame_type, GBytes *bytes)
{
  g_auto (WgRequest) request = { 0 };
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);

  wg_metered_stream_settle (self->meter, G_MAXSIZE);
  if (self->is_ending)
    return;
  if (size > WG_MAX_MESSAGE_BYTES
      || !wg_allowance_spend (&self->messages, 1, g_get_monotonic_time ()))
    {
      on_overrun (self, size > WG_MAX_MESSAGE_BYTES);
      return;
    }

  if (wg_request_parse (&request, size > 0 ? text : "", size, &error) && request.seq <= self->seq)
    g_set_error_literal (&error, WG_DENIAL, WG_DENIAL_STALE, _ ("That was already sent."));
  if (error != NULL)
    {
      send_refusal (self, request.seq, error);
      return;
    }
  self->seq = request.seq;
  g_signal_emit (self, signals[REQUEST], 0, &request);
}

/* Not by libsoup's "pong" signal, which promises a GBytes and passes a GByteArray. */
static void
allow_for_pong (WgConnection *self)
{
  if (self->pinging_at != 0 && wg_metered_stream_get_heard_at (self->meter) > self->pinging_at)
    wg_metered_stream_settle (self->meter, MAX_PONG_BYTES);
}

void
wg_connection_tick (WgConnection *self, gboolean is_in_room)
{
  gint64 now = g_get_monotonic_time ();
  gint64 silence = now - wg_metered_stream_get_heard_at (self->meter);
  gboolean pings = silence >= self->ping_interval - G_USEC_PER_SEC;

  allow_for_pong (self);
  self->pinging_at = pings ? now : 0;
  /* libsoup pings only by a timer, and each timer costs every turn of the main loop. */
  if (is_open (self))
    soup_websocket_connection_set_keepalive_interval (self->websocket, pings ? 1 : 0);
  if (is_in_room)
    self->in_room_at = now;
  if (silence > WG_SILENT_PINGS * self->ping_interval)
    end (self);
  else if (now - self->in_room_at > WG_STRANGER_PINGS * self->ping_interval)
    wg_connection_dismiss (self, "idle", _ ("No room was joined."));
}

const char *
wg_connection_get_client (WgConnection *self)
{
  return self->client;
}

int
wg_connection_get_seq (WgConnection *self)
{
  return self->seq;
}

static void
wg_connection_finalize (GObject *object)
{
  WgConnection *self = WG_CONNECTION (object);

  g_clear_handle_id (&self->end_source, g_source_remove);
  wg_wire_cut (self->wire);
  g_object_unref (self->websocket);
  wg_metered_stream_set_watch (self->meter, NULL);
  g_clear_pointer (&self->watch, wg_socket_watch_free);
  g_object_unref (self->stolen);
  g_object_unref (self->wire);
  g_array_unref (self->owed_acks);
  g_free (self->client);
  G_OBJECT_CLASS (wg_connection_parent_class)->finalize (object);
}

static void
wg_connection_class_init (WgConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_connection_finalize;

  signals[REQUEST] = g_signal_new ("request", WG_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ENDED] = g_signal_new ("ended", WG_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wg_connection_init (WgConnection *self)
{
  self->messages = (WgAllowance){ WG_MESSAGE_BURST, WG_MESSAGES_PER_SECOND };
  self->owed_acks = g_array_new (FALSE, FALSE, sizeof (int));
  self->in_room_at = g_get_monotonic_time ();
}

WgConnection *
wg_connection_new (WgWire *wire, SoupServerMessage *upgrade, const char *client, int ping_seconds)
{
  WgConnection *self = g_object_new (WG_TYPE_CONNECTION, NULL);
  g_autoptr (GUri) uri = g_uri_ref (soup_server_message_get_uri (upgrade));

  self->client = g_strdup (client);
  self->ping_interval = (gint64) ping_seconds * G_USEC_PER_SEC;
  self->wire = g_object_ref (wire);
  self->meter = wg_wire_get_meter (wire);
  self->stolen = soup_server_message_steal_connection (upgrade);
  self->watch = wg_socket_watch_new (wg_wire_get_socket (wire));
  wg_metered_stream_set_watch (self->meter, self->watch);
  wg_metered_stream_settle (self->meter, G_MAXSIZE);
  self->websocket = soup_websocket_connection_new (
      G_IO_STREAM (wire), uri, SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);

  g_signal_connect_object (self->meter, "overrun", G_CALLBACK (on_overrun), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->websocket, "message", G_CALLBACK (on_message), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->websocket, "closed", G_CALLBACK (end), self, G_CONNECT_SWAPPED);
  return self;
}
