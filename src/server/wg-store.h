/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-roster.h"

typedef struct
{
  WgRoster *roster;
  WgMatch *match; /* NULL if it has none, or that was not asked for or cannot be loaded */
} WgStoredRoom;

/* Everything in a server's folder. */
typedef struct
{
  char *address; /* NULL for all */
  int port;      /* 0 if none was saved */
  GArray *rooms; /* WgStoredRoom */
  GStrvBuilder *problems;
} WgStore;

/* For the disk thread. */
WgStore *wg_store_read (const char *folder, gboolean loads_matches);
void wg_store_free (WgStore *self);

void wg_store_write_port (const char *folder, const char *address, int port);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgStore, wg_store_free)
