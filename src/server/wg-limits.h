/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Each of these is stated in docs/limits.md. */

#define WG_MAX_REQUEST_BYTES 16384
#define WG_MAX_MESSAGE_BYTES 4096
#define WG_MESSAGES_PER_SECOND 50
#define WG_MESSAGE_BURST 200
#define WG_BYTES_PER_SECOND 16384
#define WG_BYTE_BURST 65536
/* Asked of the kernel for each connection. A client that lets it fill up has stalled. */
#define WG_SEND_BUFFER_BYTES (256 * 1024)

#define WG_MAX_DEVICES 16
#define WG_DEFAULT_MAX_ROOMS 500
#define WG_DEFAULT_IDLE_SECONDS (7 * 24 * 60 * 60)
#define WG_MAX_CONNECTIONS 4096

/* For each client address. */
#define WG_MAX_STRANGERS 32 /* connections that are in no room */
#define WG_WRONG_CODE_BURST 10
#define WG_SECONDS_PER_WRONG_CODE 30
#define WG_NEW_ROOM_BURST 10
#define WG_SECONDS_PER_NEW_ROOM 600

#define WG_DEFAULT_PING_SECONDS 5
/* These are counted in pings. */
#define WG_SILENT_PINGS 3
#define WG_HTTP_PINGS 6
#define WG_HOSTLESS_PINGS 6
#define WG_STRANGER_PINGS 24

#define WG_MAX_HTTP_CONNECTIONS 256
