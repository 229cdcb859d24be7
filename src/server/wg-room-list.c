/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-room-list.h"

#include "wg-limits.h"
#include "wg-secret.h"

/* After a start, for the players to come back and for a wrong clock to be put right. */
#define GRACE_SECONDS (60 * 60)

struct _WgRoomList
{
  const WgServerConfig *config;
  GPtrArray *rooms;
  GHashTable *stewards; /* by room */
  char *url;
  gint64 started_at;
};

WgRoomList *
wg_room_list_new (const WgServerConfig *config)
{
  WgRoomList *self = g_new0 (WgRoomList, 1);

  self->config = config;
  self->started_at = g_get_monotonic_time ();
  self->rooms = g_ptr_array_new_with_free_func (g_object_unref);
  self->stewards = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  return self;
}

static void
stop_steward (gpointer room, gpointer steward, gpointer user_data)
{
  wg_steward_stop (steward, TRUE);
}

void
wg_room_list_free (WgRoomList *self)
{
  g_hash_table_foreach (self->stewards, stop_steward, NULL);
  g_hash_table_unref (self->stewards);
  g_ptr_array_unref (self->rooms);
  g_free (self->url);
  g_free (self);
}

WgRoom *
wg_room_list_add (WgRoomList *self, WgRoster *roster, WgMatch *match)
{
  WgRoom *room;

  while (roster == NULL)
    {
      g_autofree char *code = wg_secret_new_code ();

      if (wg_room_list_find (self, code) == NULL)
        roster = wg_roster_new (code);
    }

  room = wg_room_new (roster, self->config->folder);
  g_ptr_array_add (self->rooms, room);
  if (self->url != NULL)
    wg_room_set_server_url (room, self->url);
  if (self->config->is_headless)
    g_hash_table_insert (self->stewards, room, wg_steward_new (room, self->config->folder, match));
  return room;
}

void
wg_room_list_close (WgRoomList *self, WgRoom *room)
{
  WgSteward *steward = wg_room_list_get_steward (self, room);

  if (steward != NULL)
    wg_steward_stop (steward, FALSE);
  wg_room_close (room);
  g_hash_table_remove (self->stewards, room);
  g_ptr_array_remove (self->rooms, room);
}

void
wg_room_list_set_url (WgRoomList *self, const char *url)
{
  if (g_strcmp0 (self->url, url) == 0)
    return;
  g_free (self->url);
  self->url = g_strdup (url);
  for (guint i = 0; i < self->rooms->len; i++)
    wg_room_set_server_url (self->rooms->pdata[i], url);
}

void
wg_room_list_tick (WgRoomList *self)
{
  gint64 uptime = (g_get_monotonic_time () - self->started_at) / G_USEC_PER_SEC;
  gboolean is_settled = uptime >= MIN (self->config->idle_seconds, GRACE_SECONDS);

  for (guint i = self->rooms->len; i > 0; i--)
    {
      WgRoom *room = self->rooms->pdata[i - 1];
      WgSteward *steward = wg_room_list_get_steward (self, room);
      gboolean has_expired = wg_room_tick (room) > self->config->idle_seconds;

      if (steward != NULL && has_expired && is_settled)
        wg_room_list_close (self, room);
      else if (steward != NULL)
        wg_steward_tick (steward, WG_HOSTLESS_PINGS * self->config->ping_seconds);
    }
}

WgRoom *
wg_room_list_get (WgRoomList *self, guint index)
{
  return index < self->rooms->len ? self->rooms->pdata[index] : NULL;
}

WgRoom *
wg_room_list_find (WgRoomList *self, const char *code)
{
  for (guint i = 0; i < self->rooms->len; i++)
    if (g_str_equal (wg_room_get_code (self->rooms->pdata[i]), code))
      return self->rooms->pdata[i];
  return NULL;
}

WgRoom *
wg_room_list_find_token (WgRoomList *self, const char *token, WgMember **member)
{
  /* Comparing hashes, how long it takes tells nothing of any token. */
  g_autofree char *hash = wg_secret_hash (token);

  for (guint i = 0; i < self->rooms->len; i++)
    {
      const GPtrArray *members = wg_room_get_roster (self->rooms->pdata[i])->members;

      for (guint m = 0; m < members->len; m++)
        {
          *member = members->pdata[m];
          if (g_str_equal ((*member)->token_hash, hash))
            return self->rooms->pdata[i];
        }
    }
  *member = NULL;
  return NULL;
}

WgSteward *
wg_room_list_get_steward (WgRoomList *self, WgRoom *room)
{
  return g_hash_table_lookup (self->stewards, room);
}
