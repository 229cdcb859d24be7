/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-steward.h"

#include "wg-disk.h"
#include "wg-library.h"
#include "wg-lobby.h"
#include "wg-secret.h"

#include <glib/gi18n.h>

#define MATCH_FLAGS (WG_MATCH_PACED | WG_MATCH_FAMILY)

struct _WgSteward
{
  GObject parent_instance;

  WgRoom *room;
  const WgRoster *roster;
  char *folder;
  int seconds_hostless;

  /* While a deal is under way: who asked for it. */
  GCancellable *dealing;
  WgConnection *asker;
  int asked_in;
};

G_DEFINE_FINAL_TYPE (WgSteward, wg_steward, G_TYPE_OBJECT)

static void
set_lobby (WgSteward *self, const WgSetup *setup, const WgGame *game)
{
  g_autoptr (WgSetup) lobby =
      wg_lobby_carry_over (setup, game, wg_lobby_find_deserted (setup, self->roster));

  wg_lobby_seat_all (lobby, self->roster);
  wg_room_set_lobby (self->room, lobby);
}

/* @heir stands in, unless it is the host itself. */
static void
appoint (WgSteward *self, WgMember *heir)
{
  g_autofree char *who = wg_device_dup_title (&heir->device);
  /* Translators: %s is one or more names. */
  g_autofree char *sentence = g_strdup_printf (_ ("The host is now %s."), who);
  gboolean is_news = !heir->is_stand_in;

  for (guint i = 0; i < self->roster->members->len; i++)
    {
      WgMember *member = self->roster->members->pdata[i];

      wg_member_set_stand_in (member, member == heir && !heir->is_host);
      member->is_room_due = TRUE;
      if (is_news)
        wg_member_send_notice (member, sentence);
    }
  wg_room_flush (self->room);
}

void
wg_steward_tick (WgSteward *self, int patience)
{
  WgMember *heir = wg_roster_find_heir (self->roster);

  if (heir == NULL || heir->connection == NULL || wg_member_is_hosting (heir))
    self->seconds_hostless = 0;
  else if (++self->seconds_hostless >= patience)
    appoint (self, heir);
}

static void
relieve_stand_in (WgSteward *self)
{
  WgMember *heir = wg_roster_find_heir (self->roster);

  for (guint i = 0; i < self->roster->members->len; i++)
    if (((WgMember *) self->roster->members->pdata[i])->is_stand_in && heir->is_host
        && heir->connection != NULL)
      appoint (self, heir);
}

static void
on_room_changed (WgSteward *self)
{
  relieve_stand_in (self);
  if (wg_room_get_match (self->room) == NULL
      && wg_lobby_find_deserted (self->roster->lobby, self->roster) != 0)
    set_lobby (self, self->roster->lobby, self->roster->lobby->game);
}

void
wg_steward_welcome (WgSteward *self, const WgDevice *device)
{
  g_autoptr (WgSetup) lobby = wg_setup_copy (self->roster->lobby);

  if (wg_room_get_match (self->room) != NULL)
    return;
  wg_lobby_seat_device (lobby, device);
  wg_room_set_lobby (self->room, lobby);
}

/* The old game's file goes only after the room's has stopped naming it. */
static void
replace_match (WgSteward *self, WgMatch *match)
{
  WgMatch *former = wg_room_get_match (self->room);
  g_autofree char *path = former != NULL ? g_strdup (wg_match_get_path (former)) : NULL;

  if (former != NULL)
    wg_match_stop (former);
  wg_room_set_match (self->room, match);
  if (path != NULL)
    wg_disk_delete (path);
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgSteward) self = user_data;
  g_autoptr (WgConnection) asker = g_steal_pointer (&self->asker);
  g_autoptr (GCancellable) dealing = g_steal_pointer (&self->dealing);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgMatch) match = wg_library_match_finish (result, &error);
  g_autofree char *id = wg_secret_new_id ();
  g_autofree char *path =
      g_strdup_printf ("%s/games/%s-%s.wordgrid", self->folder, self->roster->code, id);

  if (g_cancellable_is_cancelled (dealing))
    return;
  wg_room_set_held (self->room, FALSE);
  if (match == NULL)
    {
      wg_connection_refuse (asker, self->asked_in, error);
      return;
    }
  wg_match_start (match, path, MATCH_FLAGS);
  replace_match (self, match);
}

static gboolean
deal (WgSteward *self, const WgDeal *plan, const WgRequest *request)
{
  self->dealing = g_cancellable_new ();
  self->asked_in = request->seq;
  wg_room_set_held (self->room, TRUE);
  wg_library_deal (plan, self->dealing, on_dealt, g_object_ref (self));
  return TRUE;
}

static gboolean
get_seat (const WgSetup *setup, const WgRequest *request, int *seat, GError **error)
{
  if (!wg_request_get_int (request, "seat", seat, error))
    return FALSE;
  return *seat < setup->n_seats
         || wg_deny (error, WG_DENIAL_BAD_VALUE, _ ("There is no such seat."));
}

static gboolean
handle_set_game (WgSteward *self, const WgRequest *request, GError **error)
{
  const WgGame *game;
  const char *id = NULL;

  if (!wg_request_get_string (request, "game", &id, error)
      || (game = wg_deal_find_game (id, error)) == NULL)
    return FALSE;
  if (game != self->roster->lobby->game)
    set_lobby (self, self->roster->lobby, game);
  return TRUE;
}

static gboolean
handle_set_option (WgSteward *self, const WgRequest *request, GError **error)
{
  g_autoptr (WgSetup) lobby = wg_setup_copy (self->roster->lobby);
  const char *key = NULL, *value = NULL;

  if (!wg_request_get_string (request, "key", &key, error)
      || !wg_request_get_string (request, "value", &value, error)
      || !wg_setup_set (lobby, key, value, error))
    return FALSE;
  wg_room_set_lobby (self->room, lobby);
  return TRUE;
}

static gboolean
handle_add_seat (WgSteward *self, const WgRequest *request, GError **error)
{
  g_autoptr (WgSetup) lobby = wg_setup_copy (self->roster->lobby);
  const char *bot = NULL, *id = NULL, *name = NULL;
  gboolean is_seated;

  if (wg_request_has (request, "bot"))
    is_seated = wg_request_get_string (request, "bot", &bot, error)
                && wg_setup_add_seat (lobby, NULL, bot, error);
  else
    is_seated = wg_request_get_string (request, "device", &id, error)
                && wg_request_get_string (request, "name", &name, error)
                && wg_lobby_seat (lobby, wg_room_find_device (self->room, id), name, error);
  if (is_seated)
    wg_room_set_lobby (self->room, lobby);
  return is_seated;
}

static gboolean
handle_remove_seat (WgSteward *self, const WgRequest *request, GError **error)
{
  g_autoptr (WgSetup) lobby = NULL;
  int seat = 0;

  if (!get_seat (self->roster->lobby, request, &seat, error))
    return FALSE;
  lobby = wg_lobby_carry_over (self->roster->lobby, self->roster->lobby->game, 1U << seat);
  wg_room_set_lobby (self->room, lobby);
  return TRUE;
}

static gboolean
handle_start (WgSteward *self, const WgRequest *request, GError **error)
{
  WgSetup *lobby = self->roster->lobby;

  if (lobby->n_seats < lobby->game->min_seats)
    return wg_deny (
        error, WG_DENIAL_NOT_NOW,
        /* Translators: %s is Clash or Crossword. */
        ngettext ("%s needs %d player.", "%s needs %d players.", lobby->game->min_seats),
        _ (lobby->game->name), lobby->game->min_seats);
  return deal (self, &(WgDeal){ lobby }, request);
}

static WgDeal
plan_rematch (WgSteward *self)
{
  WgMatch *match = wg_room_get_match (self->room);
  WgStatus status = wg_match_get_status (match);

  return wg_deal_rematch (wg_match_get_setup (match), &status);
}

static gboolean
handle_rematch (WgSteward *self, const WgRequest *request, GError **error)
{
  WgDeal plan = plan_rematch (self);
  g_autoptr (WgSetup) setup = plan.setup;

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      const WgDevice *device = wg_room_find_device (self->room, setup->seats[seat].device);

      if (setup->seats[seat].bot == NULL && (device == NULL || !wg_device_is_player (device)))
        return wg_deny (error, WG_DENIAL_NOT_NOW,
                        _ ("A player has left. Go back to the lobby for a new game."));
    }
  return deal (self, &plan, request);
}

static gboolean
handle_lobby (WgSteward *self, const WgRequest *request, GError **error)
{
  g_autoptr (WgSetup) setup = plan_rematch (self).setup;

  set_lobby (self, setup, setup->game);
  replace_match (self, NULL);
  return TRUE;
}

static gboolean
handle_reseat (WgSteward *self, const WgRequest *request, GError **error)
{
  WgMatch *match = wg_room_get_match (self->room);
  const WgSetup *setup = wg_match_get_setup (match);
  gboolean is_for_bot = wg_request_has (request, "bot");
  const WgDevice *device;
  const char *heir = NULL;
  int seat = 0;

  if (!get_seat (setup, request, &seat, error)
      || !wg_request_get_string (request, is_for_bot ? "bot" : "device", &heir, error))
    return FALSE;
  /* Else a host could help themselves to a rival's rack. */
  if (!wg_roster_has_lost (self->roster, &setup->seats[seat]))
    return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("That seat’s player is still here."));

  if (is_for_bot)
    return wg_match_reseat (match, seat, NULL, heir)
           || wg_deny (error, WG_DENIAL_BAD_VALUE, _ ("There is no such computer player."));
  device = wg_room_find_device (self->room, heir);
  if (device == NULL || !wg_device_is_player (device))
    return wg_deny (error, WG_DENIAL_BAD_VALUE, _ ("There is no such player in the room."));
  return wg_match_reseat (match, seat, heir, NULL);
}

static gboolean
handle_remove (WgSteward *self, const WgRequest *request, GError **error)
{
  const WgMember *member;
  const char *id = NULL;

  if (!wg_request_get_string (request, "device", &id, error))
    return FALSE;
  member = wg_roster_find (self->roster, id);
  if (member == NULL || (wg_member_is_hosting (member) && member->connection != NULL))
    return wg_deny (error, WG_DENIAL_BAD_VALUE, _ ("There is no such player in the room."));
  wg_room_remove_device (self->room, id);
  return TRUE;
}

static gboolean
handle_lock (WgSteward *self, const WgRequest *request, GError **error)
{
  gboolean is_locked = FALSE;

  if (!wg_request_get_flag (request, "locked", &is_locked, error))
    return FALSE;
  wg_room_set_locked (self->room, is_locked);
  return TRUE;
}

typedef enum
{
  IN_LOBBY = 1 << 0,
  IN_PLAY = 1 << 1,
  AFTER_PLAY = 1 << 2,
  ALWAYS = IN_LOBBY | IN_PLAY | AFTER_PLAY,
} Phases;

typedef struct
{
  const char *type;
  gboolean (*handle) (WgSteward *self, const WgRequest *request, GError **error);
  Phases phases;
} Handler;

static const Handler *
find_handler (const char *type)
{
  static const Handler handlers[] = {
    { "set-game", handle_set_game, IN_LOBBY },
    { "set-option", handle_set_option, IN_LOBBY },
    { "add-seat", handle_add_seat, IN_LOBBY },
    { "remove-seat", handle_remove_seat, IN_LOBBY },
    { "start", handle_start, IN_LOBBY },
    { "rematch", handle_rematch, AFTER_PLAY },
    { "lobby", handle_lobby, IN_PLAY | AFTER_PLAY },
    { "reseat", handle_reseat, IN_PLAY | AFTER_PLAY },
    { "remove", handle_remove, ALWAYS },
    { "lock", handle_lock, ALWAYS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (g_str_equal (handlers[i].type, type))
      return &handlers[i];
  return NULL;
}

gboolean
wg_steward_knows (const char *type)
{
  return find_handler (type) != NULL || g_str_equal (type, "close");
}

gboolean
wg_steward_handle (WgSteward *self,
                   WgConnection *connection,
                   const WgRequest *request,
                   GError **error)
{
  const Handler *handler = find_handler (request->type);
  Phases phase = wg_room_get_match (self->room) == NULL ? IN_LOBBY
                 : wg_room_is_playing (self->room)      ? IN_PLAY
                                                        : AFTER_PLAY;

  g_return_val_if_fail (handler != NULL, FALSE);

  if (self->dealing != NULL || !(handler->phases & phase))
    return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("That cannot be done now."));
  if (!handler->handle (self, request, error))
    return FALSE;
  if (self->dealing != NULL)
    self->asker = g_object_ref (connection);
  return TRUE;
}

void
wg_steward_stop (WgSteward *self, gboolean is_kept)
{
  g_cancellable_cancel (self->dealing);
  g_signal_handlers_disconnect_by_data (self->room, self);
  if (!is_kept)
    replace_match (self, NULL);
  else if (wg_room_get_match (self->room) != NULL)
    wg_match_stop (wg_room_get_match (self->room));
}

static void
wg_steward_finalize (GObject *object)
{
  WgSteward *self = WG_STEWARD (object);

  g_object_unref (self->room);
  g_free (self->folder);
  G_OBJECT_CLASS (wg_steward_parent_class)->finalize (object);
}

static void
wg_steward_class_init (WgStewardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_steward_finalize;
}

static void
wg_steward_init (WgSteward *self)
{
}

WgSteward *
wg_steward_new (WgRoom *room, const char *folder, WgMatch *match)
{
  WgSteward *self = g_object_new (WG_TYPE_STEWARD, NULL);

  self->room = g_object_ref (room);
  self->roster = wg_room_get_roster (room);
  self->folder = g_strdup (folder);
  g_signal_connect_object (room, "changed", G_CALLBACK (on_room_changed), self, G_CONNECT_SWAPPED);
  /* A game that did not load stays the room's until the next deal, in case its fault is mended. */
  if (match == NULL)
    return self;
  wg_match_start (match, wg_room_get_match_path (room), MATCH_FLAGS);
  wg_room_set_match (room, match);
  return self;
}
