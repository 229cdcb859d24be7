/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-match.h"
#include "wg-scene-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* What the audience sees: a saved game's racks stay secret. */
static WgScene *
build_scene (WgMatch *match)
{
  const WgGame *game = wg_match_get_setup (match)->game;
  WgScene *scene = wg_scene_new (wg_match_get_setup (match));
  WgDraft *draft = game->presenter->draft_new (wg_match_get_words (match));
  WgView *view = wg_match_new_view (match, WG_NO_SEAT);

  game->presenter->follow (draft, view);
  game->presenter->fill_scene (draft, scene);
  game->presenter->draft_free (draft);
  game->rules->view_free (view);
  return scene;
}

WgExit
wg_command_show (const WgCli *cli, GError **error)
{
  g_autoptr (WgMatch) match = wg_match_load (cli->arguments[0], error);
  g_autoptr (WgScene) scene = NULL;

  if (match == NULL)
    return WG_EXIT_BAD_INPUT;
  if (wg_match_get_notice (match) != NULL)
    g_printerr ("%s\n", wg_match_get_notice (match));

  scene = build_scene (match);
  printf ("%s\n\n", _ (wg_match_get_setup (match)->game->name));
  for (guint i = 0; i < scene->log->len; i++)
    printf ("%s\n%s", g_array_index (scene->log, WgLogEntry, i).sentence,
            i + 1 == scene->log->len ? "\n" : "");
  wg_scene_print (scene, FALSE);
  wg_scene_print_scores (scene);
  return WG_EXIT_DONE;
}
