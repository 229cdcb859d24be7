/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-cli.h"

#include "wg-error.h"
#include "wg-house-file.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#define MAX_LINE_BYTES 65536
/* A line that runs on for this long is taken to have no end. */
#define ENDLESS_LINE_BYTES (100 * 1000 * 1000)
#define LEFT_OUT_NAMED 10
#define MAX_THREADS 1024
#define MAX_MILLIS (60 * 60 * 1000)
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static void
name_flawed (const WgWordReport *report, WgFlaw flaw, const char *indent)
{
  g_autofree char *why = wg_word_report_explain (report, flaw);
  g_autofree char *which = wg_word_report_name_entries (report, flaw, LEFT_OUT_NAMED);

  if (report->flawed[flaw].count > 0)
    g_printerr ("%s%s: %s\n", indent, why, which);
}

void
wg_cli_note_left_out (const WgWordList *words)
{
  int count;

  if (words->report == NULL)
    return;
  count = wg_word_report_count_left_out (words->report);
  if (count > 0)
    g_printerr (ngettext ("Note: %d entry of the word list is left out.\n",
                          "Note: %d entries of the word list are left out.\n", count),
                count);
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    name_flawed (words->report, flaw, flaw != WG_FLAW_ACCENTED ? "  " : "");
}

static WgWordList *
open_list (const WgFlags *flags, const char *fallback, GError **error)
{
  const WgLanguage *language = wg_language_find (flags->lang != NULL ? flags->lang : "en", error);
  WgWordList *words =
      language != NULL
          ? wg_word_list_open (language, flags->list != NULL ? flags->list : fallback, error)
          : NULL;

  if (words == NULL || flags->words == NULL)
    return words;

  wg_word_list_unref (words);
  words = wg_word_list_load (language, flags->words, error);
  if (words != NULL)
    wg_cli_note_left_out (words);
  return words;
}

WgWordList *
wg_cli_open_words (const WgCli *self, const char *fallback, GError **error)
{
  g_autoptr (WgWordList) words = open_list (&self->flags, fallback, error);
  g_autoptr (WgHouseWords) house = NULL;

  if (words == NULL || !self->house_words)
    return g_steal_pointer (&words);
  house = wg_house_file_read (words->language, error);
  return house != NULL ? wg_house_words_apply (house, words) : NULL;
}

gboolean
wg_cli_get_golden (const WgCli *self, gboolean *golden, GError **error)
{
  const char *text = self->flags.golden;

  *golden = text == NULL || g_str_equal (text, "on");
  if (!*golden && !g_str_equal (text, "off"))
    return wg_invalid (error, _ ("--golden must be on or off."));
  return TRUE;
}

gboolean
wg_cli_get_millis (const WgCli *self, int *millis, GError **error)
{
  *millis = 0;
  return wg_cli_get_int ("--millis", self->millis, 1, MAX_MILLIS, millis, error);
}

gboolean
wg_cli_get_threads (const WgCli *self, int *threads, GError **error)
{
  *threads = (int) g_get_num_processors ();
  return wg_cli_get_int ("--threads", self->threads, 1, MAX_THREADS, threads, error);
}

gboolean
wg_cli_check_bot (const WgGame *game, const char *level, GError **error)
{
  g_autoptr (WgSetup) setup = wg_setup_new (game);

  return wg_setup_add_seat (setup, NULL, level, error);
}

gboolean
wg_cli_get_int (const char *option, const char *text, int min, int max, int *value, GError **error)
{
  if (text != NULL && !wg_text_to_int (text, min, max, value))
    return wg_invalid (error, _ ("“%s” must be a number from %d to %d."), option, min, max);
  return TRUE;
}

/* Returns whether the line came to an end. */
static gboolean
skip_line (void)
{
  for (int i = 0; i < ENDLESS_LINE_BYTES; i++)
    {
      int c = getchar_unlocked ();

      if (c == EOF || c == '\n')
        return TRUE;
    }
  return FALSE;
}

char *
wg_cli_read_line (GError **error)
{
  /* A line is refused as soon as it is too long, before the rest of it has come. */
  static gboolean is_within_line;
  g_autoptr (GString) line = g_string_new (NULL);
  int c = EOF;

  if (is_within_line && !skip_line ())
    return NULL;
  while (line->len <= MAX_LINE_BYTES && (c = getchar_unlocked ()) != EOF && c != '\n')
    g_string_append_c (line, (char) c);
  is_within_line = line->len > MAX_LINE_BYTES;

  if (c == EOF && line->len == 0)
    return NULL;
  if (line->len > MAX_LINE_BYTES)
    g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE,
                 _ ("The line is longer than the limit of %d bytes."), MAX_LINE_BYTES);
  else if (!g_utf8_validate_len (line->str, line->len, NULL))
    g_set_error_literal (error, WG_ERROR, WG_ERROR_INVALID, _ ("The line is not UTF-8 text."));
  else
    return g_strchomp (g_strdup (
        line->str
        + (g_str_has_prefix (line->str, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0)));
  return NULL;
}

static char *
answer_line (const char *line,
             const char *shape,
             WgAnswerFunc func,
             gpointer user_data,
             GError **error)
{
  g_auto (GStrv) names = g_strsplit (shape, "⇥", -1);
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);

  if (g_strv_length (fields) == g_strv_length (names))
    return func (fields, user_data, error);
  g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("A request is %s, where ⇥ is a tab."), shape);
  return NULL;
}

WgExit
wg_cli_answer_lines (const char *shape, WgAnswerFunc func, gpointer user_data, GError **error)
{
  int n_lines = 0;

  /* Programs read these answers, so they are the same in every locale. */
  setlocale (LC_MESSAGES, "C");
  while (!ferror (stdout))
    {
      g_autoptr (GError) problem = NULL;
      g_autofree char *line = wg_cli_read_line (&problem);
      g_autofree char *answer =
          line != NULL ? answer_line (line, shape, func, user_data, &problem) : NULL;

      n_lines++;
      if (answer != NULL)
        printf ("%s\n", answer);
      else if (problem == NULL)
        break;
      else if (wg_refusal_get_code (problem) != NULL)
        printf ("refused %s\n", wg_refusal_get_code (problem));
      else
        {
          printf ("error: %s\n", problem->message);
          if (*error == NULL)
            g_propagate_prefixed_error (error, g_steal_pointer (&problem), "line %d: ", n_lines);
        }
      fflush (stdout);
    }
  return *error != NULL ? WG_EXIT_BAD_INPUT : WG_EXIT_DONE;
}
