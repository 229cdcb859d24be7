/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Waits for a socket through one epoll descriptor that all share. The main loop polls each of its
 * own descriptors at every turn, which for hundreds of quiet phones is most of a server's work. */
typedef struct _WgSocketWatch WgSocketWatch;

/* @socket must stay open until it is freed. NULL if the system has no room for it. */
WgSocketWatch *wg_socket_watch_new (GSocket *socket);
void wg_socket_watch_free (WgSocketWatch *self);

/* As g_pollable_input_stream_create_source() for @stream, which reads from the socket.
 * Only the latest source is woken. */
GSource *wg_socket_watch_create_source (WgSocketWatch *self, GPollableInputStream *stream);
