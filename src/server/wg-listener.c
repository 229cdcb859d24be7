/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-listener.h"

#include "wg-limits.h"
#include "wg-site.h"

struct _WgListener
{
  GObject parent_instance;

  GSocketService *service;
  SoupServer *soup;
  WgSite *site;
  GTlsCertificate *certificate;
  GPtrArray *wires; /* those that still speak HTTP, oldest first */
  int port;
  int ping_seconds;
};

G_DEFINE_FINAL_TYPE (WgListener, wg_listener, G_TYPE_OBJECT)

static guint connected_signal;

static void
wire_free (gpointer wire)
{
  wg_wire_cut (wire);
  g_object_unref (wire);
}

void
wg_listener_tick (WgListener *self)
{
  gint64 too_old =
      g_get_monotonic_time () - (gint64) WG_HTTP_PINGS * self->ping_seconds * G_USEC_PER_SEC;

  for (guint i = self->wires->len; i > 0; i--)
    if (g_io_stream_is_closed (self->wires->pdata[i - 1])
        || wg_wire_get_opened_at (self->wires->pdata[i - 1]) < too_old)
      g_ptr_array_remove_index (self->wires, i - 1);
}

static gboolean
on_incoming (WgListener *self, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  WgWire *wire = local != NULL ? wg_wire_new (connection, self->certificate) : NULL;

  if (wire == NULL)
    return TRUE;

  /* The oldest makes way, so that stalled requests keep nobody out. */
  wg_listener_tick (self);
  if (self->wires->len == WG_MAX_HTTP_CONNECTIONS)
    g_ptr_array_remove_index (self->wires, 0);
  g_ptr_array_add (self->wires, wire);
  soup_server_accept_iostream (self->soup, G_IO_STREAM (wire), local,
                               wg_wire_get_remote_address (wire), NULL);
  return TRUE;
}

static gboolean
carries (gconstpointer wire, gconstpointer message)
{
  return wg_wire_get_remote_address ((WgWire *) wire)
         == soup_server_message_get_remote_address ((SoupServerMessage *) message);
}

static void
on_upgraded (WgListener *self, SoupServerMessage *message)
{
  g_autoptr (SoupServerMessage) alive = g_object_ref (message);
  g_autofree char *client = wg_site_dup_client (self->site, message);
  g_autoptr (WgConnection) connection = NULL;
  g_autoptr (WgWire) wire = NULL;
  guint index = 0;

  if (!g_ptr_array_find_with_equal_func (self->wires, message, carries, &index))
    return;
  wire = g_ptr_array_steal_index (self->wires, index);
  connection = wg_connection_new (wire, alive, client, self->ping_seconds);
  g_signal_emit (self, connected_signal, 0, connection);
}

static void
on_request_read (WgListener *self, SoupServerMessage *message)
{
  if (soup_server_message_get_status (message) != SOUP_STATUS_NONE)
    return;
  wg_site_answer (self->site, message);
  if (soup_server_message_get_status (message) == SOUP_STATUS_SWITCHING_PROTOCOLS)
    g_signal_connect_object (message, "wrote-informational", G_CALLBACK (on_upgraded), self,
                             G_CONNECT_SWAPPED);
}

int
wg_listener_get_port (WgListener *self)
{
  return self->port;
}

static void
wg_listener_finalize (GObject *object)
{
  WgListener *self = WG_LISTENER (object);

  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_ptr_array_unref (self->wires);
  soup_server_disconnect (self->soup);
  g_object_unref (self->soup);
  wg_site_free (self->site);
  g_clear_object (&self->certificate);
  G_OBJECT_CLASS (wg_listener_parent_class)->finalize (object);
}

static void
wg_listener_class_init (WgListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_listener_finalize;

  connected_signal = g_signal_new ("connected", WG_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, WG_TYPE_CONNECTION);
}

static void
wg_listener_init (WgListener *self)
{
  self->wires = g_ptr_array_new_with_free_func (wire_free);
  self->soup = soup_server_new (NULL, NULL);
  self->service = g_socket_service_new ();
  g_socket_listener_set_backlog (G_SOCKET_LISTENER (self->service), WG_MAX_CONNECTIONS);
  g_signal_connect_object (self->service, "incoming", G_CALLBACK (on_incoming), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->soup, "request-read", G_CALLBACK (on_request_read), self,
                           G_CONNECT_SWAPPED);
}

/* Returns the port, or 0. */
static int
bind_to (GSocketListener *service, GInetAddress *address, int port, GError **error)
{
  g_autoptr (GSocketAddress) wanted = NULL;
  g_autoptr (GSocketAddress) bound = NULL;

  if (address == NULL && port == 0)
    return g_socket_listener_add_any_inet_port (service, NULL, error);
  if (address == NULL)
    return g_socket_listener_add_inet_port (service, port, NULL, error) ? port : 0;

  wanted = g_inet_socket_address_new (address, port);
  return g_socket_listener_add_address (service, wanted, G_SOCKET_TYPE_STREAM,
                                        G_SOCKET_PROTOCOL_TCP, NULL, &bound, error)
             ? g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound))
             : 0;
}

WgListener *
wg_listener_new (const WgServerConfig *config, GInetAddress *address, int port, GError **error)
{
  g_autoptr (WgListener) self = g_object_new (WG_TYPE_LISTENER, NULL);

  self->site = wg_site_new (config->public_url, config->has_proxy);
  self->ping_seconds = config->ping_seconds;
  g_set_object (&self->certificate, config->certificate);
  self->port = bind_to (G_SOCKET_LISTENER (self->service), address, port, error);
  return self->port != 0 ? g_steal_pointer (&self) : NULL;
}
