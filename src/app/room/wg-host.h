/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-open-game.h"
#include "wg-server.h"

/* This computer's room for phones, which follows the open game. Nothing listens until it is opened.
 *
 * Signals:
 * - "changed": it opened or closed, or the room, its address or its game changed
 * - "opened": after that "changed"
 * - "told" (sentence): someone joined, left, dropped out or came back
 * - "problem" (heading, body) */
#define WG_TYPE_HOST (wg_host_get_type ())
G_DECLARE_FINAL_TYPE (WgHost, wg_host, WG, HOST, GObject)

WgHost *wg_host_new (WgOpenGame *open_game, GSettings *settings);

/* @listen is "ADDRESS:PORT", or NULL for what the settings say. Paired phones come back. */
void wg_host_open (WgHost *self, const char *listen);
/* Opens the room again if the program was cut off, or quit, in the middle of its use. */
void wg_host_resume (WgHost *self);
/* Sends the phones away, and forgets them. */
void wg_host_close (WgHost *self);
void wg_host_shut_down (WgHost *self);

/* What waiting phones are shown; NULL once the lobby is out of sight. */
void wg_host_set_lobby (WgHost *self, WgSetup *setup);

/* Both are NULL while it is closed. */
WgRoom *wg_host_get_room (WgHost *self);
WgServer *wg_host_get_server (WgHost *self);
