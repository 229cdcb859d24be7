/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  WG_DEVICE_PHONE,
  WG_DEVICE_OWN_SCREEN,
  WG_DEVICE_SHARED,
  WG_DEVICE_MAIN,
  WG_DEVICE_SPECTATOR,
} WgDeviceKind;

/* What everyone may know of a browser that is paired with a room. */
typedef struct
{
  char *id; /* as in WgSeat.device */
  WgDeviceKind kind;
  GStrv names; /* clean, unique in the room, and perhaps none */
  gboolean is_connected;
} WgDevice;

/* Whether each of its names wants a seat. */
gboolean wg_device_is_player (const WgDevice *self);
/* Its names, or else what kind of screen it is. */
char *wg_device_dup_title (const WgDevice *self);

/* The public spelling, such as "own-screen". */
const char *wg_device_kind_to_string (WgDeviceKind kind);
gboolean wg_device_kind_parse (const char *text, WgDeviceKind *kind);
