/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-dealer.h"
#include "wg-clash-table.h"
#include "wg-commands.h"
#include "wg-daily.h"
#include "wg-error.h"
#include "wg-luck.h"
#include "wg-match.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DEFAULT_SIZE 5

static gboolean
print_daily (const WgCli *cli, GError **error)
{
  const WgFlags *flags = &cli->flags;
  WgDay day = g_str_equal (cli->daily, "today") ? wg_day_today () : wg_day_parse (cli->daily);
  g_autofree char *excerpt = wg_text_excerpt (cli->daily);
  g_autoptr (WgSetup) setup = NULL;
  g_autoptr (WgMatch) match = NULL;
  WgDeal deal;

  if (day == WG_NO_DAY)
    return wg_invalid (error, _ ("--daily takes a date such as 2026-12-25, or “today”, not “%s”."),
                       excerpt);
  if (flags->seed != NULL || flags->size != NULL || flags->list != NULL || flags->words != NULL
      || cli->count != NULL)
    return wg_invalid (
        error, _ ("The daily grid is the same for everyone, so only --lang goes with --daily."));
  deal = wg_daily_deal (day, flags->lang != NULL ? flags->lang : "en", NULL, error);
  setup = deal.setup;
  match = setup != NULL ? wg_match_new (&deal, error) : NULL;
  if (match != NULL)
    puts (wg_event_get (wg_match_get_log (match)->pdata[0], "position"));
  return match != NULL;
}

static WgExit
print_fresh (const WgCli *cli, GError **error)
{
  g_autoptr (GRand) rand = wg_luck_new (cli->flags.seed, error);
  g_autoptr (WgWordList) words = NULL;
  int size = DEFAULT_SIZE, count = 1;

  if (rand == NULL
      || !wg_cli_get_int ("--size", cli->flags.size, WG_CLASH_MIN_SIZE, WG_CLASH_MAX_SIZE, &size,
                          error)
      || !wg_cli_get_int ("--count", cli->count, 0, G_MAXINT, &count, error))
    return WG_EXIT_BAD_INPUT;
  words = wg_cli_open_words (cli, "clash", error);
  if (words == NULL)
    return WG_EXIT_BAD_INPUT;

  for (int i = 0; i < count && !ferror (stdout); i++)
    {
      g_auto (WgClashPosition) position = { 0 };
      g_autofree char *text = NULL;
      WgClashGrid grid;

      wg_clash_grid_init (&grid, size, FALSE);
      if (!wg_clash_deal (&grid, words, rand, error))
        return WG_EXIT_BAD_INPUT;
      wg_clash_position_init (&position, &grid);
      position.board.turn = g_rand_int_range (rand, 0, WG_CLASH_SEATS);
      text = wg_clash_position_format (&position);
      puts (text);
    }
  return WG_EXIT_DONE;
}

WgExit
wg_command_clash_deal (const WgCli *cli, GError **error)
{
  if (cli->daily == NULL)
    return print_fresh (cli, error);
  return print_daily (cli, error) ? WG_EXIT_DONE : WG_EXIT_BAD_INPUT;
}

typedef struct
{
  const WgWordList *words;
  gboolean golden;
} Judge;

static char *
answer (GStrv fields, gpointer user_data, GError **error)
{
  const Judge *judge = user_data;
  g_auto (WgClashPosition) position = { 0 };
  g_autofree char *text = NULL;
  WgStanding standing;
  WgClashPath path;

  if (!wg_clash_position_parse (&position, fields[0], judge->words->language, judge->golden, error)
      || !wg_clash_path_parse (&path, fields[1], position.grid.size, error)
      || !wg_clash_position_judge (&position, judge->words, &path, error))
    return NULL;

  wg_clash_position_play (&position, &path);
  text = wg_clash_position_format (&position);
  standing = wg_clash_standing (&position.grid, &position.board);
  return g_strdup_printf (
      "%s\t%d %d\t%s", text, standing.scores[WG_CLASH_RED], standing.scores[WG_CLASH_BLUE],
      wg_clash_board_is_over (&position.board, &position.grid) ? "over" : "playing");
}

WgExit
wg_command_clash_judge (const WgCli *cli, GError **error)
{
  g_autoptr (WgWordList) words = wg_cli_open_words (cli, "clash", error);
  Judge judge = { words };

  if (words == NULL || !wg_cli_get_golden (cli, &judge.golden, error))
    return WG_EXIT_BAD_INPUT;
  return wg_cli_answer_lines ("POSITION⇥MOVE", answer, &judge, error);
}
