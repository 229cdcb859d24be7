/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-connection.h"
#include "wg-device.h"
#include "wg-screen.h"

/* A device as its room knows it: with its secret, its connection and its screen. */
typedef struct
{
  WgDevice device;
  char *token_hash;
  gboolean is_host;
  gboolean is_stand_in; /* for a host that is away; this is not saved */

  WgConnection *connection; /* NULL while it is away */
  int seconds_away;
  gboolean is_missed; /* the others have been told that it is away */

  /* What it has yet to be sent. */
  char *welcome_token;
  gboolean is_room_due;
  gboolean is_scene_due;
  GArray *cues;

  WgScreen *screen; /* NULL in the lobby */
} WgMember;

WgMember *wg_member_new (const char *id, const char *token_hash);
void wg_member_free (WgMember *self);

/* Each may be NULL. A connection that it had is forgotten, not ended. */
void wg_member_set_connection (WgMember *self, WgConnection *connection, const char *token);
void wg_member_set_match (WgMember *self, WgMatch *match);
void wg_member_set_stand_in (WgMember *self, gboolean is_stand_in);
/* Whether it is the host, or stands in for it. */
gboolean wg_member_is_hosting (const WgMember *self);

/* A bit for each seat that it plays. */
guint wg_member_get_seats (const WgMember *self, const WgSetup *setup);
/* Gives the gesture of an "input" message to its screen. */
gboolean wg_member_input (WgMember *self, const WgRequest *request, GError **error);

/* These send that message if it is due. */
void wg_member_send_welcome (WgMember *self, const char *room_code);
void wg_member_send_scene (WgMember *self);
/* Unless it is away, or has yet to be welcomed. */
void wg_member_send_notice (WgMember *self, const char *sentence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgMember, wg_member_free)
