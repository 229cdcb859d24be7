/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-request.h"
#include "wg-wire.h"

#include <libsoup/soup.h>

/* One client's WebSocket, held to the limits on size and rate.
 *
 * Signals:
 * - "request" (const WgRequest *): a well-formed message with a fresh seq
 * - "ended": once, and never from within a call of these functions */
#define WG_TYPE_CONNECTION (wg_connection_get_type ())
G_DECLARE_FINAL_TYPE (WgConnection, wg_connection, WG, CONNECTION, GObject)

/* Takes over @wire, once the answer to @upgrade has been written to it. */
WgConnection *
wg_connection_new (WgWire *wire, SoupServerMessage *upgrade, const char *client, int ping_seconds);

/* Whom it counts as for rate limits. */
const char *wg_connection_get_client (WgConnection *self);
/* Of the latest request. */
int wg_connection_get_seq (WgConnection *self);

/* Closes the object that @message holds open, and frees it. */
void wg_connection_send (WgConnection *self, GString *message);
/* Notes that the latest request is to be acknowledged, unless it is refused after all. */
void wg_connection_owe_ack (WgConnection *self);
void wg_connection_send_acks (WgConnection *self);
void wg_connection_refuse (WgConnection *self, int seq, const GError *error);
/* Says "bye", and hears no more. */
void wg_connection_dismiss (WgConnection *self, const char *code, const char *sentence);

/* Ends it if it has fallen silent, or is long in no room. To be called every second. */
void wg_connection_tick (WgConnection *self, gboolean is_in_room);
