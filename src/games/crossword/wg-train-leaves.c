/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a file of data/leaves by self-play; see docs/crossword-engine.md. */

#include "wg-crew.h"
#include "wg-rollout.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Racks are compared on one board, so that what the board offers to any rack cancels out. */
#define RACKS_PER_BOARD 12
/* Nearer the end, a leave is used too few times to show its worth. */
#define MIN_BAG_SIZE 7
/* A rare group's weight shrinks as if it had also been seen this often with no effect. */
#define PRIOR_SIGHTINGS 400
/* Smaller weights change next to nothing, and would treble the file. */
#define MIN_WEIGHT (WG_POINT / 10)
#define EARLY_ROUND_SHARE 4
#define REPORTS_PER_ROUND 10

/* How much better than the others on their board the racks with each group did. */
typedef struct
{
  gint64 sums[WG_LEAVE_GROUPS];
  gint64 sightings[WG_LEAVE_GROUPS];
} Evidence;

typedef struct
{
  WgLexicon *lexicon;
  int round;
  int n_games;

  GMutex lock; /* for the rest */
  int n_begun;
  Evidence evidence;
} Round;

static int n_rounds = 6, n_games = 40000, n_threads, seed = 1;

/* Tries racks drawn from all the tiles that are off the board. */
static void
study_board (const WgRollout *game, guint64 *luck, Evidence *evidence)
{
  WgSortedRack racks[RACKS_PER_BOARD];
  int values[RACKS_PER_BOARD], total = 0;
  WgTurn turn, pool;

  wg_rollout_get_turn (game, &turn);
  pool = (WgTurn){ .lexicon = game->lexicon,
                   .unseen = game->off_board,
                   .n_rivals = 1,
                   .rival_tiles = WG_CROSSWORD_RACK_SIZE };
  for (int i = 0; i < RACKS_PER_BOARD; i++)
    {
      WgRollout deal;

      wg_rollout_imagine (&deal, &pool, wg_bits_scramble (luck));
      racks[i] = turn.rack = deal.racks[1];
      values[i] = wg_turn_choose (&turn).value;
      total += values[i];
    }

  for (int i = 0; i < RACKS_PER_BOARD; i++)
    {
      int advantage = values[i] - (total - values[i]) / (RACKS_PER_BOARD - 1);
      guint16 groups[WG_RACK_PARTS];

      wg_leaves_index_parts (&racks[i], groups);
      for (int part = 1; part < WG_RACK_PARTS; part++)
        {
          evidence->sums[groups[part]] += advantage;
          evidence->sightings[groups[part]]++;
        }
    }
}

/* Returns -1 when none is left. */
static int
begin_game (Round *round)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&round->lock);

  if (round->n_begun == round->n_games)
    return -1;
  if (round->n_begun % MAX (round->n_games / REPORTS_PER_ROUND, 1) == 0)
    g_printerr ("Round %d of %d: game %d of %d\n", round->round, n_rounds, round->n_begun + 1,
                round->n_games);
  return round->n_begun++;
}

static gpointer
work (gpointer data)
{
  Round *round = data;
  g_autofree Evidence *evidence = g_new0 (Evidence, 1);
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  int number;

  while ((number = begin_game (round)) >= 0)
    {
      guint64 luck = (guint64) seed << 40 ^ (guint64) round->round << 32 ^ number;
      WgRollout game;

      wg_rollout_deal (&game, round->lexicon, layout, 2, wg_bits_scramble (&luck));
      while (!game.is_over && wg_rollout_get_bag_size (&game) >= MIN_BAG_SIZE)
        {
          WgTurn turn;
          WgPlay play;

          /* No leave is ever carried to an empty board. */
          if (!layout->lines.is_empty)
            study_board (&game, &luck, evidence);
          wg_rollout_get_turn (&game, &turn);
          play = wg_turn_choose (&turn);
          wg_rollout_play (&game, &play);
        }
    }

  g_mutex_lock (&round->lock);
  for (int group = 0; group < WG_LEAVE_GROUPS; group++)
    {
      round->evidence.sums[group] += evidence->sums[group];
      round->evidence.sightings[group] += evidence->sightings[group];
    }
  g_mutex_unlock (&round->lock);
  return NULL;
}

/* A group's weight is what its racks gained beyond what its smaller groups explain. */
static void
fit_group (const WgSortedRack *group, int index, gpointer user_data)
{
  Round *round = user_data;
  WgLeaves *leaves = &round->lexicon->leaves;
  gint64 sightings = round->evidence.sightings[index], weight;
  gint16 values[WG_RACK_PARTS];

  leaves->weights[index] = 0;
  wg_leaves_value_parts (leaves, group, values);
  weight = (round->evidence.sums[index] - sightings * values[wg_sorted_rack_get_whole (group)])
           / (sightings + PRIOR_SIGHTINGS);
  leaves->weights[index] = ABS (weight) >= MIN_WEIGHT ? (gint16) weight : 0;
}

static void
train (WgLexicon *lexicon)
{
  for (int number = 1; number <= n_rounds; number++)
    {
      g_autofree Round *round = g_new0 (Round, 1);

      round->lexicon = lexicon;
      round->round = number;
      round->n_games = number < n_rounds ? MAX (n_games / EARLY_ROUND_SHARE, 1) : n_games;
      g_mutex_init (&round->lock);
      wg_crew_run (n_threads, work, round);
      g_mutex_clear (&round->lock);
      wg_leaves_foreach_group (&lexicon->set, fit_group, round);
    }
}

static WgWordList *
open_words (int argc, char **argv, GError **error)
{
  const WgLanguage *language;

  if (argc != 2 || n_rounds < 1 || n_games < 1 || n_threads < 0)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           "Name one language, such as en, and at least one round and one game.");
      return NULL;
    }
  language = wg_language_find (argv[1], error);
  return language != NULL && wg_language_check_tile_set (language, error)
             ? wg_word_list_open (language, "hard", error)
             : NULL;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "rounds", 0, 0, G_OPTION_ARG_INT, &n_rounds, "Rounds of self-play (default: 6)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games,
      "Games in the last round; the others have a quarter (default: 40000)", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Games at once (default: one for each core)",
      "T" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Picks the deals", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("LANGUAGE - print leave values learnt by self-play");
  g_autoptr (WgWordList) words = NULL;
  g_autoptr (WgLexicon) lexicon = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error))
    words = open_words (argc, argv, &error);
  if (words == NULL)
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }

  lexicon = wg_lexicon_new (words, FALSE);
  train (lexicon);
  text = wg_leaves_format (&lexicon->leaves, &lexicon->set);
  printf (
      "# Made by: wg-train-leaves %s --rounds %d --games %d --seed %d\n"
      "# A leave is worth the sum, over each group of its tiles, of these hundredths of a point.\n%s",
      words->language->id, n_rounds, n_games, seed, text);
  return EXIT_SUCCESS;
}
