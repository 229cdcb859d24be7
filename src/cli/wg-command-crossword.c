/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-crossword-advice.h"
#include "wg-crossword-bots.h"
#include "wg-crossword.h"
#include "wg-error.h"
#include "wg-luck.h"

#include <glib/gi18n.h>

#define DEFAULT_LISTED 15
#define MAX_LISTED 1000000
#define MOVE_COLUMNS 24

typedef struct
{
  const WgWordList *words;
  WgTileSet set;
  WgBotRequest request;
  guint32 seed;
  int n_listed;
  gboolean only_judges; /* and so needs none of the bots' tables */
} Engine;

static WgExit
answer_lines (const WgCli *cli,
              const char *shape,
              WgAnswerFunc func,
              Engine *engine,
              GError **error)
{
  g_autoptr (WgWordList) words = wg_cli_open_words (cli, "normal", error);

  if (words == NULL || !wg_language_check_tile_set (words->language, error)
      || !wg_tile_set_parse (&engine->set, words->language->tile_set, words->alphabet, error)
      || (!engine->only_judges && !wg_crossword_check_words (words, cli->family, error)))
    return WG_EXIT_BAD_INPUT;
  engine->words = words;
  engine->request.family = cli->family;
  return wg_cli_answer_lines (shape, func, engine, error);
}

static char *
judge (GStrv fields, gpointer user_data, GError **error)
{
  const Engine *engine = user_data;
  WgCrosswordPosition position;
  WgCrosswordOutcome outcome;
  WgCrosswordMove move;

  if (!wg_crossword_position_parse (&position, fields[0], &engine->set, error)
      || !wg_crossword_move_parse (&move, fields[1], &position.board, &engine->set, error)
      || !wg_crossword_position_judge (&position, &engine->set, engine->words, &move, &outcome,
                                       error))
    return NULL;
  return g_strdup_printf ("%d", outcome.points);
}

WgExit
wg_command_crossword_judge (const WgCli *cli, GError **error)
{
  return answer_lines (cli, "CGP⇥MOVE", judge, &(Engine){ .only_judges = TRUE }, error);
}

static char *
summarize (GStrv fields, gpointer user_data, GError **error)
{
  const Engine *engine = user_data;
  WgCrosswordCensus census = { 0 };
  WgCrosswordPosition position;
  WgCrosswordOutlook outlook;

  if (!wg_crossword_position_parse (&position, fields[0], &engine->set, error))
    return NULL;
  wg_crossword_outlook_init_from_position (&outlook, &position, &engine->set);
  if (!wg_crossword_position_is_over (&position))
    census = wg_crossword_count_plays (&outlook, engine->words, engine->request.family);
  return g_strdup_printf ("%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\t%d", census.count,
                          census.sum, census.best);
}

static void
append_padded (GString *text, const char *cell, int columns)
{
  g_string_append_printf (text, "  %s%*s", cell, (int) MAX (columns - g_utf8_strlen (cell, -1), 0),
                          "");
}

static void
append_option (GString *text,
               const WgCrosswordOption *option,
               const WgCrosswordOutlook *outlook,
               const WgTileSet *set)
{
  g_autofree char *move = wg_crossword_move_describe (&option->move, &outlook->board, set);
  g_autofree char *leave = NULL;
  char value[G_ASCII_DTOSTR_BUF_SIZE];
  WgTiles kept = outlook->rack;

  wg_tiles_remove (&kept, &option->move.tiles);
  leave = wg_tiles_format (&kept, set);
  append_padded (text, move, MOVE_COLUMNS);
  g_string_append_printf (text, "%6d", option->points);
  append_padded (text, leave, WG_CROSSWORD_RACK_SIZE);
  g_string_append_printf (
      text, "%7s\n",
      g_ascii_formatd (value, sizeof value, "%.1f", (double) option->value / WG_POINT));
}

/* It ends in an empty line, so that a program can tell one list from the next. */
static char *
list_moves (GStrv fields, gpointer user_data, GError **error)
{
  const Engine *engine = user_data;
  g_autoptr (GArray) options = NULL;
  WgCrosswordPosition position;
  WgCrosswordOutlook outlook;
  GString *text;

  if (!wg_crossword_position_parse (&position, fields[0], &engine->set, error))
    return NULL;
  if (wg_crossword_position_is_over (&position))
    return g_strdup ("The game has ended.\n");

  wg_crossword_outlook_init_from_position (&outlook, &position, &engine->set);
  options = wg_crossword_rank (&outlook, engine->words, engine->request.family, engine->n_listed);
  text = g_string_new (NULL);
  g_string_printf (text, "%4s  %-*s%6s  %-*s%7s\n", "", MOVE_COLUMNS, "Move", "Points",
                   WG_CROSSWORD_RACK_SIZE, "Keeps", "Value");
  for (guint i = 0; i < options->len; i++)
    {
      g_string_append_printf (text, "%4u", i + 1);
      append_option (text, &g_array_index (options, WgCrosswordOption, i), &outlook, &engine->set);
    }
  return g_string_free (text, FALSE);
}

WgExit
wg_command_crossword_moves (const WgCli *cli, GError **error)
{
  Engine engine = { .n_listed = DEFAULT_LISTED };

  if (!wg_cli_get_int ("--count", cli->count, 1, MAX_LISTED, &engine.n_listed, error))
    return WG_EXIT_BAD_INPUT;
  return answer_lines (cli, "CGP", cli->summary ? summarize : list_moves, &engine, error);
}

static guint
hash_outlook (const WgCrosswordOutlook *outlook)
{
  g_autoptr (GBytes) board = g_bytes_new_static (&outlook->board, sizeof outlook->board);
  g_autoptr (GBytes) rack = g_bytes_new_static (&outlook->rack, sizeof outlook->rack);

  return g_bytes_hash (board) ^ g_bytes_hash (rack);
}

static char *
choose (GStrv fields, gpointer user_data, GError **error)
{
  const Engine *engine = user_data;
  WgCrosswordPosition position;
  WgCrosswordOutlook outlook;

  if (!wg_crossword_position_parse (&position, fields[0], &engine->set, error))
    return NULL;
  if (wg_crossword_position_is_over (&position))
    return g_strdup ("pass");

  /* An answer depends on the seed and on what the bot may see, not on the lines before it. */
  wg_crossword_outlook_init_from_position (&outlook, &position, &engine->set);
  g_rand_set_seed (engine->request.rand, engine->seed ^ hash_outlook (&outlook));
  return wg_crossword_choose (&outlook, engine->words, &engine->request);
}

WgExit
wg_command_crossword_move (const WgCli *cli, GError **error)
{
  const char *level = cli->flags.bot != NULL ? cli->flags.bot : wg_crossword_game.default_bot;
  g_autoptr (GRand) rand = wg_luck_new (cli->flags.seed, error);
  Engine engine = { .request = { .level = level, .rand = rand } };

  if (rand == NULL || !wg_cli_check_bot (&wg_crossword_game, level, error)
      || !wg_cli_get_millis (cli, &engine.request.millis, error)
      || !wg_cli_get_threads (cli, &engine.request.threads, error))
    return WG_EXIT_BAD_INPUT;
  engine.seed = g_rand_int (rand);
  return answer_lines (cli, "CGP", choose, &engine, error);
}

static gboolean
check_endgame (const WgCrosswordPosition *position, GError **error)
{
  int bag_size = wg_tiles_count (&position->bag);

  if (position->n_seats != 2)
    return wg_invalid (error, _ ("An endgame has two racks."));
  if (bag_size > 0)
    return wg_invalid (
        error,
        ngettext ("An endgame has an empty bag, but the board and the racks leave %d tile in it.",
                  "An endgame has an empty bag, but the board and the racks leave %d tiles in it.",
                  bag_size),
        bag_size);
  if (wg_crossword_position_is_over (position))
    return wg_invalid (error, _ ("The game has ended."));
  return TRUE;
}

static char *
solve (GStrv fields, gpointer user_data, GError **error)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (WgCrosswordMove));
  const Engine *engine = user_data;
  WgCrosswordPosition position;
  GString *text;
  int gain = 0;

  if (!wg_crossword_position_parse (&position, fields[0], &engine->set, error)
      || !check_endgame (&position, error))
    return NULL;

  if (!wg_crossword_solve (&position, engine->words, engine->request.family, engine->request.millis,
                           &gain, line))
    {
      g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE,
                   _ ("The endgame was not solved within the limit of %d ms."),
                   engine->request.millis);
      return NULL;
    }

  text = g_string_new (NULL);
  g_string_printf (text, "%d\t", gain);
  for (guint i = 0; i < line->len; i++)
    {
      g_autofree char *move =
          wg_crossword_move_format (&g_array_index (line, WgCrosswordMove, i), &engine->set);

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", move);
    }
  return g_string_free (text, FALSE);
}

WgExit
wg_command_crossword_solve (const WgCli *cli, GError **error)
{
  Engine engine = { 0 };

  if (!wg_cli_get_millis (cli, &engine.request.millis, error))
    return WG_EXIT_BAD_INPUT;
  return answer_lines (cli, "CGP", solve, &engine, error);
}
