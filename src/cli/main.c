/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-config.h"
#include "wg-error.h"
#include "wg-program.h"
#include "wg-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define ANY G_MAXINT

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  WgCommandFunc run;
  int min_arguments;
  int max_arguments;
  const char *own_options; /* those it takes besides the common ones */
} Command;

static const Command commands[] = {
  { "words list", "", N_ ("Print the word list"), wg_command_words_list, 0, 0, "" },
  { "words check", "WORD…", N_ ("Say whether each word is listed"), wg_command_words_check, 1, ANY,
    "" },
  { "words define", "WORD", N_ ("Print a word’s definition"), wg_command_words_define, 1, 1, "" },
  { "clash deal", "", N_ ("Print fresh positions"), wg_command_clash_deal, 0, 0,
    "size count daily" },
  { "clash judge", "", N_ ("Answer each line POSITION⇥MOVE of standard input"),
    wg_command_clash_judge, 0, 0, "" },
  { "clash move", "", N_ ("Answer each line POSITION of standard input with a bot’s move"),
    wg_command_clash_move, 0, 0, "bot millis" },
  { "crossword judge", "", N_ ("Answer each line CGP⇥MOVE of standard input"),
    wg_command_crossword_judge, 0, 0, "" },
  { "crossword moves", "", N_ ("Answer each line CGP of standard input with its best moves"),
    wg_command_crossword_moves, 0, 0, "count summary" },
  { "crossword move", "", N_ ("Answer each line CGP of standard input with a bot’s move"),
    wg_command_crossword_move, 0, 0, "bot millis threads" },
  { "crossword solve", "", N_ ("Answer each line CGP of standard input with the best endgame"),
    wg_command_crossword_solve, 0, 0, "millis" },
  { "play", "[FILE]", N_ ("Play a new game (--game), or go on with a saved one"), wg_command_play,
    0, 1, "save" },
  { "selfplay", "", N_ ("Play one bot against another (--game, --bots, --games)"),
    wg_command_selfplay, 0, 0, "game bots games threads millis size" },
  { "serve", "", N_ ("Host rooms for phones and browsers (--listen)"), wg_command_serve, 0, 0,
    "listen folder public-url proxy-url certificate key max-rooms expire ping" },
  { "show", "FILE", N_ ("Print a saved game or a GCG record"), wg_command_show, 1, 1, "" },
  { "export", "FILE", N_ ("Print a finished Crossword game as GCG"), wg_command_export, 1, 1, "" },
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (
      _ ("WordGrid’s two games, Clash and Crossword, without a display.\n\nCommands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *call = g_strdup_printf ("%s %s", commands[i].name, commands[i].usage);

      g_string_append_printf (text, "\n  %s%*s%s", call, (int) (20 - g_utf8_strlen (call, -1)), "",
                              _ (commands[i].summary));
    }
  return g_string_free (text, FALSE);
}

/* Finds the command that @words start with, and moves past its name. */
static const Command *
find_command (char ***words, GError **error)
{
  g_autofree char *given = g_strjoinv (" ", *words);
  g_autofree char *excerpt = wg_text_excerpt (given);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (GStrv) name = wg_text_split (commands[i].name);
      int matched = 0;

      while (name[matched] != NULL && g_strcmp0 (name[matched], (*words)[matched]) == 0)
        matched++;
      if (name[matched] == NULL)
        {
          *words += matched;
          return &commands[i];
        }
    }

  if (*given == '\0')
    g_set_error_literal (error, WG_ERROR, WG_ERROR_INVALID,
                         _ ("A command is needed. See “wordgrid-cli --help”."));
  else
    g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
                 _ ("There is no command “%s”. See “wordgrid-cli --help”."), excerpt);
  return NULL;
}

static gboolean
check_option (const Command *command, const char *name, GError **error)
{
  g_auto (GStrv) allowed = wg_text_split (command->own_options);

  return g_strv_contains ((const char *const *) allowed, name)
         || wg_invalid (error, _ ("“%s” does not take --%s."), command->name, name);
}

static gboolean
check_call (const Command *command,
            const WgCli *cli,
            const GOptionEntry *own_entries,
            GError **error)
{
  int count = (int) g_strv_length (cli->arguments);

  if (count < command->min_arguments || count > command->max_arguments)
    return wg_invalid (error, _ ("Usage: wordgrid-cli %s [OPTION…] %s"), command->name,
                       command->usage);
  for (const GOptionEntry *entry = own_entries; entry->long_name != NULL; entry++)
    if ((entry->arg == G_OPTION_ARG_NONE ? *(gboolean *) entry->arg_data
                                         : *(char **) entry->arg_data != NULL)
        && !check_option (command, entry->long_name, error))
      return FALSE;
  /* "play" takes all that describes a game. */
  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    if (wg_flags_get (&cli->flags, flag) != NULL && !(flag->uses & WG_FLAG_COMMON)
        && command->run != wg_command_play && !check_option (command, flag->name, error))
      return FALSE;
  return TRUE;
}

/* A file name is the one kind of argument that GLib passes on as given, whatever the locale. */
#define TEXT_OPTION(name, target, description, value)                                              \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_FILENAME, &(target), description, value                               \
  }

static WgExit
run (int argc, char **argv, GError **error)
{
  /* Static, so that it lasts as long as the program and needs no freeing. */
  static WgCli cli;
  static char **words;
  gboolean shows_version = FALSE, golden = FALSE;
  const GOptionEntry common_entries[] = {
    { "family", 0, 0, G_OPTION_ARG_NONE, &cli.family, N_ ("Bots avoid the blocked words"), NULL },
    { "house-words", 0, 0, G_OPTION_ARG_NONE, &cli.house_words,
      N_ ("Add and ban the house words, as the app does"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &shows_version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry own_entries[] = {
    TEXT_OPTION ("millis", cli.millis, N_ ("A bot’s thinking time for each move"), "N"),
    TEXT_OPTION ("bots", cli.bots, N_ ("The two levels that play each other"), "A,B"),
    TEXT_OPTION ("games", cli.games, N_ ("How many games they play"), "N"),
    TEXT_OPTION ("threads", cli.threads, N_ ("How many at once (default: one for each core)"), "T"),
    TEXT_OPTION ("save", cli.save, N_ ("Save each move to this new file"), "FILE"),
    TEXT_OPTION ("count", cli.count,
                 N_ ("How many positions to deal (default: 1), or moves to list (15)"), "K"),
    TEXT_OPTION ("daily", cli.daily, N_ ("The daily grid of this date, or of “today”"), "DATE"),
    { "summary", 0, 0, G_OPTION_ARG_NONE, &cli.summary,
      N_ ("Only the number, the sum and the best of the placements"), NULL },
    TEXT_OPTION ("listen", cli.serve.listen, N_ ("Where to serve; port 0 is a free one"),
                 "ADDRESS:PORT"),
    TEXT_OPTION ("folder", cli.serve.folder, N_ ("Where the server keeps its rooms"), "FOLDER"),
    TEXT_OPTION ("public-url", cli.serve.public_url, N_ ("The server’s address for players"),
                 "URL"),
    TEXT_OPTION ("proxy-url", cli.serve.proxy, N_ ("The same, where it is a reverse proxy’s"),
                 "URL"),
    TEXT_OPTION ("certificate", cli.serve.certificate, N_ ("Serve HTTPS with this PEM certificate"),
                 "FILE"),
    TEXT_OPTION ("key", cli.serve.key, N_ ("Its private key, if that is in a file of its own"),
                 "FILE"),
    TEXT_OPTION ("max-rooms", cli.serve.max_rooms, N_ ("The most rooms (default: 500)"), "N"),
    TEXT_OPTION ("expire", cli.serve.expire,
                 N_ ("How long an empty room is kept (default: a week)"), "SECONDS"),
    TEXT_OPTION ("ping", cli.serve.ping, N_ ("How often connections are checked (default: 5)"),
                 "SECONDS"),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("COMMAND"));
  g_autofree char *summary = describe_commands ();
  const Command *command;

  g_option_context_set_summary (context, summary);
  g_option_context_set_description (context,
                                    _ ("Exit status: 0 done, 1 a “no” answer, 2 bad input."));
  wg_flags_add_to_context (&cli.flags, context, FALSE);
  g_option_context_add_main_entries (context, common_entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, own_entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return WG_EXIT_BAD_INPUT;
  if (shows_version)
    {
      puts ("wordgrid-cli " WG_VERSION);
      return WG_EXIT_DONE;
    }

  if (words == NULL)
    words = g_new0 (char *, 1);
  cli.arguments = words;
  command = find_command (&cli.arguments, error);
  if (command == NULL || !check_call (command, &cli, own_entries, error)
      || !wg_cli_get_golden (&cli, &golden, error))
    return WG_EXIT_BAD_INPUT;
  return command->run (&cli, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  WgExit status;

  wg_program_init ("wordgrid-cli");

  status = run (argc, argv, &error);
  if ((fflush (stdout) != 0 || ferror (stdout)) && error == NULL)
    {
      g_set_error (&error, WG_ERROR, WG_ERROR_INVALID, _ ("The output cannot be written: %s."),
                   g_strerror (errno));
      status = WG_EXIT_BAD_INPUT;
    }
  if (error != NULL)
    wg_program_print_error (error);
  return status;
}
