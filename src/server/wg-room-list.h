/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-server.h"
#include "wg-steward.h"

/* A server's rooms, each with its steward if the server is headless. */
typedef struct _WgRoomList WgRoomList;

/* @config must outlive it. */
WgRoomList *wg_room_list_new (const WgServerConfig *config);
/* The rooms stay saved. */
void wg_room_list_free (WgRoomList *self);

/* Takes @roster; with NULL the room is a new one, and is not yet saved. */
WgRoom *wg_room_list_add (WgRoomList *self, WgRoster *roster, WgMatch *match);
void wg_room_list_close (WgRoomList *self, WgRoom *room);
void wg_room_list_set_url (WgRoomList *self, const char *url);
/* Closes those that are long idle. To be called every second. */
void wg_room_list_tick (WgRoomList *self);

/* These give NULL where there is none. */
WgRoom *wg_room_list_get (WgRoomList *self, guint index);
WgRoom *wg_room_list_find (WgRoomList *self, const char *code);
WgRoom *wg_room_list_find_token (WgRoomList *self, const char *token, WgMember **member);
WgSteward *wg_room_list_get_steward (WgRoomList *self, WgRoom *room);
