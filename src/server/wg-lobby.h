/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-roster.h"

/* Who sits where, in a lobby that no window looks after. */

/* @setup for @game, with the options and seats that carry over, but for the seats in @without. */
WgSetup *wg_lobby_carry_over (const WgSetup *setup, const WgGame *game, guint without);

/* A bit for each seat whose player has left the room, or now goes by another name or kind. */
guint wg_lobby_find_deserted (const WgSetup *setup, const WgRoster *roster);
/* FALSE if there is no free seat, or @name has one. */
gboolean wg_lobby_seat (WgSetup *setup, const WgDevice *device, const char *name, GError **error);
/* Gives the free seats to @device's players; or to everyone's, those who are here first. */
void wg_lobby_seat_device (WgSetup *setup, const WgDevice *device);
void wg_lobby_seat_all (WgSetup *setup, const WgRoster *roster);
