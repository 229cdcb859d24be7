/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-device.h"
#include "wg-match.h"

/* The devices round one table, and what they are shown. Main thread only.
 *
 * Signals:
 * - "changed": the devices, the lock, the address, the lobby or the match
 * - "told" (sentence): someone joined, left, dropped out or came back */
#define WG_TYPE_ROOM (wg_room_get_type ())
G_DECLARE_FINAL_TYPE (WgRoom, wg_room, WG, ROOM, GObject)

const char *wg_room_get_code (WgRoom *self);
/* For the QR code. It holds the code, and never a token. */
const char *wg_room_get_url (WgRoom *self);
gboolean wg_room_is_locked (WgRoom *self);
void wg_room_set_locked (WgRoom *self, gboolean is_locked);
/* Why it cannot be saved, or NULL. */
const char *wg_room_get_save_problem (WgRoom *self);

/* In the order that they joined, with NULL after the last. Valid until "changed". */
const WgDevice *wg_room_get_device (WgRoom *self, guint index);
const WgDevice *wg_room_find_device (WgRoom *self, const char *id);
/* Unpairs it. Its seats in a match wait for wg_match_reseat(). */
void wg_room_remove_device (WgRoom *self, const char *id);

/* What phones show while there is no match. It is copied. */
void wg_room_set_lobby (WgRoom *self, const WgSetup *setup);
/* Gives each device a screen on @match, which the caller has started; NULL for the lobby.
 * The room keeps the match told of who is away, and resigns for those who leave. */
void wg_room_set_match (WgRoom *self, WgMatch *match);
WgMatch *wg_room_get_match (WgRoom *self);
/* The save file of the match that it has, or had when it was saved; NULL for the lobby. */
const char *wg_room_get_match_path (WgRoom *self);
