/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-room.h"
#include "wg-roster.h"

/* The side of a room that only the server uses. */

#define WG_ROOMS_FOLDER "rooms"
#define WG_ROOM_SUFFIX ".xml"

/* Takes @roster. It is saved under @folder at each change. */
WgRoom *wg_room_new (WgRoster *roster, const char *folder);
void wg_room_save (WgRoom *self);
/* Sends everyone away, and deletes its file. */
void wg_room_close (WgRoom *self);

const WgRoster *wg_room_get_roster (WgRoom *self);
void wg_room_set_server_url (WgRoom *self, const char *url);
/* Whether it has a match that is not over. */
gboolean wg_room_is_playing (WgRoom *self);

/* NULL if @connection is not, or no longer, in this room. */
WgMember *wg_room_find_member (WgRoom *self, WgConnection *connection);
/* These three carry out the messages "join", "change" and "leave". */
WgMember *wg_room_join (WgRoom *self,
                        WgConnection *connection,
                        const WgRequest *request,
                        gboolean is_host,
                        GError **error);
gboolean wg_room_change (WgRoom *self, WgMember *member, const WgRequest *request, GError **error);
void wg_room_leave (WgRoom *self, WgMember *member);
/* @connection is NULL when it is lost. */
void wg_room_set_connection (WgRoom *self,
                             WgMember *member,
                             WgConnection *connection,
                             const char *token);

/* Sends what is due, soon: once it is on disk, and the room is not held. */
void wg_room_flush (WgRoom *self);
void wg_room_set_held (WgRoom *self, gboolean is_held);
/* To be called every second. Returns for how many seconds nobody has been in it. */
gint64 wg_room_tick (WgRoom *self);
