/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-room-list.h"

/* Holds every connection, and takes each request to the room that it is for. */
typedef struct _WgReception WgReception;

/* Both must outlive it. */
WgReception *wg_reception_new (const WgServerConfig *config, WgRoomList *rooms);
/* Sends everyone away, to come back later. */
void wg_reception_free (WgReception *self);

void wg_reception_add (WgReception *self, WgConnection *connection);
/* To be called every second. */
void wg_reception_tick (WgReception *self);
