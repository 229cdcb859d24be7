/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Why a client's message changes nothing. */
#define WG_DENIAL (wg_denial_quark ())

typedef enum
{
  WG_DENIAL_BAD_MESSAGE,
  WG_DENIAL_STALE,
  WG_DENIAL_NO_ROOM,
  WG_DENIAL_BAD_TOKEN,
  WG_DENIAL_BAD_NAME,
  WG_DENIAL_NAME_TAKEN,
  WG_DENIAL_LOCKED,
  WG_DENIAL_ROOM_FULL,
  WG_DENIAL_SERVER_FULL,
  WG_DENIAL_TOO_MANY_TRIES,
  WG_DENIAL_NOT_JOINED,
  WG_DENIAL_NOT_HOST,
  WG_DENIAL_NOT_NOW,
  WG_DENIAL_BAD_VALUE,
} WgDenial;

GQuark wg_denial_quark (void);

/* The public spelling. An error of the engine's is about a value that it was given. */
const char *wg_denial_get_code (const GError *error);

/* Sets @error and is FALSE, for `return wg_deny (...)`. */
#define wg_deny(error, code, ...) (g_set_error (error, WG_DENIAL, code, __VA_ARGS__), FALSE)
