/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-room-members.h"

#include "wg-disk.h"
#include "wg-json.h"
#include "wg-limits.h"
#include "wg-room-json.h"
#include "wg-saver.h"
#include "wg-secret.h"

#include <glib/gi18n.h>

/* A reload is over before the others are told. */
#define MISSED_AFTER_SECONDS 3
/* How stale the saved time of the last activity may get. */
#define ACTIVITY_SAVE_SECONDS 3600

struct _WgRoom
{
  GObject parent_instance;

  WgRoster *roster;
  WgMatch *match;
  char *match_summary;
  char *url;

  char *folder;
  char *path;       /* NULL once it is closed */
  WgSaver *saver;   /* awaited while messages wait for the disk */
  gint64 used_at;   /* in monotonic seconds, which setting the clock does not change */
  gint64 loaded_at; /* the same */
  gint64 loaded_active_at;
  gint64 saved_active_at;
  gboolean is_held;
  guint flush_source;
};

G_DEFINE_FINAL_TYPE (WgRoom, wg_room, G_TYPE_OBJECT)

enum
{
  CHANGED,
  TOLD,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static WgMember *
get_member (WgRoom *self, guint index)
{
  return index < self->roster->members->len ? self->roster->members->pdata[index] : NULL;
}

static void
send_due (WgRoom *self, WgMember *member)
{
  wg_member_send_welcome (member, self->roster->code);
  if (member->is_room_due)
    {
      GString *message = wg_json_new_message ("room");

      wg_room_add_to_json (self, member, message);
      wg_connection_send (member->connection, message);
      member->is_room_due = FALSE;
    }
  wg_member_send_scene (member);
  wg_connection_send_acks (member->connection);
}

static gboolean
flush (gpointer user_data)
{
  WgRoom *self = user_data;
  WgMember *member;

  self->flush_source = 0;
  /* Each of these flushes again when it is over. */
  if (self->is_held || wg_saver_is_awaited (self->saver)
      || (self->match != NULL && wg_match_is_saving (self->match)))
    return G_SOURCE_REMOVE;
  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    if (member->connection != NULL)
      send_due (self, member);
  return G_SOURCE_REMOVE;
}

void
wg_room_flush (WgRoom *self)
{
  /* Not at idle priority, which busy sockets would starve. */
  if (self->flush_source == 0)
    self->flush_source = g_idle_add_full (G_PRIORITY_DEFAULT, flush, self, NULL);
}

void
wg_room_set_held (WgRoom *self, gboolean is_held)
{
  self->is_held = is_held;
  wg_room_flush (self);
}

static void
announce (WgRoom *self)
{
  const WgSetup *setup = self->match != NULL ? wg_match_get_setup (self->match) : NULL;
  WgMember *member;
  guint away = 0;

  for (int seat = 0; setup != NULL && seat < setup->n_seats; seat++)
    if (wg_roster_has_lost (self->roster, &setup->seats[seat]))
      away |= 1U << seat;
  if (setup != NULL)
    wg_match_set_away (self->match, away);

  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    member->is_room_due = TRUE;
  wg_room_flush (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
save (WgRoom *self, gboolean follows_match)
{
  g_autoptr (GBytes) xml = NULL;

  if (self->path == NULL)
    return;
  xml = wg_roster_to_xml (self->roster, self->folder);
  self->saved_active_at = self->roster->active_at;
  /* It must not name a game before that is on disk. */
  if (follows_match)
    wg_saver_write_last (self->saver, self->path, xml);
  else
    wg_saver_write (self->saver, self->path, xml);
  wg_saver_await (self->saver);
}

void
wg_room_save (WgRoom *self)
{
  save (self, FALSE);
}

static void
commit (WgRoom *self)
{
  wg_room_save (self);
  announce (self);
}

typedef enum
{
  NEWS_JOINED,
  NEWS_LEFT,
  NEWS_REMOVED,
  NEWS_DROPPED_OUT,
  NEWS_CAME_BACK,
} News;

/* Tells all but @subject. Screens without a name come and go unremarked. */
static void
tell (WgRoom *self, const WgMember *subject, News news)
{
  g_autofree char *who = wg_device_dup_title (&subject->device);
  g_autofree char *sentence =
      /* Translators: in each of these, %s is one or more names. */
      g_strdup_printf (news == NEWS_JOINED        ? _ ("%s joined.")
                       : news == NEWS_LEFT        ? _ ("%s left the room.")
                       : news == NEWS_REMOVED     ? _ ("The host removed %s.")
                       : news == NEWS_DROPPED_OUT ? _ ("%s lost the connection.")
                                                  : _ ("%s came back."),
                       who);
  WgMember *member;

  if (subject->device.names[0] == NULL)
    return;
  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    if (member != subject)
      wg_member_send_notice (member, sentence);
  g_signal_emit (self, signals[TOLD], 0, sentence);
}

static void
give_screen (WgRoom *self, WgMember *member)
{
  wg_member_set_match (member, self->match);
  if (member->screen == NULL)
    return;
  g_signal_connect_object (member->screen, "scene-changed", G_CALLBACK (wg_room_flush), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (member->screen, "cue", G_CALLBACK (wg_room_flush), self,
                           G_CONNECT_SWAPPED);
}

/* A spectator or main screen that has gone makes way in a full room. */
static WgMember *
find_spare (WgRoom *self)
{
  WgMember *member;

  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    if (member->connection == NULL && !member->is_host && !wg_device_is_player (&member->device))
      return member;
  return NULL;
}

WgMember *
wg_room_join (WgRoom *self,
              WgConnection *connection,
              const WgRequest *request,
              gboolean is_host,
              GError **error)
{
  gboolean is_full = self->roster->members->len == WG_MAX_DEVICES;
  g_autofree char *token = wg_secret_new_token ();
  g_autofree char *hash = wg_secret_hash (token);
  g_autofree char *id = wg_secret_new_id ();
  g_autoptr (WgMember) member = wg_member_new (id, hash);

  if (self->roster->is_locked)
    g_set_error (error, WG_DENIAL, WG_DENIAL_LOCKED, _ ("The host has locked the room."));
  else if (is_full && find_spare (self) == NULL)
    g_set_error (error, WG_DENIAL, WG_DENIAL_ROOM_FULL,
                 ngettext ("The room is full: it holds %d device.",
                           "The room is full: it holds %d devices.", WG_MAX_DEVICES),
                 WG_MAX_DEVICES);
  else if (wg_roster_name_device (self->roster, &member->device, request, error))
    {
      if (is_full)
        g_ptr_array_remove (self->roster->members, find_spare (self));
      g_ptr_array_add (self->roster->members, member);
      member->is_host = is_host;
      wg_member_set_connection (member, connection, token);
      give_screen (self, member);
      tell (self, member, NEWS_JOINED);
      commit (self);
      return g_steal_pointer (&member);
    }
  return NULL;
}

static guint
get_live_seats (WgRoom *self, const WgMember *member)
{
  return wg_room_is_playing (self) ? wg_member_get_seats (member, wg_match_get_setup (self->match))
                                   : 0;
}

gboolean
wg_room_change (WgRoom *self, WgMember *member, const WgRequest *request, GError **error)
{
  if (get_live_seats (self, member) != 0)
    return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("That can be changed once the game is over."));
  if (!wg_roster_name_device (self->roster, &member->device, request, error))
    return FALSE;
  give_screen (self, member);
  commit (self);
  return TRUE;
}

static void
unpair (WgRoom *self, WgMember *member, News news)
{
  gboolean was_host = member->is_host;

  if (member->connection != NULL && news == NEWS_LEFT)
    wg_connection_dismiss (member->connection, "left", _ ("You left the room."));
  else if (member->connection != NULL)
    wg_connection_dismiss (member->connection, "removed",
                           _ ("The host removed you from the room."));
  tell (self, member, news);
  g_ptr_array_remove (self->roster->members, member);

  if (was_host && (member = wg_roster_find_heir (self->roster)) != NULL)
    {
      member->is_host = TRUE;
      give_screen (self, member);
    }
  commit (self);
}

void
wg_room_leave (WgRoom *self, WgMember *member)
{
  g_autoptr (WgMatch) match = self->match != NULL ? g_object_ref (self->match) : NULL;
  guint seats = get_live_seats (self, member);

  /* A seat that is out already, or the last one left, is refused, which is as it should be. */
  for (int seat = 0; seat < WG_MAX_SEATS; seat++)
    if (seats & (1U << seat))
      {
        wg_match_set_paused (match, FALSE);
        wg_match_submit (match, seat, wg_match_get_revision (match), "resign", NULL);
      }
  unpair (self, member, NEWS_LEFT);
}

void
wg_room_remove_device (WgRoom *self, const char *id)
{
  WgMember *member = wg_roster_find (self->roster, id);

  if (member != NULL)
    unpair (self, member, NEWS_REMOVED);
}

void
wg_room_set_connection (WgRoom *self, WgMember *member, WgConnection *connection, const char *token)
{
  if (member->connection != NULL && connection != NULL)
    wg_connection_dismiss (member->connection, "replaced",
                           _ ("The game is now open in another tab or window."));
  wg_member_set_connection (member, connection, token);
  if (connection != NULL && member->is_missed)
    {
      member->is_missed = FALSE;
      tell (self, member, NEWS_CAME_BACK);
    }
  announce (self);
}

/* Not left to the next change: the room's file may not yet name the game that is being played. */
static void
retry_saving (WgRoom *self)
{
  if (self->match != NULL && wg_match_get_save_problem (self->match) != NULL)
    wg_match_retry_saving (self->match);
  if (wg_saver_get_problem (self->saver) != NULL && !wg_saver_is_writing (self->saver))
    save (self, TRUE);
}

/* The clock may have been ahead when the room was loaded, and have been put right since. */
static gint64
measure_disuse (WgRoom *self, gint64 now)
{
  gint64 by_clock = g_get_real_time () / G_USEC_PER_SEC - self->loaded_active_at;

  return MIN (now - self->used_at, MAX (by_clock, now - self->loaded_at));
}

gint64
wg_room_tick (WgRoom *self)
{
  gint64 now = g_get_monotonic_time () / G_USEC_PER_SEC;
  gint64 unused_for;
  WgMember *member;

  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    if (member->connection != NULL)
      self->used_at = now;
    else if (!member->is_missed && ++member->seconds_away >= MISSED_AFTER_SECONDS)
      {
        member->is_missed = TRUE;
        tell (self, member, NEWS_DROPPED_OUT);
      }
  retry_saving (self);
  unused_for = measure_disuse (self, now);
  self->roster->active_at = g_get_real_time () / G_USEC_PER_SEC - unused_for;
  if (ABS (self->roster->active_at - self->saved_active_at) > ACTIVITY_SAVE_SECONDS)
    wg_room_save (self);
  return unused_for;
}

/* What the "room" message says of the match, which most moves do not change. */
static char *
summarize_match (WgRoom *self)
{
  const WgSetup *setup = wg_match_get_setup (self->match);
  GString *summary = g_string_new (wg_room_is_playing (self) ? "playing" : "over");

  for (const WgSeat *seat = setup->seats; seat < setup->seats + setup->n_seats; seat++)
    g_string_append_printf (summary, " %s/%s", seat->device != NULL ? seat->device : "",
                            seat->bot != NULL ? seat->bot : "");
  return g_string_free (summary, FALSE);
}

static void
on_match_changed (WgRoom *self)
{
  g_autofree char *before = self->match_summary;

  self->match_summary = summarize_match (self);
  wg_room_flush (self);
  if (!g_str_equal (before, self->match_summary))
    announce (self);
}

void
wg_room_set_match (WgRoom *self, WgMatch *match)
{
  const char *path = match != NULL ? wg_match_get_path (match) : NULL;
  WgMember *member;

  if (match != NULL && match == self->match)
    return;
  if (self->match != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->match, self);
      wg_match_set_away (self->match, 0);
    }
  if (g_set_object (&self->match, match) && match != NULL)
    {
      g_free (self->match_summary);
      self->match_summary = summarize_match (self);
      self->roster->n_matches += path == NULL || g_strcmp0 (path, self->roster->match_path) != 0;
      g_signal_connect_object (match, "changed", G_CALLBACK (on_match_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (match, "save-problem-changed", G_CALLBACK (announce), self,
                               G_CONNECT_SWAPPED);
    }
  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    give_screen (self, member);

  if (g_strcmp0 (path, self->roster->match_path) != 0)
    {
      g_free (self->roster->match_path);
      self->roster->match_path = g_strdup (path);
      save (self, TRUE);
    }
  announce (self);
}

void
wg_room_set_lobby (WgRoom *self, const WgSetup *setup)
{
  g_autoptr (WgSetup) former = self->roster->lobby;
  g_autoptr (GBytes) before = wg_roster_to_xml (self->roster, self->folder);
  g_autoptr (GBytes) after = NULL;

  self->roster->lobby = wg_setup_copy (setup);
  after = wg_roster_to_xml (self->roster, self->folder);
  /* So that a host may answer every "changed" with its lobby. */
  if (!g_bytes_equal (before, after))
    commit (self);
}

void
wg_room_set_locked (WgRoom *self, gboolean is_locked)
{
  if (!is_locked == !self->roster->is_locked)
    return;
  self->roster->is_locked = is_locked;
  commit (self);
}

void
wg_room_set_server_url (WgRoom *self, const char *url)
{
  g_free (self->url);
  self->url = g_strdup_printf ("%s?room=%s", url, self->roster->code);
  announce (self);
}

void
wg_room_close (WgRoom *self)
{
  g_autofree char *path = g_steal_pointer (&self->path);
  WgMember *member;

  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    if (member->connection != NULL)
      wg_connection_dismiss (member->connection, "closed", _ ("The room was closed."));
  g_ptr_array_set_size (self->roster->members, 0);
  wg_disk_delete (path);
  wg_room_set_match (self, NULL);
}

WgMember *
wg_room_find_member (WgRoom *self, WgConnection *connection)
{
  WgMember *member;

  for (guint i = 0; (member = get_member (self, i)) != NULL; i++)
    if (member->connection == connection)
      return member;
  return NULL;
}

const WgDevice *
wg_room_get_device (WgRoom *self, guint index)
{
  WgMember *member = get_member (self, index);

  return member != NULL ? &member->device : NULL;
}

const WgDevice *
wg_room_find_device (WgRoom *self, const char *id)
{
  WgMember *member = wg_roster_find (self->roster, id);

  return member != NULL ? &member->device : NULL;
}

const WgRoster *
wg_room_get_roster (WgRoom *self)
{
  return self->roster;
}

const char *
wg_room_get_code (WgRoom *self)
{
  return self->roster->code;
}

const char *
wg_room_get_url (WgRoom *self)
{
  return self->url != NULL ? self->url : "";
}

gboolean
wg_room_is_locked (WgRoom *self)
{
  return self->roster->is_locked;
}

gboolean
wg_room_is_playing (WgRoom *self)
{
  return self->match != NULL && wg_match_get_status (self->match).phase != WG_PHASE_OVER;
}

const char *
wg_room_get_save_problem (WgRoom *self)
{
  return wg_saver_get_problem (self->saver);
}

WgMatch *
wg_room_get_match (WgRoom *self)
{
  return self->match;
}

const char *
wg_room_get_match_path (WgRoom *self)
{
  return self->roster->match_path;
}

static void
wg_room_finalize (GObject *object)
{
  WgRoom *self = WG_ROOM (object);

  g_clear_handle_id (&self->flush_source, g_source_remove);
  wg_roster_free (self->roster);
  g_clear_object (&self->match);
  g_free (self->match_summary);
  g_free (self->url);
  g_free (self->folder);
  g_free (self->path);
  g_object_unref (self->saver);
  G_OBJECT_CLASS (wg_room_parent_class)->finalize (object);
}

static void
wg_room_class_init (WgRoomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_room_finalize;

  signals[CHANGED] = g_signal_new ("changed", WG_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[TOLD] = g_signal_new ("told", WG_TYPE_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
wg_room_init (WgRoom *self)
{
  self->saver = wg_saver_new (self);
  g_signal_connect_object (self->saver, "problem-changed", G_CALLBACK (announce), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->saver, "released", G_CALLBACK (wg_room_flush), self,
                           G_CONNECT_SWAPPED);
}

WgRoom *
wg_room_new (WgRoster *roster, const char *folder)
{
  WgRoom *self = g_object_new (WG_TYPE_ROOM, NULL);
  gint64 unused_for = MAX (g_get_real_time () / G_USEC_PER_SEC - roster->active_at, 0);

  self->roster = roster;
  self->loaded_at = g_get_monotonic_time () / G_USEC_PER_SEC;
  self->used_at = self->loaded_at - unused_for;
  self->loaded_active_at = self->saved_active_at = roster->active_at;
  self->folder = g_strdup (folder);
  self->path = g_strdup_printf ("%s/" WG_ROOMS_FOLDER "/%s" WG_ROOM_SUFFIX, folder, roster->code);
  return self;
}
