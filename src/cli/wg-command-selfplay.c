/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-selfplay.h"
#include "wg-clash.h"
#include "wg-commands.h"
#include "wg-crossword-selfplay.h"
#include "wg-error.h"
#include "wg-luck.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_GAMES 100000000
#define CLEAR_LINE "\r\033[K"
/* Thousands of games may end each second. */
#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 20)

typedef struct
{
  const WgSelfplay *match;
  gint64 due_at;
} Progress;

static void
show_progress (const WgDuelTally *so_far, const WgSelfplay *match)
{
  g_printerr (CLEAR_LINE);
  /* Translators: games played and to play, then each computer level with its wins. */
  g_printerr (_ ("Game %d of %d: %s %d, %s %d"), so_far->games, match->games, match->levels[0],
              so_far->wins[0], match->levels[1], so_far->wins[1]);
}

static void
on_game_ended (const WgDuelTally *so_far, gpointer user_data)
{
  Progress *progress = user_data;
  gint64 now = g_get_monotonic_time ();

  if (now < progress->due_at && so_far->games < progress->match->games)
    return;
  progress->due_at = now + PROGRESS_INTERVAL;
  show_progress (so_far, progress->match);
}

static void
print_tally (const WgDuelTally *tally)
{
  char means[WG_DUEL_BOTS][G_ASCII_DTOSTR_BUF_SIZE];

  for (int bot = 0; bot < WG_DUEL_BOTS; bot++)
    g_ascii_formatd (means[bot], sizeof means[bot], "%.1f",
                     (double) tally->points[bot] / tally->games);
  printf ("games %d wins %d %d draws %d mean %s %s\n", tally->games, tally->wins[0], tally->wins[1],
          tally->draws, means[0], means[1]);
}

static gboolean
read_match (const WgCli *cli, GStrv bots, WgSelfplay *match, gboolean *is_clash, GError **error)
{
  g_autoptr (WgSetup) setup = NULL;
  g_autoptr (GRand) rand = NULL;

  if (cli->flags.game == NULL || cli->bots == NULL || cli->games == NULL)
    return wg_invalid (error, _ ("“selfplay” needs --game, --bots and --games."));
  setup = wg_flags_to_setup (&cli->flags, error);
  if (setup == NULL)
    return FALSE;
  *is_clash = setup->game == &wg_clash_game;
  if (g_strv_length (bots) != WG_DUEL_BOTS)
    return wg_invalid (error, _ ("--bots takes two levels, such as “hard,normal”."));

  for (int bot = 0; bot < WG_DUEL_BOTS; bot++)
    {
      match->levels[bot] = bots[bot];
      if (!wg_cli_check_bot (setup->game, bots[bot], error)
          || !wg_cli_get_millis (cli, &match->millis[bot], error))
        return FALSE;
    }
  rand = wg_luck_new (cli->flags.seed, error);
  if (rand == NULL)
    return FALSE;

  match->seed = g_rand_int (rand);
  match->size = *is_clash ? wg_setup_get_int (setup, "size") : 0;
  match->golden = *is_clash && wg_setup_is_on (setup, "golden");
  match->family = cli->family;
  return wg_cli_get_int ("--games", cli->games, 1, MAX_GAMES, &match->games, error)
         && wg_cli_get_threads (cli, &match->threads, error);
}

WgExit
wg_command_selfplay (const WgCli *cli, GError **error)
{
  g_auto (GStrv) bots = g_strsplit (cli->bots != NULL ? cli->bots : "", ",", -1);
  g_autoptr (WgWordList) words = NULL;
  WgSelfplay match = { 0 };
  Progress progress = { &match };
  WgDuelTally tally = { 0 };
  gboolean is_clash = FALSE, is_done;

  if (!read_match (cli, bots, &match, &is_clash, error))
    return WG_EXIT_BAD_INPUT;
  match.words = words = wg_cli_open_words (cli, is_clash ? "clash" : "normal", error);
  if (words == NULL)
    return WG_EXIT_BAD_INPUT;

  if (isatty (STDERR_FILENO))
    {
      match.progress = on_game_ended;
      match.user_data = &progress;
      show_progress (&tally, &match);
    }
  is_done = (is_clash ? wg_clash_selfplay_run : wg_crossword_selfplay_run) (&match, &tally, error);
  if (match.progress != NULL)
    g_printerr (CLEAR_LINE);
  if (!is_done)
    return WG_EXIT_BAD_INPUT;
  print_tally (&tally);
  return WG_EXIT_DONE;
}
