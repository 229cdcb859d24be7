/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-room-json.h"

#include "wg-json.h"
#include "wg-qr-code.h"

#include <glib/gi18n.h>

static void
add_qr_code (GString *json, const char *url)
{
  g_autofree WgQrCode *code = wg_qr_code_new (url);

  wg_json_begin_array (json, "qr");
  for (int y = 0; code != NULL && y < code->size; y++)
    {
      g_autofree char *row = g_strnfill (code->size, '0');

      for (int x = 0; x < code->size; x++)
        row[x] = code->modules[y * code->size + x] ? '1' : '0';
      wg_json_add_string (json, NULL, row);
    }
  wg_json_end_array (json);
}

static void
add_devices (GString *json, const WgRoster *roster)
{
  wg_json_begin_array (json, "devices");
  for (guint i = 0; i < roster->members->len; i++)
    {
      const WgMember *member = roster->members->pdata[i];

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "id", member->device.id);
      wg_json_add_string (json, "kind", wg_device_kind_to_string (member->device.kind));
      wg_json_begin_array (json, "names");
      for (int n = 0; member->device.names[n] != NULL; n++)
        wg_json_add_string (json, NULL, member->device.names[n]);
      wg_json_end_array (json);
      wg_json_add_flag (json, "connected", member->device.is_connected);
      wg_json_add_flag (json, "host", wg_member_is_hosting (member));
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

static void
add_seats (GString *json, const WgRoster *roster, const WgSetup *setup)
{
  wg_json_begin_array (json, "seats");
  for (int i = 0; i < setup->n_seats; i++)
    {
      const WgSeat *seat = &setup->seats[i];
      const WgChoice *level = wg_choice_find (setup->game->bot_levels, seat->bot);
      g_autofree char *name = wg_setup_dup_seat_name (setup, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "name", name);
      wg_json_add_string (json, "device", seat->device);
      wg_json_add_string (json, "bot", seat->bot);
      wg_json_add_string (json, "botLabel", level != NULL ? wg_choice_get_label (level) : NULL);
      wg_json_add_flag (json, "lost", wg_roster_has_lost (roster, seat));
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

/* A hidden choice is listed only while it is @chosen. */
static void
add_choices (GString *json, const char *key, const WgChoice *choices, const char *chosen)
{
  wg_json_begin_array (json, key);
  for (const WgChoice *choice = choices; choice != NULL && choice->value != NULL; choice++)
    if (choice->label != NULL || g_strcmp0 (choice->value, chosen) == 0)
      {
        wg_json_begin_object (json, NULL);
        wg_json_add_string (json, "value", choice->value);
        wg_json_add_string (json, "label", wg_choice_get_label (choice));
        wg_json_add_string (json, "description",
                            choice->description != NULL ? _ (choice->description) : NULL);
        wg_json_end_object (json);
      }
  wg_json_end_array (json);
}

/* Only the app offers these, so a device is shown the one that is chosen. */
static void
add_own_list (GString *json, const char *name)
{
  wg_json_add_string (json, "value", "own");
  wg_json_begin_array (json, "choices");
  wg_json_begin_object (json, NULL);
  wg_json_add_string (json, "value", "own");
  wg_json_add_string (json, "label", name);
  wg_json_end_object (json);
  wg_json_end_array (json);
}

static void
add_value (GString *json, const WgOption *option, const char *value)
{
  wg_json_add_string (json, "value", value);
  if (wg_option_get_choices (option) != NULL)
    add_choices (json, "choices", wg_option_get_choices (option), value);
}

static void
add_options (GString *json, const WgSetup *setup)
{
  wg_json_begin_array (json, "options");
  /* Seating is about one screen that lies between two people. */
  for (const WgOption *option = setup->game->options; option->key != NULL; option++)
    if (option->explanation != NULL && !g_str_equal (option->key, "seating"))
      {
        wg_json_begin_object (json, NULL);
        wg_json_add_string (json, "key", option->key);
        wg_json_add_string (json, "title", _ (option->title));
        wg_json_add_string (json, "explanation", _ (option->explanation));
        if (setup->list_name != NULL && g_str_equal (option->key, "words"))
          add_own_list (json, setup->list_name);
        else
          add_value (json, option, wg_setup_get (setup, option->key));
        wg_json_end_object (json);
      }
  wg_json_end_array (json);
}

static void
add_lobby (GString *json, const WgSetup *setup)
{
  const WgGame *game;

  wg_json_begin_object (json, "lobby");
  wg_json_add_int (json, "minSeats", setup->game->min_seats);
  wg_json_add_int (json, "maxSeats", setup->game->max_seats);
  wg_json_add_flag (json, "canStart", setup->n_seats >= setup->game->min_seats);
  wg_json_add_flag (json, "shuffled", setup->game->shuffles_seats);
  wg_json_begin_array (json, "games");
  for (int i = 0; (game = wg_deal_get_game (i)) != NULL; i++)
    {
      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "id", game->id);
      wg_json_add_string (json, "name", _ (game->name));
      wg_json_add_string (json, "tagline", _ (game->tagline));
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
  add_options (json, setup);
  wg_json_end_object (json);
}

void
wg_room_add_to_json (WgRoom *room, const WgMember *reader, GString *json)
{
  const WgRoster *roster = wg_room_get_roster (room);
  WgMatch *match = wg_room_get_match (room);
  const WgSetup *setup = match != NULL ? wg_match_get_setup (match) : roster->lobby;
  const char *problem = match != NULL ? wg_match_get_save_problem (match) : NULL;

  wg_json_add_string (json, "code", roster->code);
  wg_json_add_string (json, "url", wg_room_get_url (room));
  wg_json_add_flag (json, "locked", roster->is_locked);
  if (wg_member_is_hosting (reader) || reader->device.kind == WG_DEVICE_MAIN)
    add_qr_code (json, wg_room_get_url (room));
  wg_json_add_string (json, "game", setup->game->id);
  wg_json_add_string (json, "gameName", _ (setup->game->name));
  wg_json_add_string (json, "rules", wg_setup_get_rule_card (setup));
  add_devices (json, roster);
  add_seats (json, roster, setup);
  add_choices (json, "bots", setup->game->bot_levels, NULL);
  /* The cause names the host's folders, which are nobody else's business. */
  if (problem != NULL || wg_room_get_save_problem (room) != NULL)
    wg_json_add_string (json, "problem", _ ("The game is not being saved."));

  if (match == NULL)
    {
      wg_json_add_string (json, "phase", "lobby");
      add_lobby (json, setup);
      return;
    }
  wg_json_add_string (json, "phase", wg_room_is_playing (room) ? "playing" : "over");
  wg_json_add_int (json, "match", roster->n_matches);
}

void
wg_room_add_found_to_json (WgRoom *room, GString *json)
{
  const WgSetup *lobby = wg_room_get_roster (room)->lobby;

  wg_json_add_string (json, "room", wg_room_get_code (room));
  wg_json_add_flag (json, "locked", wg_room_is_locked (room));
  wg_json_add_flag (json, "playing", wg_room_get_match (room) != NULL);
  wg_json_add_int (json, "freeSeats",
                   wg_room_get_match (room) != NULL ? 0 : lobby->game->max_seats - lobby->n_seats);
}
