/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-document.h"
#include "wg-error.h"
#include "wg-gcg.h"
#include "wg-history-text.h"
#include "wg-match.h"
#include "wg-paths.h"
#include "wg-scene-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* A saved game, or a GCG record. */
typedef struct
{
  WgRecord *saved;
  WgCrosswordHistory *history;
} GameFile;

static void
game_file_clear (GameFile *self)
{
  g_clear_pointer (&self->saved, wg_record_free);
  g_clear_pointer (&self->history, wg_crossword_history_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameFile, game_file_clear)

/* Reads it only once, as it may be a pipe. */
static gboolean
game_file_read (GameFile *self, const WgCli *cli, GError **error)
{
  const char *path = cli->arguments[0];
  gboolean is_gcg = wg_gcg_claims_name (path);
  const WgLanguage *language =
      cli->flags.lang != NULL ? wg_language_find (cli->flags.lang, error) : NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (cli->flags.lang != NULL && language == NULL)
    return FALSE;
  bytes = wg_paths_read (path, is_gcg ? WG_GCG_MAX_SIZE : WG_MAX_DOCUMENT_SIZE, error);
  if (bytes != NULL && (is_gcg || wg_gcg_claims_contents (bytes)))
    self->history = wg_gcg_parse (bytes, language, error);
  else if (bytes != NULL)
    self->saved = wg_record_parse (bytes, error);

  if (self->saved != NULL || self->history != NULL)
    return TRUE;
  wg_paths_blame (path, error);
  return FALSE;
}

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

/* Takes @saved. */
static WgExit
show_saved (WgRecord *saved, GError **error)
{
  g_autoptr (WgMatch) match = wg_match_resume (saved, error);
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

WgExit
wg_command_show (const WgCli *cli, GError **error)
{
  g_auto (GameFile) file = { 0 };

  if (!game_file_read (&file, cli, error))
    return WG_EXIT_BAD_INPUT;
  if (file.saved != NULL)
    return show_saved (g_steal_pointer (&file.saved), error);
  wg_history_print (file.history);
  return WG_EXIT_DONE;
}

WgExit
wg_command_export (const WgCli *cli, GError **error)
{
  g_auto (GameFile) file = { 0 };
  g_autofree char *text = NULL;

  if (!game_file_read (&file, cli, error))
    return WG_EXIT_BAD_INPUT;
  if (file.history != NULL)
    text = wg_gcg_format (file.history);
  else if (file.saved->setup->game->notation != NULL)
    text =
        file.saved->setup->game->notation->format_game (file.saved->setup, file.saved->log, error);
  else
    g_set_error_literal (error, WG_ERROR, WG_ERROR_INVALID,
                         _ ("Only a Crossword game can be exported."));

  if (text == NULL)
    return WG_EXIT_BAD_INPUT;
  fputs (text, stdout);
  return WG_EXIT_DONE;
}
