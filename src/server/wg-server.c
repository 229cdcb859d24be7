/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-server.h"

#include "wg-claim.h"
#include "wg-disk.h"
#include "wg-error.h"
#include "wg-limits.h"
#include "wg-listener.h"
#include "wg-reception.h"
#include "wg-store.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

struct _WgServer
{
  GObject parent_instance;

  WgServerConfig config; /* owns what it points to */
  WgRoomList *rooms;
  char *listen_address;
  int port;

  /* While it listens. */
  WgClaim *claim;
  WgListener *listener;
  WgReception *reception;
  guint tick_timer;
  gulong network_handler;

  GPtrArray *addresses;
  char *chosen_address;
  char *url;
};

G_DEFINE_FINAL_TYPE (WgServer, wg_server, G_TYPE_OBJECT)

static guint addresses_changed_signal;

static void
read_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const WgServerConfig *config = &WG_SERVER (source_object)->config;

  g_task_return_pointer (task, wg_store_read (config->folder, config->is_headless),
                         (GDestroyNotify) wg_store_free);
}

void
wg_server_restore (WgServer *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  wg_disk_run (task, read_in_thread);
}

GStrv
wg_server_restore_finish (WgServer *self, GAsyncResult *result)
{
  g_autoptr (WgStore) store = g_task_propagate_pointer (G_TASK (result), NULL);

  g_free (self->listen_address);
  self->listen_address = g_steal_pointer (&store->address);
  self->port = store->port;
  for (guint i = 0; i < store->rooms->len; i++)
    {
      WgStoredRoom *room = &g_array_index (store->rooms, WgStoredRoom, i);

      wg_room_list_add (self->rooms, g_steal_pointer (&room->roster), room->match);
    }
  if (self->config.is_headless)
    wg_room_list_tick (self->rooms);
  return g_strv_builder_end (store->problems);
}

/* Of this computer's addresses, those that it listens on. */
static GPtrArray *
list_addresses (WgServer *self)
{
  g_autoptr (GInetAddress) bound =
      g_inet_address_new_from_string (self->listen_address != NULL ? self->listen_address : "::");
  gboolean is_any = g_inet_address_get_is_any (bound);
  gboolean is_ipv4 = g_inet_address_get_family (bound) == G_SOCKET_FAMILY_IPV4;
  g_autofree char *own = is_any ? g_strdup ("127.0.0.1") : g_inet_address_to_string (bound);
  GPtrArray *addresses = wg_address_list ();

  for (guint i = addresses->len; i > 0; i--)
    {
      const char *host = ((const WgAddress *) addresses->pdata[i - 1])->host;

      if (is_any ? is_ipv4 && strchr (host, ':') != NULL : !g_str_equal (host, own))
        g_ptr_array_remove_index (addresses, i - 1);
    }
  if (addresses->len == 0)
    wg_address_array_add (addresses, own, "", FALSE, FALSE);
  return addresses;
}

static void
advertise (WgServer *self)
{
  const WgAddress *best = self->addresses->pdata[0];

  for (guint i = 0; i < self->addresses->len; i++)
    if (g_strcmp0 (((const WgAddress *) self->addresses->pdata[i])->host, self->chosen_address)
        == 0)
      best = self->addresses->pdata[i];

  g_free (self->url);
  self->url = g_uri_join (G_URI_FLAGS_NONE, self->config.certificate != NULL ? "https" : "http",
                          NULL, best->host, self->port, "/", NULL, NULL);
  wg_room_list_set_url (self->rooms,
                        self->config.public_url != NULL ? self->config.public_url : self->url);
  g_signal_emit (self, addresses_changed_signal, 0);
}

static void
renew_addresses (WgServer *self)
{
  if (self->listener == NULL)
    return;
  g_ptr_array_unref (self->addresses);
  self->addresses = list_addresses (self);
  advertise (self);
}

void
wg_server_choose_address (WgServer *self, const char *host)
{
  g_free (self->chosen_address);
  self->chosen_address = g_strdup (host);
  if (self->listener != NULL)
    advertise (self);
}

static gboolean
tick (gpointer user_data)
{
  WgServer *self = user_data;

  wg_listener_tick (self->listener);
  wg_reception_tick (self->reception);
  wg_room_list_tick (self->rooms);
  return G_SOURCE_CONTINUE;
}

gboolean
wg_server_parse_listen (const char *text, char **address, int *port, GError **error)
{
  const char *colon = strrchr (text, ':');
  gsize length = colon != NULL ? (gsize) (colon - text) : 0;
  gboolean has_brackets = length > 2 && text[0] == '[' && text[length - 1] == ']';
  g_autofree char *host =
      has_brackets ? g_strndup (text + 1, length - 2) : g_strndup (text, length);
  g_autoptr (GInetAddress) ip =
      g_inet_address_new_from_string (g_str_equal (host, "localhost") ? "127.0.0.1" : host);
  g_autofree char *excerpt = wg_text_excerpt (text);

  if (colon == NULL || ip == NULL || has_brackets != (strchr (host, ':') != NULL)
      || !wg_text_to_int (colon + 1, 0, G_MAXUINT16, port))
    return wg_invalid (error, _ ("“%s” is not an IP address and a port, such as 0.0.0.0:8080."),
                       excerpt);
  *address = g_inet_address_to_string (ip);
  return TRUE;
}

static gboolean
explain (const GError *cause, const char *address, int port, GError **error)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    return wg_invalid (error, _ ("Port %d is already in use."), port);
  /* Translators: an IP address, a port, and the cause. */
  return wg_invalid (error, _ ("Cannot listen on %s, port %d: %s"),
                     address != NULL ? address : "0.0.0.0", port, cause->message);
}

gboolean
wg_server_listen (WgServer *self, const char *address, int port, GError **error)
{
  g_autoptr (GInetAddress) ip = address != NULL ? g_inet_address_new_from_string (address) : NULL;
  g_autofree char *kept_address = g_strdup (address); /* it may be the one that this replaces */
  g_autoptr (WgClaim) claim = NULL;
  g_autoptr (GError) cause = NULL;

  if (address != NULL && ip == NULL)
    return wg_invalid (error, _ ("“%s” is not an IP address and a port, such as 0.0.0.0:8080."),
                       address);

  claim = wg_claim_new_ahead (self->config.folder, error);
  if (claim == NULL)
    return FALSE;

  wg_server_stop (self);
  if (port == 0 && self->port != 0)
    self->listener = wg_listener_new (&self->config, ip, self->port, NULL);
  if (self->listener == NULL)
    self->listener = wg_listener_new (&self->config, ip, port, &cause);
  if (self->listener == NULL)
    return explain (cause, address, port, error);

  self->claim = g_steal_pointer (&claim);
  g_free (self->listen_address);
  self->listen_address = g_steal_pointer (&kept_address);
  self->port = wg_listener_get_port (self->listener);
  wg_store_write_port (self->config.folder, self->listen_address, self->port);

  self->reception = wg_reception_new (&self->config, self->rooms);
  self->tick_timer = g_timeout_add_seconds (1, tick, self);
  g_signal_connect_swapped (self->listener, "connected", G_CALLBACK (wg_reception_add),
                            self->reception);
  if (ip == NULL || g_inet_address_get_is_any (ip))
    self->network_handler = g_signal_connect_swapped (
        g_network_monitor_get_default (), "network-changed", G_CALLBACK (renew_addresses), self);
  renew_addresses (self);
  return TRUE;
}

void
wg_server_stop (WgServer *self)
{
  if (self->network_handler != 0)
    g_clear_signal_handler (&self->network_handler, g_network_monitor_get_default ());
  g_clear_handle_id (&self->tick_timer, g_source_remove);
  g_clear_object (&self->listener);
  g_clear_pointer (&self->reception, wg_reception_free);
  g_clear_pointer (&self->claim, wg_claim_free);
}

WgRoom *
wg_server_open_room (WgServer *self)
{
  WgRoom *room = wg_room_list_add (self->rooms, NULL, NULL);

  wg_room_save (room);
  return room;
}

WgRoom *
wg_server_get_room (WgServer *self, guint index)
{
  return wg_room_list_get (self->rooms, index);
}

void
wg_server_close_room (WgServer *self, WgRoom *room)
{
  wg_room_list_close (self->rooms, room);
}

const char *
wg_server_get_listen_address (WgServer *self)
{
  return self->listen_address;
}

const GPtrArray *
wg_server_get_addresses (WgServer *self)
{
  return self->addresses;
}

const char *
wg_server_get_url (WgServer *self)
{
  return self->url;
}

static void
wg_server_finalize (GObject *object)
{
  WgServer *self = WG_SERVER (object);

  wg_server_stop (self);
  wg_room_list_free (self->rooms);
  g_ptr_array_unref (self->addresses);
  g_clear_object (&self->config.certificate);
  g_free ((char *) self->config.folder);
  g_free ((char *) self->config.public_url);
  g_free (self->listen_address);
  g_free (self->chosen_address);
  g_free (self->url);
  G_OBJECT_CLASS (wg_server_parent_class)->finalize (object);
}

static void
wg_server_class_init (WgServerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_server_finalize;

  addresses_changed_signal = g_signal_new ("addresses-changed", WG_TYPE_SERVER, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wg_server_init (WgServer *self)
{
  self->addresses = wg_address_array_new ();
  self->rooms = wg_room_list_new (&self->config);
}

WgServer *
wg_server_new (const WgServerConfig *config)
{
  WgServer *self = g_object_new (WG_TYPE_SERVER, NULL);
  const char *url = config->public_url;

  self->config = (WgServerConfig){
    .folder = g_canonicalize_filename (config->folder, NULL),
    .is_headless = config->is_headless,
    .public_url =
        url != NULL ? g_strconcat (url, g_str_has_suffix (url, "/") ? "" : "/", NULL) : NULL,
    .has_proxy = config->has_proxy,
    .max_rooms = config->max_rooms > 0 ? config->max_rooms : WG_DEFAULT_MAX_ROOMS,
    .idle_seconds = config->idle_seconds > 0 ? config->idle_seconds : WG_DEFAULT_IDLE_SECONDS,
    .ping_seconds = config->ping_seconds > 0 ? config->ping_seconds : WG_DEFAULT_PING_SECONDS,
  };
  g_set_object (&self->config.certificate, config->certificate);
  return self;
}
