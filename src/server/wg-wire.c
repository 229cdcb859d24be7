/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-wire.h"

#include "wg-limits.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

struct _WgWire
{
  GIOStream parent_instance;

  GIOStream *base;
  GSocket *socket; /* the base's */
  GSocketAddress *remote_address;
  WgMeteredStream *meter;
  gint64 opened_at;
};

G_DEFINE_FINAL_TYPE (WgWire, wg_wire, G_TYPE_IO_STREAM)

WgMeteredStream *
wg_wire_get_meter (WgWire *self)
{
  return self->meter;
}

GSocket *
wg_wire_get_socket (WgWire *self)
{
  return self->socket;
}

GSocketAddress *
wg_wire_get_remote_address (WgWire *self)
{
  return self->remote_address;
}

gint64
wg_wire_get_opened_at (WgWire *self)
{
  return self->opened_at;
}

gboolean
wg_wire_is_clogged (WgWire *self)
{
  return g_socket_condition_check (self->socket, G_IO_OUT) != G_IO_OUT;
}

void
wg_wire_cut (WgWire *self)
{
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}

static GInputStream *
get_input_stream (GIOStream *stream)
{
  return G_INPUT_STREAM (WG_WIRE (stream)->meter);
}

static GOutputStream *
get_output_stream (GIOStream *stream)
{
  return g_io_stream_get_output_stream (WG_WIRE (stream)->base);
}

/* libsoup closes on the main loop, where TLS would wait for a stalled client. */
static gboolean
close_stream (GIOStream *stream, GCancellable *cancellable, GError **error)
{
  wg_wire_cut (WG_WIRE (stream));
  return TRUE;
}

static void
wg_wire_finalize (GObject *object)
{
  WgWire *self = WG_WIRE (object);

  g_object_unref (self->meter);
  g_object_unref (self->remote_address);
  g_object_unref (self->base);
  G_OBJECT_CLASS (wg_wire_parent_class)->finalize (object);
}

static void
wg_wire_class_init (WgWireClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_wire_finalize;
  G_IO_STREAM_CLASS (klass)->get_input_stream = get_input_stream;
  G_IO_STREAM_CLASS (klass)->get_output_stream = get_output_stream;
  G_IO_STREAM_CLASS (klass)->close_fn = close_stream;
}

static void
wg_wire_init (WgWire *self)
{
  self->opened_at = g_get_monotonic_time ();
}

WgWire *
wg_wire_new (GSocketConnection *connection, GTlsCertificate *certificate)
{
  g_autoptr (GSocketAddress) address = g_socket_connection_get_remote_address (connection, NULL);
  g_autoptr (GIOStream) base =
      certificate != NULL
          ? g_tls_server_connection_new (G_IO_STREAM (connection), certificate, NULL)
          : g_object_ref (G_IO_STREAM (connection));
  WgWire *self;

  if (address == NULL || base == NULL)
    return NULL;

  self = g_object_new (WG_TYPE_WIRE, NULL);
  self->remote_address = g_steal_pointer (&address);
  self->base = g_steal_pointer (&base);
  self->meter = wg_metered_stream_new (g_io_stream_get_input_stream (self->base));
  self->socket = g_socket_connection_get_socket (connection);
  g_socket_set_option (self->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (self->socket, SOL_SOCKET, SO_SNDBUF, WG_SEND_BUFFER_BYTES, NULL);
  return self;
}
