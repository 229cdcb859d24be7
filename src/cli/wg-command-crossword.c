/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-crossword-position.h"

typedef struct
{
  const WgWordList *words;
  WgTileSet set;
} Judge;

static char *
answer (GStrv fields, gpointer user_data, GError **error)
{
  const Judge *judge = user_data;
  WgCrosswordPosition position;
  WgCrosswordOutcome outcome;
  WgCrosswordMove move;

  if (!wg_crossword_position_parse (&position, fields[0], &judge->set, error)
      || !wg_crossword_move_parse (&move, fields[1], &position.board, &judge->set, error)
      || !wg_crossword_position_judge (&position, &judge->set, judge->words, &move, &outcome,
                                       error))
    return NULL;
  return g_strdup_printf ("%d", outcome.points);
}

WgExit
wg_command_crossword_judge (const WgCli *cli, GError **error)
{
  g_autoptr (WgWordList) words = wg_cli_open_words (cli, "normal", error);
  Judge judge = { words };

  if (words == NULL
      || !wg_tile_set_parse (&judge.set, words->language->tile_set, words->alphabet, error))
    return WG_EXIT_BAD_INPUT;
  return wg_cli_answer_lines ("CGP⇥MOVE", answer, &judge, error);
}
