/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-address.h"
#include "wg-room.h"

/* Serves the phone page and holds rooms, as docs/protocol.md describes. Main thread only.
 * Signals: "addresses-changed", when the network has, and with it the address to join. */
#define WG_TYPE_SERVER (wg_server_get_type ())
G_DECLARE_FINAL_TYPE (WgServer, wg_server, WG, SERVER, GObject)

/* The app needs only @folder. */
typedef struct
{
  const char *folder;     /* where the rooms and the port are kept */
  gboolean is_headless;   /* browsers make rooms and host them; else the program is the host */
  const char *public_url; /* what players type, where that is not an address of this computer */
  gboolean has_proxy;     /* a client's address is the last in X-Forwarded-For */
  GTlsCertificate *certificate;
  int max_rooms;    /* 0 for WG_DEFAULT_MAX_ROOMS */
  int idle_seconds; /* after which a headless room with nobody in it goes; 0 for a week */
  int ping_seconds; /* 0 for WG_DEFAULT_PING_SECONDS */
} WgServerConfig;

/* Nothing is read, and nothing listens, yet. */
WgServer *wg_server_new (const WgServerConfig *config);

/* Reads the saved rooms and port on the disk thread. Call it once, before listening. */
void wg_server_restore (WgServer *self, GAsyncReadyCallback callback, gpointer user_data);
/* A sentence for each file that could not be read; such files are left as they are. */
GStrv wg_server_restore_finish (WgServer *self, GAsyncResult *result);

/* Splits "ADDRESS:PORT" or "[ADDRESS]:PORT". */
gboolean wg_server_parse_listen (const char *text, char **address, int *port, GError **error);
/* Listens on the IP @address, or on all with NULL. @port 0 is the saved one, or else a free one. */
gboolean wg_server_listen (WgServer *self, const char *address, int port, GError **error);
/* Stops listening and drops every connection. The rooms stay saved. */
void wg_server_stop (WgServer *self);
/* The address given to the last wg_server_listen(), in this run or the saved one; NULL for all. */
const char *wg_server_get_listen_address (WgServer *self);

/* These belong to the server. The index gives NULL after the last. */
WgRoom *wg_server_open_room (WgServer *self);
WgRoom *wg_server_get_room (WgServer *self, guint index);
/* Sends everyone away, and forgets the room and its tokens. */
void wg_server_close_room (WgServer *self, WgRoom *room);

/* Where phones can reach it, best first, as WgAddress. Never empty while it listens. */
const GPtrArray *wg_server_get_addresses (WgServer *self);
/* Advertises @host, one of those, for as long as it is among them. */
void wg_server_choose_address (WgServer *self, const char *host);
/* Such as "http://192.168.1.20:41234/". Players are given wg_room_get_url(). */
const char *wg_server_get_url (WgServer *self);
