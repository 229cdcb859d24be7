/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* From the likeliest to reach a phone to the least. */
typedef enum
{
  WG_ADDRESS_WIFI,
  WG_ADDRESS_WIRED,
  WG_ADDRESS_VPN,
  WG_ADDRESS_CONTAINER,
  WG_ADDRESS_LOOPBACK,
} WgAddressKind;

/* One IP address of this computer. */
typedef struct
{
  char *host;      /* "192.168.1.20" */
  char *interface; /* "wlp3s0" */
  WgAddressKind kind;
  gboolean has_default_route;
} WgAddress;

/* An array that owns its WgAddress. */
GPtrArray *wg_address_array_new (void);
/* The kind is told from the name of @interface and from @is_tunnel. */
void wg_address_array_add (GPtrArray *addresses,
                           const char *host,
                           const char *interface,
                           gboolean is_tunnel,
                           gboolean has_default_route);
/* Puts the best first, and drops those that no browser can use. It looks at nothing else. */
void wg_address_array_rank (GPtrArray *addresses);
/* Those of the interfaces that are up, ranked. */
GPtrArray *wg_address_list (void);

/* Such as "Wi-Fi", translated. */
const char *wg_address_get_kind_label (const WgAddress *self);
