/* SPDX-License-Identifier: GPL-3.0-or-later */

/* WordGrid's side of benchmarks/crossword-speed, which describes the calls. */

#include "wg-crossword-selfplay.h"
#include "wg-generator.h"
#include "wg-turn.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum
{
  ARG_TASK = 1,
  ARG_WORDS,
  ARG_POSITIONS,
  ARG_COUNT,
  N_ARGS
};

static double
get_processor_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static gboolean
time_selfplay (const WgWordList *words, int games, double *seconds, GError **error)
{
  WgSelfplay match = {
    words, { "strong", "strong" }, games, .threads = 1, .seed = g_random_int ()
  };
  double start = get_processor_time ();
  WgDuelTally tally;

  if (!wg_crossword_selfplay_run (&match, &tally, error))
    return FALSE;
  *seconds = get_processor_time () - start;
  return TRUE;
}

static void
find_best (const WgTurn *turn, GArray *plays)
{
  WgPlay best = wg_turn_choose (turn);

  g_array_append_val (plays, best);
}

static void
find_all (const WgTurn *turn, GArray *plays)
{
  WgWorth worth;

  wg_turn_get_worth (turn, &worth);
  wg_generate_plays (turn->lexicon, &turn->layout->lines, &worth, wg_collect_play, plays);
}

/* Each position is set up outside the time, and searched once in each pass. */
static gboolean
time_positions (const WgLexicon *lexicon,
                const char *path,
                int passes,
                void (*find) (const WgTurn *, GArray *),
                double *seconds,
                GError **error)
{
  g_autoptr (GArray) plays = g_array_new (FALSE, FALSE, sizeof (WgPlay));
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (int pass = 0; pass < passes; pass++)
    for (int i = 0; lines[i] != NULL; i++)
      {
        WgCrosswordPosition position;
        WgCrosswordOutlook outlook;
        WgTurn turn;
        double start;

        if (!wg_crossword_position_parse (&position, lines[i], &lexicon->set, error))
          return FALSE;
        wg_crossword_outlook_init_from_position (&outlook, &position, &lexicon->set);
        wg_turn_init (&turn, lexicon, layout, &outlook);
        wg_layout_refresh (layout, lexicon);
        g_array_set_size (plays, 0);

        start = get_processor_time ();
        find (&turn, plays);
        *seconds += get_processor_time () - start;
      }
  return TRUE;
}

static gboolean
measure (char **argv, double *seconds, GError **error)
{
  g_autoptr (WgWordList) words =
      wg_word_list_load (wg_language_find ("en", NULL), argv[ARG_WORDS], error);
  int count = (int) strtol (argv[ARG_COUNT], NULL, 10);
  const WgLexicon *lexicon;

  if (words == NULL)
    return FALSE;
  lexicon = wg_lexicon_get (words, FALSE);
  if (g_str_equal (argv[ARG_TASK], "selfplay"))
    return time_selfplay (words, count, seconds, error);
  return time_positions (lexicon, argv[ARG_POSITIONS], count,
                         g_str_equal (argv[ARG_TASK], "best") ? find_best : find_all, seconds,
                         error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  double seconds = 0;

  if (argc != N_ARGS
      || !g_strv_contains ((const char *[]){ "selfplay", "best", "all", NULL }, argv[ARG_TASK]))
    g_printerr ("Usage: %s selfplay|best|all WORDS POSITIONS COUNT\n", argv[0]);
  else if (!measure (argv, &seconds, &error))
    g_printerr ("%s\n", error->message);
  else
    return printf ("%f\n", seconds) > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
  return EXIT_FAILURE;
}
