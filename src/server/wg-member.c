/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-member.h"

#include "wg-json.h"
#include "wg-scene-json.h"

#include <glib/gi18n.h>

WgMember *
wg_member_new (const char *id, const char *token_hash)
{
  WgMember *self = g_new0 (WgMember, 1);

  self->device.id = g_strdup (id);
  self->device.names = g_new0 (char *, 1);
  self->token_hash = g_strdup (token_hash);
  self->cues = wg_cue_array_new ();
  return self;
}

void
wg_member_free (WgMember *self)
{
  wg_member_set_match (self, NULL);
  wg_member_set_connection (self, NULL, NULL);
  g_array_unref (self->cues);
  g_strfreev (self->device.names);
  g_free (self->device.id);
  g_free (self->token_hash);
  g_free (self);
}

void
wg_member_set_connection (WgMember *self, WgConnection *connection, const char *token)
{
  g_set_object (&self->connection, connection);
  g_free (self->welcome_token);
  self->welcome_token = g_strdup (token);
  self->device.is_connected = connection != NULL;
  self->seconds_away = 0;
  self->is_room_due = self->is_scene_due = TRUE;
  g_array_set_size (self->cues, 0);
}

static void
on_scene_changed (WgMember *self)
{
  self->is_scene_due = TRUE;
}

static void
on_cue (WgMember *self, const WgCue *cue)
{
  WgCue copy = *cue;

  if (self->connection == NULL)
    return;
  copy.sentence = g_strdup (cue->sentence);
  g_array_append_val (self->cues, copy);
  self->is_scene_due = TRUE;
}

void
wg_member_set_match (WgMember *self, WgMatch *match)
{
  if (self->screen != NULL)
    g_signal_handlers_disconnect_by_data (self->screen, self);
  g_clear_object (&self->screen);
  g_array_set_size (self->cues, 0);
  if (match == NULL)
    return;

  /* A main screen shows no rack, even if a seat still names it. */
  self->screen =
      wg_screen_new_for_device (match, wg_device_is_player (&self->device) ? self->device.id : "",
                                wg_member_is_hosting (self));
  self->is_scene_due = TRUE;
  g_signal_connect_swapped (self->screen, "scene-changed", G_CALLBACK (on_scene_changed), self);
  g_signal_connect_swapped (self->screen, "cue", G_CALLBACK (on_cue), self);
}

void
wg_member_set_stand_in (WgMember *self, gboolean is_stand_in)
{
  self->is_stand_in = is_stand_in;
  if (self->screen != NULL)
    wg_screen_set_host (self->screen, wg_member_is_hosting (self));
}

gboolean
wg_member_is_hosting (const WgMember *self)
{
  return self->is_host || self->is_stand_in;
}

guint
wg_member_get_seats (const WgMember *self, const WgSetup *setup)
{
  guint seats = 0;

  for (int seat = 0; seat < setup->n_seats; seat++)
    if (g_strcmp0 (setup->seats[seat].device, self->device.id) == 0)
      seats |= 1U << seat;
  return seats;
}

gboolean
wg_member_input (WgMember *self, const WgRequest *request, GError **error)
{
  const WgScene *scene;
  WgMatch *match;
  WgInput input;
  int revision = 0;

  if (self->screen == NULL)
    return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("No game is under way."));

  scene = wg_screen_get_scene (self->screen);
  match = wg_screen_get_match (self->screen);
  if (!wg_request_get_int (request, "revision", &revision, error)
      || !wg_request_get_input (request, scene->size * scene->size, &input, error))
    return FALSE;
  /* While a move is being saved, nobody has seen the revision that it made. */
  if ((guint) revision != wg_match_get_revision (match) || wg_match_is_saving (match))
    return wg_deny (error, WG_DENIAL_STALE, _ ("The game has moved on since then."));
  if (input.kind == WG_INPUT_ACTION && !wg_scene_offers (scene, input.text))
    return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("That cannot be done now."));

  self->is_scene_due = TRUE;
  wg_screen_input (self->screen, &input);
  return TRUE;
}

void
wg_member_send_welcome (WgMember *self, const char *room_code)
{
  g_autofree char *token = g_steal_pointer (&self->welcome_token);
  GString *message;

  if (token == NULL)
    return;
  message = wg_json_new_message ("welcome");
  wg_json_add_string (message, "room", room_code);
  wg_json_add_string (message, "device", self->device.id);
  wg_json_add_string (message, "token", token);
  wg_connection_send (self->connection, message);
}

void
wg_member_send_notice (WgMember *self, const char *sentence)
{
  GString *message;

  if (self->connection == NULL || self->welcome_token != NULL)
    return;
  message = wg_json_new_message ("notice");
  wg_json_add_string (message, "message", sentence);
  wg_connection_send (self->connection, message);
}

static void
add_clocks (GString *message, WgMatch *match)
{
  WgFuse *fuse = wg_match_get_fuse (match);
  gboolean is_playing = wg_match_get_status (match).phase == WG_PHASE_PLAYING;

  wg_json_add_int (message, "elapsed", wg_match_get_elapsed (match));
  wg_json_add_flag (message, "running", is_playing && !wg_match_is_paused (match));
  if (!is_playing || wg_fuse_get_length (fuse) == 0)
    return;
  wg_json_begin_object (message, "fuse");
  wg_json_add_int (message, "length", wg_fuse_get_length (fuse));
  wg_json_add_int (message, "left", wg_fuse_get_left (fuse));
  wg_json_add_flag (message, "burning", wg_fuse_is_burning (fuse));
  wg_json_end_object (message);
}

void
wg_member_send_scene (WgMember *self)
{
  GString *message;

  if (self->screen == NULL || !self->is_scene_due)
    return;
  message = wg_json_new_message ("scene");
  wg_json_add_int (message, "revision", wg_screen_get_revision (self->screen));
  wg_json_add_int (message, "ack", wg_connection_get_seq (self->connection));
  add_clocks (message, wg_screen_get_match (self->screen));
  wg_cues_add_to_json (self->cues, message);
  wg_scene_add_to_json (wg_screen_get_scene (self->screen), message);
  wg_connection_send (self->connection, message);
  g_array_set_size (self->cues, 0);
  self->is_scene_due = FALSE;
}
