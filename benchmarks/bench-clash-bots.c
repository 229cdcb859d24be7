/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the tables in docs/bots.md: how strong each Clash bot is, and how long Master thinks. */

#include "wg-clash-selfplay.h"
#include "wg-margins.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define GAMES_BETWEEN_REPORTS 20
#define TIMED_GAMES 2

typedef struct
{
  const char *bot;
  const char *rival;
  int millis; /* 0 for the level's own; the rival always has its own */
  int target; /* percent of all games, so a tie counts against it */
} Pairing;

static const Pairing pairings[] = {
  { "hard", "greedy", 0, 85 },    { "normal", "easy", 0, 65 },  { "hard", "normal", 0, 65 },
  { "master", "plain", 300, 65 }, { "master", "hard", 50, 65 },
};

static const int timed_millis[] = { 50, 300, 0 };

static int n_games = 400, n_threads = 1, seed = 2;
static char *only;

static void
report_progress (const WgDuelTally *so_far, gpointer user_data)
{
  if (so_far->games % GAMES_BETWEEN_REPORTS == 0 && so_far->games < n_games)
    g_printerr ("%s: won %d of %d\n", (const char *) user_data, so_far->wins[0], so_far->games);
}

static WgSelfplay
describe_match (const WgWordList *words, int size, int games)
{
  return (WgSelfplay){
    .words = words, .games = games, .threads = n_threads, .size = size, .golden = TRUE, .seed = seed
  };
}

static gboolean
measure_pairing (const Pairing *pairing, const WgWordList *words, gboolean *met, GError **error)
{
  g_autofree char *name =
      pairing->millis > 0
          ? g_strdup_printf ("%s at %d ms v %s", pairing->bot, pairing->millis, pairing->rival)
          : g_strdup_printf ("%s v %s", pairing->bot, pairing->rival);
  WgSelfplay match = describe_match (words, 5, n_games);
  WgDuelTally tally;
  double share;

  match.levels[0] = pairing->bot;
  match.levels[1] = pairing->rival;
  match.millis[0] = pairing->millis;
  match.progress = report_progress;
  match.user_data = name;
  if (!wg_clash_selfplay_run (&match, &tally, error))
    return FALSE;

  share = 100.0 * tally.wins[0] / tally.games;
  *met &= share >= pairing->target;
  printf ("| %s | %d | %d | %d | %.1f%% | %.1f to %.1f | %d%%%s |\n", name, tally.wins[0],
          tally.draws, tally.wins[1], share, wg_get_share_bound (&tally, -1),
          wg_get_share_bound (&tally, 1), pairing->target,
          share >= pairing->target ? "" : ", missed");
  return TRUE;
}

static gboolean
is_wanted (const char *part)
{
  return only == NULL || g_str_equal (only, part);
}

static gboolean
measure_strength (gboolean *met, GError **error)
{
  g_autoptr (WgWordList) words = wg_word_list_open (wg_language_find ("en", NULL), "clash", error);

  if (words == NULL)
    return FALSE;
  puts ("| Match | Won | Tied | Lost | Share won | 95% interval | Target |\n"
        "|---|---|---|---|---|---|---|");
  for (gsize i = 0; i < G_N_ELEMENTS (pairings); i++)
    if (is_wanted (pairings[i].rival) && !measure_pairing (&pairings[i], words, met, error))
      return FALSE;
  return TRUE;
}

static gboolean
measure_time (GError **error)
{
  g_autoptr (WgWordList) words = wg_word_list_open (wg_language_find ("en", NULL), "hard", error);

  if (words == NULL)
    return FALSE;
  puts ("\n| Time given to Master | Its longest move | Hard's longest |\n|---|---|---|");
  for (gsize i = 0; i < G_N_ELEMENTS (timed_millis); i++)
    {
      g_autofree char *limit = g_strdup_printf ("%d ms", timed_millis[i]);
      WgSelfplay match = describe_match (words, WG_CLASH_MAX_SIZE, TIMED_GAMES);
      WgDuelTally tally;

      match.levels[0] = "master";
      match.levels[1] = "hard";
      match.millis[0] = timed_millis[i];
      if (!wg_clash_selfplay_run (&match, &tally, error))
        return FALSE;
      printf ("| %s | %.0f ms | %.0f ms |\n",
              timed_millis[i] > 0 ? limit : "its own, as in the app",
              (double) tally.longest_thought[0] / G_TIME_SPAN_MILLISECOND,
              (double) tally.longest_thought[1] / G_TIME_SPAN_MILLISECOND);
    }
  return TRUE;
}

static gboolean
check_options (int n_arguments, GError **error)
{
  gboolean is_known = is_wanted ("time");

  for (gsize i = 0; i < G_N_ELEMENTS (pairings); i++)
    is_known |= is_wanted (pairings[i].rival);
  if (n_arguments == 0 && is_known && n_games > 0 && n_games % 2 == 0 && n_threads > 0)
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       "--games takes an even number, --threads at least 1, and --only a rival "
                       "from the table or \"time\".");
  return FALSE;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games in each match (default: 400)", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Games at once (default: 1)", "T" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Picks the deals", "N" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, "Just the match against RIVAL, or just the times",
      "RIVAL|time" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("- measure the Clash bots");
  g_autoptr (GError) error = NULL;
  gboolean met = TRUE;

  setlocale (LC_CTYPE, "");
  /* A long run can be watched, even in a file. */
  setvbuf (stdout, NULL, _IOLBF, 0);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || !check_options (argc - 1, &error)
      || (g_strcmp0 (only, "time") != 0 && !measure_strength (&met, &error))
      || (is_wanted ("time") && !measure_time (&error)))
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
