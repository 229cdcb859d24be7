/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-dress.h"

#include "wg-daily.h"

#include <glib/gi18n.h>
#include <string.h>

void
wg_dress_away (WgScene *scene, WgMatch *match)
{
  for (int seat = 0; seat < scene->n_players && !scene->is_over; seat++)
    {
      WgPlayer *player = &scene->players[seat];

      player->is_away = !player->is_out && (wg_match_get_away (match) & 1U << seat);
      if (player->is_away)
        /* Translators: of a player whose phone has lost its connection. */
        wg_scene_add_detail (scene, &player->detail, "%s", _ ("Reconnecting…"));
    }
}

void
wg_dress_daily (WgScene *scene, WgMatch *match)
{
  WgDay day = wg_match_get_record (match)->daily;

  if (day != WG_NO_DAY)
    wg_scene_add_detail (scene, &scene->status, "%s",
                         wg_scene_take (scene, wg_daily_phrase_title (day)));
}

void
wg_dress_hint_price (WgScene *scene, WgMatch *match, WgPurse *purse)
{
  WgAction *hint = (WgAction *) wg_actions_find (scene->actions, "hint");
  int price = purse != NULL ? wg_purse_get_hint_price (purse) : 0;
  const WgSetup *setup = wg_match_get_setup (match);
  int solo = wg_setup_get_solo_seat (setup);

  if (price > 0 && wg_setup_assists (setup, solo) && !scene->is_finished)
    wg_scene_add_detail (scene, &scene->players[solo].detail,
                         ngettext ("%d coin", "%d coins", wg_purse_get_coins (purse)),
                         wg_purse_get_coins (purse));
  if (hint == NULL || price == 0)
    return;
  hint->label = wg_scene_printf (scene, ngettext ("Hint, %d Coin", "Hint, %d Coins", price), price);
  if (wg_purse_get_coins (purse) < price)
    hint->flags |= WG_ACTION_DISABLED;
}

void
wg_dress_pause (WgScene *scene)
{
  for (int cell = 0; cell < scene->size * scene->size; cell++)
    {
      wg_tile_reset (&scene->cells[cell]);
      /* Translators: a square while the game is paused. */
      scene->cells[cell].label =
          wg_scene_printf (scene, _ ("Hidden, %s"), wg_square_name (cell, scene->size).text);
    }
  scene->note = NULL;
  scene->prompt.title = _ ("Paused");
  wg_actions_add (scene->prompt.answers, "resume", _ ("Resume"), WG_ACTION_SUGGESTED);
}

static void
spell_label (const WgVoice *voice, WgTile *tile, WgScene *scene)
{
  if (*tile->text != '\0' && g_str_has_prefix (tile->label, tile->text))
    tile->label = wg_scene_printf (scene, "%s%s", wg_voice_say_letter (voice, tile->text),
                                   tile->label + strlen (tile->text));
}

void
wg_dress_spelling (WgScene *scene, const WgVoice *voice)
{
  for (int cell = 0; cell < scene->size * scene->size; cell++)
    spell_label (voice, &scene->cells[cell], scene);
  for (int slot = 0; slot < scene->rack.n_slots; slot++)
    spell_label (voice, &scene->rack.tiles[slot], scene);
}
