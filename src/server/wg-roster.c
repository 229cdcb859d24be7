/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-roster.h"

#include "wg-text.h"

#include <glib/gi18n.h>

WgRoster *
wg_roster_new (const char *code)
{
  WgRoster *self = g_new0 (WgRoster, 1);

  self->code = g_strdup (code);
  self->active_at = g_get_real_time () / G_USEC_PER_SEC;
  self->members = g_ptr_array_new_with_free_func ((GDestroyNotify) wg_member_free);
  self->lobby = wg_setup_new (wg_deal_get_game (0));
  return self;
}

void
wg_roster_free (WgRoster *self)
{
  g_ptr_array_unref (self->members);
  wg_setup_unref (self->lobby);
  g_free (self->code);
  g_free (self->match_path);
  g_free (self);
}

WgMember *
wg_roster_find (const WgRoster *self, const char *id)
{
  for (guint i = 0; i < self->members->len; i++)
    {
      WgMember *member = self->members->pdata[i];

      if (g_strcmp0 (member->device.id, id) == 0)
        return member;
    }
  return NULL;
}

static int
rank_as_heir (const WgMember *member)
{
  return 8 * (member->connection != NULL) + 4 * member->is_host
         + 2 * wg_device_is_player (&member->device) + member->is_stand_in;
}

WgMember *
wg_roster_find_heir (const WgRoster *self)
{
  WgMember *best = NULL;

  for (guint i = 0; i < self->members->len; i++)
    if (best == NULL || rank_as_heir (self->members->pdata[i]) > rank_as_heir (best))
      best = self->members->pdata[i];
  return best;
}

gboolean
wg_roster_has_lost (const WgRoster *self, const WgSeat *seat)
{
  const WgMember *member = wg_roster_find (self, seat->device);

  return seat->device != NULL && (member == NULL || member->connection == NULL);
}

static gboolean
is_same_name (const char *first, const char *second)
{
  g_autofree char *a = wg_text_lower (first);
  g_autofree char *b = wg_text_lower (second);

  return g_str_equal (a, b);
}

/* The other device that has @name, or NULL. */
static const WgDevice *
find_namesake (const WgRoster *self, const WgDevice *device, const char *name)
{
  for (guint i = 0; i < self->members->len; i++)
    {
      const WgDevice *other = &((const WgMember *) self->members->pdata[i])->device;

      for (int n = 0; other != device && other->names[n] != NULL; n++)
        if (is_same_name (other->names[n], name))
          return other;
    }
  return NULL;
}

/* Cleans names[@index] in place. */
static gboolean
check_name (const WgRoster *self, const WgDevice *device, GStrv names, int index, GError **error)
{
  g_autofree char *given = g_steal_pointer (&names[index]);
  g_autofree char *composed = g_utf8_normalize (given, -1, G_NORMALIZE_NFC);
  const char *name = names[index] = wg_text_printable (composed != NULL ? composed : "", G_MAXINT);
  const WgDevice *namesake = find_namesake (self, device, name);
  gboolean is_repeated = FALSE;

  if (*name == '\0')
    return wg_deny (error, WG_DENIAL_BAD_NAME, _ ("A name is needed."));
  if (g_utf8_strlen (name, -1) > WG_MAX_NAME_LENGTH)
    return wg_deny (error, WG_DENIAL_BAD_NAME,
                    ngettext ("A name can have at most %d character.",
                              "A name can have at most %d characters.", WG_MAX_NAME_LENGTH),
                    WG_MAX_NAME_LENGTH);

  for (int i = 0; i < index; i++)
    is_repeated |= is_same_name (names[i], name);
  if (namesake != NULL && !namesake->is_connected)
    return wg_deny (error, WG_DENIAL_NAME_TAKEN,
                    _ ("“%s” is in the room, but has lost the connection. If that is you, join by "
                       "another name, and ask the host for your seat."),
                    name);
  if (is_repeated || namesake != NULL)
    return wg_deny (error, WG_DENIAL_NAME_TAKEN, _ ("Someone in the room is already called “%s”."),
                    name);
  return TRUE;
}

gboolean
wg_roster_name_device (const WgRoster *self,
                       WgDevice *device,
                       const WgRequest *request,
                       GError **error)
{
  g_auto (GStrv) names = wg_request_dup_strings (request, "names", error);
  WgDevice wanted = { 0 };
  const char *kind = NULL;
  int count, most;

  if (names == NULL || !wg_request_get_string (request, "kind", &kind, error))
    return FALSE;
  if (!wg_device_kind_parse (kind, &wanted.kind))
    return wg_request_reject ("kind", error);

  count = (int) g_strv_length (names);
  most = wanted.kind == WG_DEVICE_SHARED ? WG_MAX_SEATS : wanted.kind != WG_DEVICE_MAIN;
  if (count == 0 && wg_device_is_player (&wanted))
    return wg_deny (error, WG_DENIAL_BAD_NAME, _ ("A name is needed."));
  if (count > most)
    return wg_deny (error, WG_DENIAL_BAD_NAME,
                    _ ("That is too many names for this kind of screen."));
  for (int i = 0; i < count; i++)
    if (!check_name (self, device, names, i, error))
      return FALSE;

  g_strfreev (device->names);
  device->names = g_steal_pointer (&names);
  device->kind = wanted.kind;
  return TRUE;
}
