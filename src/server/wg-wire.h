/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-metered-stream.h"

/* An accepted socket as libsoup is given it: decrypted, metered, and never slow to close. */
#define WG_TYPE_WIRE (wg_wire_get_type ())
G_DECLARE_FINAL_TYPE (WgWire, wg_wire, WG, WIRE, GIOStream)

/* @certificate may be NULL. Gives NULL if the client has already gone. */
WgWire *wg_wire_new (GSocketConnection *connection, GTlsCertificate *certificate);

WgMeteredStream *wg_wire_get_meter (WgWire *self);
GSocket *wg_wire_get_socket (WgWire *self);
GSocketAddress *wg_wire_get_remote_address (WgWire *self);
gint64 wg_wire_get_opened_at (WgWire *self);
/* Whether the client has left so much unread that the kernel takes no more. */
gboolean wg_wire_is_clogged (WgWire *self);
/* Ends reading and writing at once. What was written still goes out. */
void wg_wire_cut (WgWire *self);
