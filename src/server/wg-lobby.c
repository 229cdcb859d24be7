/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lobby.h"

#include <glib/gi18n.h>

WgSetup *
wg_lobby_carry_over (const WgSetup *setup, const WgGame *game, guint without)
{
  WgSetup *lobby = wg_setup_new (game);

  for (const WgOption *option = setup->game->options; option->key != NULL; option++)
    if (game == setup->game || g_str_equal (option->key, "language"))
      wg_setup_set (lobby, option->key, wg_setup_get (setup, option->key), NULL);

  for (int i = 0; i < setup->n_seats; i++)
    {
      const WgSeat *seat = &setup->seats[i];

      if (!(without & (1U << i)) && (seat->bot == NULL || game == setup->game)
          && wg_setup_add_seat (lobby, seat->name, seat->bot, NULL))
        {
          lobby->seats[lobby->n_seats - 1].wins = seat->wins;
          wg_setup_set_device (lobby, lobby->n_seats - 1, seat->device);
        }
    }
  return lobby;
}

static gboolean
has_player (const WgDevice *device, const char *name)
{
  return name != NULL && wg_device_is_player (device)
         && g_strv_contains ((const char *const *) device->names, name);
}

guint
wg_lobby_find_deserted (const WgSetup *setup, const WgRoster *roster)
{
  guint deserted = 0;

  for (int i = 0; i < setup->n_seats; i++)
    {
      const WgSeat *seat = &setup->seats[i];
      const WgMember *member = wg_roster_find (roster, seat->device);

      if (seat->bot == NULL && (member == NULL || !has_player (&member->device, seat->name)))
        deserted |= 1U << i;
    }
  return deserted;
}

gboolean
wg_lobby_seat (WgSetup *setup, const WgDevice *device, const char *name, GError **error)
{
  if (device == NULL || !has_player (device, name))
    return wg_deny (error, WG_DENIAL_BAD_VALUE, _ ("There is no such player in the room."));
  for (int i = 0; i < setup->n_seats; i++)
    if (g_strcmp0 (setup->seats[i].device, device->id) == 0
        && g_strcmp0 (setup->seats[i].name, name) == 0)
      return wg_deny (error, WG_DENIAL_NOT_NOW, _ ("%s already has a seat."), name);

  if (!wg_setup_add_seat (setup, name, NULL, error))
    return FALSE;
  wg_setup_set_device (setup, setup->n_seats - 1, device->id);
  return TRUE;
}

void
wg_lobby_seat_device (WgSetup *setup, const WgDevice *device)
{
  for (int i = 0; device->names[i] != NULL; i++)
    wg_lobby_seat (setup, device, device->names[i], NULL);
}

void
wg_lobby_seat_all (WgSetup *setup, const WgRoster *roster)
{
  for (int takes_absent = FALSE; takes_absent <= TRUE; takes_absent++)
    for (guint i = 0; i < roster->members->len; i++)
      {
        const WgMember *member = roster->members->pdata[i];

        if (member->device.is_connected || takes_absent)
          wg_lobby_seat_device (setup, &member->device);
      }
}
