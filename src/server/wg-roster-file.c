/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-document.h"
#include "wg-error.h"
#include "wg-limits.h"
#include "wg-roster.h"
#include "wg-secret.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT 1

static gboolean
is_on (const WgEvent *element, const char *name)
{
  return g_str_equal (wg_event_get (element, name), "on");
}

static gboolean
read_device (WgRoster *self, const WgEvent *element)
{
  const char *id = wg_event_get (element, "id");
  WgMember *member;

  if (*id == '\0' || wg_roster_find (self, id) != NULL || self->members->len == WG_MAX_DEVICES)
    return FALSE;
  member = wg_member_new (id, wg_event_get (element, "token-sha256"));
  member->is_host = is_on (element, "host");
  member->is_missed = TRUE;
  g_ptr_array_add (self->members, member);
  return wg_device_kind_parse (wg_event_get (element, "kind"), &member->device.kind);
}

static gboolean
read_name (WgRoster *self, const WgEvent *element)
{
  WgMember *member = wg_roster_find (self, wg_event_get (element, "device"));
  guint count = member != NULL ? g_strv_length (member->device.names) : 0;

  if (member == NULL || count == WG_MAX_SEATS)
    return FALSE;
  member->device.names = g_renew (char *, member->device.names, count + 2);
  member->device.names[count] =
      wg_text_printable (wg_event_get (element, "text"), WG_MAX_NAME_LENGTH);
  member->device.names[count + 1] = NULL;
  return TRUE;
}

/* A game, choice or level that this version lacks is passed over: it is only a lobby. */
static void
read_lobby (WgRoster *self, const WgEvent *element)
{
  const char *bot = wg_event_get (element, "bot");
  const WgGame *game = wg_deal_find_game (wg_event_get (element, "game"), NULL);
  int seat = self->lobby->n_seats;

  if (wg_event_is (element, "lobby") && game != NULL)
    {
      wg_setup_unref (self->lobby);
      self->lobby = wg_setup_new (game);
    }
  else if (wg_event_is (element, "option"))
    wg_setup_set (self->lobby, wg_event_get (element, "key"), wg_event_get (element, "value"),
                  NULL);
  else if (wg_event_is (element, "seat")
           && wg_setup_add_seat (self->lobby, wg_event_get (element, "name"),
                                 *bot != '\0' ? bot : NULL, NULL))
    {
      wg_setup_set_device (self->lobby, seat, wg_event_get (element, "device"));
      wg_event_get_int (element, "wins", 0, G_MAXINT16, &self->lobby->seats[seat].wins, NULL);
    }
}

static gboolean
read_root (WgRoster *self, const WgEvent *root, const char *folder)
{
  g_autoptr (GDateTime) active = g_date_time_new_from_iso8601 (wg_event_get (root, "active"), NULL);
  g_autofree char *match = g_uri_unescape_string (wg_event_get (root, "match"), NULL);

  if (active == NULL || match == NULL || !wg_secret_is_code (self->code))
    return FALSE;
  self->is_locked = is_on (root, "locked");
  self->active_at = g_date_time_to_unix (active);
  if (*match != '\0')
    self->match_path = g_canonicalize_filename (match, folder);
  return wg_event_get_int (root, "matches", 0, G_MAXINT - 1, &self->n_matches, NULL);
}

WgRoster *
wg_roster_read (const char *path, const char *folder, GError **error)
{
  g_auto (WgDocument) document = { 0 };
  g_autoptr (WgRoster) self = NULL;
  const WgEvent *element;
  gboolean is_sound;

  if (!wg_document_read (&document, path, "room", FORMAT, error))
    return NULL;

  element = document.root;
  self = wg_roster_new (wg_event_get (element, "code"));
  is_sound = read_root (self, element, folder);
  for (guint i = 0; is_sound && i < document.children->len; i++)
    {
      element = document.children->pdata[i];
      if (wg_event_is (element, "device"))
        is_sound = read_device (self, element);
      else if (wg_event_is (element, "name"))
        is_sound = read_name (self, element);
      else
        read_lobby (self, element);
    }
  if (is_sound)
    return g_steal_pointer (&self);
  g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("The file is damaged at line %d."),
               element->line);
  return NULL;
}

static void
write_member (const WgMember *member, GPtrArray *elements)
{
  WgEvent *element = wg_event_array_add (elements, "device", WG_NO_SEAT);

  wg_event_set (element, "id", member->device.id);
  wg_event_set (element, "kind", wg_device_kind_to_string (member->device.kind));
  wg_event_set (element, "host", member->is_host ? "on" : NULL);
  wg_event_set (element, "token-sha256", member->token_hash);
  for (int i = 0; member->device.names[i] != NULL; i++)
    {
      element = wg_event_array_add (elements, "name", WG_NO_SEAT);
      wg_event_set (element, "device", member->device.id);
      wg_event_set (element, "text", member->device.names[i]);
    }
}

static void
write_lobby (const WgSetup *lobby, GPtrArray *elements)
{
  wg_event_set (wg_event_array_add (elements, "lobby", WG_NO_SEAT), "game", lobby->game->id);
  for (const WgOption *option = lobby->game->options; option->key != NULL; option++)
    {
      WgEvent *element = wg_event_array_add (elements, "option", WG_NO_SEAT);

      wg_event_set (element, "key", option->key);
      wg_event_set (element, "value", wg_setup_get (lobby, option->key));
    }
  for (int seat = 0; seat < lobby->n_seats; seat++)
    {
      WgEvent *element = wg_event_array_add (elements, "seat", WG_NO_SEAT);

      wg_event_set (element, "name", lobby->seats[seat].name);
      wg_event_set (element, "bot", lobby->seats[seat].bot);
      wg_event_set (element, "device", lobby->seats[seat].device);
      wg_event_set_int (element, "wins", lobby->seats[seat].wins);
    }
}

/* Escaped, since a file's name need not be text. */
static char *
write_path (const char *path, const char *folder)
{
  g_autofree char *prefix = g_strconcat (folder, "/", NULL);

  return g_uri_escape_string (path + (g_str_has_prefix (path, prefix) ? strlen (prefix) : 0), "/",
                              FALSE);
}

GBytes *
wg_roster_to_xml (const WgRoster *self, const char *folder)
{
  g_auto (WgDocument) document = { 0 };
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (self->active_at);
  g_autofree char *active = g_date_time_format_iso8601 (time);
  g_autofree char *match = self->match_path != NULL ? write_path (self->match_path, folder) : NULL;

  wg_document_init (&document, "room", FORMAT);
  wg_event_set (document.root, "code", self->code);
  wg_event_set (document.root, "locked", self->is_locked ? "on" : NULL);
  wg_event_set (document.root, "active", active);
  wg_event_set_int (document.root, "matches", self->n_matches);
  wg_event_set (document.root, "match", match);
  for (guint i = 0; i < self->members->len; i++)
    write_member (self->members->pdata[i], document.children);
  write_lobby (self->lobby, document.children);
  return wg_document_to_xml (&document, NULL);
}
