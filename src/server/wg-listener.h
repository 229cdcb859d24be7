/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-connection.h"
#include "wg-server.h"

/* Accepts sockets and hands them to libsoup, whose own listener has no limit on their number or
 * age. Signals: "connected" (WgConnection). */
#define WG_TYPE_LISTENER (wg_listener_get_type ())
G_DECLARE_FINAL_TYPE (WgListener, wg_listener, WG, LISTENER, GObject)

/* Listens on @address, or on all with NULL, until it is freed. @port 0 is a free one. */
WgListener *
wg_listener_new (const WgServerConfig *config, GInetAddress *address, int port, GError **error);
int wg_listener_get_port (WgListener *self);
/* Drops requests that take too long. To be called every second. */
void wg_listener_tick (WgListener *self);
