/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-member.h"

/* What lasts of a room, and its file. */
typedef struct
{
  char *code;
  gboolean is_locked;
  gint64 active_at;   /* the Unix time when someone was last known to be in it */
  GPtrArray *members; /* WgMember, in the order that they joined */
  WgSetup *lobby;
  int n_matches;
  char *match_path; /* NULL in the lobby */
} WgRoster;

WgRoster *wg_roster_new (const char *code);
/* A match's path is kept relative to @folder, if it lies there. Any thread may read. */
WgRoster *wg_roster_read (const char *path, const char *folder, GError **error);
GBytes *wg_roster_to_xml (const WgRoster *self, const char *folder);
void wg_roster_free (WgRoster *self);

/* NULL if there is none; @id may be NULL. */
WgMember *wg_roster_find (const WgRoster *self, const char *id);
/* Who should act as the host. What counts, in order: being connected, the host, a player, the
 * stand-in, and paired longest. NULL in an empty room. */
WgMember *wg_roster_find_heir (const WgRoster *self);
/* Whether @seat is played from a device that is away, or no longer paired. */
gboolean wg_roster_has_lost (const WgRoster *self, const WgSeat *seat);
/* Reads the "kind" and "names" of @request into @device, which is one of its own or a new one.
 * On failure @device is unchanged. */
gboolean wg_roster_name_device (const WgRoster *self,
                                WgDevice *device,
                                const WgRequest *request,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgRoster, wg_roster_free)
