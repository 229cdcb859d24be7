/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-bots.h"
#include "wg-clash.h"
#include "wg-commands.h"
#include "wg-luck.h"

typedef struct
{
  const WgWordList *words;
  gboolean golden;
  guint32 seed;
  WgBotRequest request;
} Player;

static char *
answer (GStrv fields, gpointer user_data, GError **error)
{
  const Player *player = user_data;
  g_auto (WgClashPosition) position = { 0 };

  if (!wg_clash_position_parse (&position, fields[0], player->words->language, player->golden,
                                error))
    return NULL;

  /* An answer depends on the seed and its own position, not on the lines before it. */
  g_rand_set_seed (player->request.rand, player->seed ^ g_str_hash (fields[0]));
  return wg_clash_choose (&position, player->words, &player->request);
}

WgExit
wg_command_clash_move (const WgCli *cli, GError **error)
{
  const char *level = cli->flags.bot != NULL ? cli->flags.bot : wg_clash_game.default_bot;
  g_autoptr (GRand) rand = wg_luck_new (cli->flags.seed, error);
  g_autoptr (WgWordList) words = NULL;
  Player player = { .request = { .level = level, .family = cli->family, .rand = rand } };

  if (rand == NULL || !wg_cli_check_bot (&wg_clash_game, level, error)
      || !wg_cli_get_millis (cli, &player.request.millis, error)
      || !wg_cli_get_golden (cli, &player.golden, error))
    return WG_EXIT_BAD_INPUT;
  player.words = words = wg_cli_open_words (cli, "clash", error);
  if (words == NULL)
    return WG_EXIT_BAD_INPUT;
  player.seed = g_rand_int (rand);
  return wg_cli_answer_lines ("POSITION", answer, &player, error);
}
