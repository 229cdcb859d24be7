/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the table in docs/crossword-engine.md of how strong each Crossword bot is. */

#include "wg-crossword-selfplay.h"
#include "wg-margins.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define REPORTS_PER_MATCH 10

typedef struct
{
  const char *bot;
  const char *rival;
  int millis; /* 0 for a bot that needs no clock */
  int games;
  /* The target: a range for the mean score against itself, else the least share of all games. */
  int least;
  int most;
} Pairing;

static const Pairing pairings[] = {
  { "beginner", "beginner", 0, 2000, 180, 240 },
  { "casual", "casual", 0, 2000, 290, 350 },
  { "strong", "top-score", 0, 10000, 61 },
  { "expert", "strong", 100, 1000, 54 },
};

static int n_games, millis, n_threads = 1, seed = 2;
static char *only, *language_id, *words_path;

typedef struct
{
  const char *name;
  int step;
  int next;
} Progress;

static void
report_progress (const WgDuelTally *so_far, gpointer user_data)
{
  Progress *progress = user_data;

  if (so_far->games < progress->next)
    return;
  progress->next += progress->step;
  g_printerr ("%s: won %d and drew %d of %d, with %" G_GINT64_FORMAT " points to %" G_GINT64_FORMAT
              "\n",
              progress->name, so_far->wins[0], so_far->draws, so_far->games, so_far->points[0],
              so_far->points[1]);
}

/* Returns whether the target is met. */
static gboolean
print_row (const char *name, const Pairing *pairing, const WgDuelTally *tally)
{
  double share = 100.0 * tally->wins[0] / tally->games,
         mean = (double) tally->points[0] / tally->games;
  gboolean is_met =
      pairing->most > 0 ? mean >= pairing->least && mean <= pairing->most : share >= pairing->least;

  printf ("| %s | %d | ", name, tally->games);
  if (pairing->most > 0)
    printf ("| %.1f ± %.1f | %d to %d", mean, wg_get_mean_margin (tally), pairing->least,
            pairing->most);
  else
    printf ("%.1f%% (%.1f to %.1f) | %.1f ± %.1f to %.1f | %d%%", share,
            wg_get_share_bound (tally, -1), wg_get_share_bound (tally, 1), mean,
            wg_get_mean_margin (tally), (double) tally->points[1] / tally->games, pairing->least);
  printf ("%s | %.1f ms |\n", is_met ? "" : ", missed",
          (double) tally->longest_thought[0] / G_TIME_SPAN_MILLISECOND);
  return is_met;
}

static gboolean
measure (const Pairing *pairing, const WgWordList *words, gboolean *met, GError **error)
{
  int time = pairing->millis > 0 && millis > 0 ? millis : pairing->millis;
  g_autofree char *name =
      time > 0 ? g_strdup_printf ("%s at %d ms v %s", pairing->bot, time, pairing->rival)
               : g_strdup_printf ("%s v %s", pairing->bot, pairing->rival);
  int games = n_games > 0 ? n_games : pairing->games;
  Progress progress = { name, games / REPORTS_PER_MATCH, games / REPORTS_PER_MATCH };
  WgSelfplay match = { words,
                       { pairing->bot, pairing->rival },
                       games,
                       n_threads,
                       { time },
                       .seed = seed,
                       .progress = time > 0 ? report_progress : NULL,
                       .user_data = &progress };
  WgDuelTally tally;

  if (!wg_crossword_selfplay_run (&match, &tally, error))
    return FALSE;
  *met &= print_row (name, pairing, &tally);
  return TRUE;
}

static gboolean
measure_all (gboolean *met, GError **error)
{
  const WgLanguage *language = wg_language_find (language_id != NULL ? language_id : "en", error);
  g_autoptr (WgWordList) words = NULL;
  int n_measured = 0;

  if (language != NULL && wg_language_check_tile_set (language, error))
    words = words_path != NULL ? wg_word_list_load (language, words_path, error)
                               : wg_word_list_open (language, "hard", error);
  if (words == NULL)
    return FALSE;

  puts (
      "| Match | Games | Won (95% interval) | Mean score | Target | Longest move |\n|---|---|---|---|---|---|");
  for (gsize i = 0; i < G_N_ELEMENTS (pairings); i++)
    if (only == NULL || g_str_equal (only, pairings[i].bot))
      {
        if (!measure (&pairings[i], words, met, error))
          return FALSE;
        n_measured++;
      }
  if (n_measured == 0)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         "--only takes beginner, casual, strong or expert.");
  return n_measured > 0;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "words", 0, 0, G_OPTION_ARG_FILENAME, &words_path, "A word list (default: the Hard list)",
      "FILE" },
    { "lang", 0, 0, G_OPTION_ARG_STRING, &language_id, "Word language; the targets are for en",
      "CODE" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, "Just this level's match", "LEVEL" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games in each match", "N" },
    { "millis", 0, 0, G_OPTION_ARG_INT, &millis, "Expert's time for a move (default: 100)", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Games at once (default: 1)", "T" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Picks the deals", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("- measure the Crossword bots");
  g_autoptr (GError) error = NULL;
  gboolean met = TRUE;

  setlocale (LC_CTYPE, "");
  setvbuf (stdout, NULL, _IOLBF, 0);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || !measure_all (&met, &error))
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
