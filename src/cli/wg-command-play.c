/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-disk.h"
#include "wg-error.h"
#include "wg-scene-text.h"
#include "wg-screen.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_SCREEN "\033[H\033[2J\033[3J"

/* Turns are numbered from 1. */
#define NOTHING_PRINTED 0
#define RESULT (-1)

typedef struct
{
  WgScreen *screen;
  /* A script is not asked whether it is ready, or sure. */
  gboolean is_person;
  gboolean in_colour;
  gboolean shows_racks;
  gboolean owes_keep; /* /keep is still to be mentioned */
  int printed_turn;   /* whose board is the last one printed */
} Terminal;

static void
on_cue (WgScreen *screen, const WgCue *cue, Terminal *terminal)
{
  if (cue->sentence == NULL)
    return;
  if (terminal->shows_racks && terminal->is_person && wg_screen_get_scene (screen)->is_covered
      && isatty (STDOUT_FILENO))
    fputs (CLEAR_SCREEN, stdout);
  terminal->shows_racks &= !wg_screen_get_scene (screen)->is_covered;
  printf ("%s\n", cue->sentence);
}

static void
on_save_problem_changed (WgMatch *match)
{
  if (wg_match_get_save_problem (match) != NULL)
    g_printerr (_ ("The game is not being saved. %s\n"), wg_match_get_save_problem (match));
}

static void
print_help (const Terminal *terminal)
{
  const WgScene *scene = wg_screen_get_scene (terminal->screen);

  if (scene->is_traced)
    puts (_ ("Write a word (stone) or a path (c1 b1 a1), or /pass, /resign, /help or /quit."));
  else
    puts (_ ("Write a play (h8 across cat, h8 down cat). A ? before a letter asks for a blank.\n"
             "Also: /swap aei, /pass, /shuffle, /resign, /end, /help and /quit."));
  if (wg_actions_find (scene->actions, "hint") != NULL)
    puts (_ ("Against the computer: /hint and /take-back."));
  if (terminal->is_person)
    puts (_ ("After a refused word, /allow asks the table to let it count."));
  /* Translators: %s is a list of commands. */
  printf (
      _ ("Questions: %s."),
      "/last, /scores, /board, /row 3, /column c, /square c3, /find e, /rack, /unseen, /define cat");
  putchar ('\n');
}

/* NULL at the end of the input. */
static char *
ask (const Terminal *terminal, const char *question)
{
  for (;;)
    {
      g_autoptr (GError) error = NULL;
      char *line;

      if (terminal->is_person)
        printf ("%s ", question);
      fflush (stdout);
      line = wg_cli_read_line (&error);
      /* Ctrl+D leaves the cursor after the question. */
      if (line == NULL && error == NULL && terminal->is_person)
        putchar ('\n');
      if (error == NULL)
        return line != NULL ? g_strstrip (line) : NULL;
      puts (error->message);
    }
}

/* Chooses @id once the person has pressed Enter. Returns whether there is more input. */
static gboolean
wait_then_act (const Terminal *terminal, const char *question, const char *id)
{
  g_autofree char *line = terminal->is_person ? ask (terminal, question) : g_strdup ("");

  if (line == NULL || g_str_equal (line, "/quit"))
    return FALSE;
  wg_screen_act (terminal->screen, id);
  return TRUE;
}

static gboolean
answer_prompt (const Terminal *terminal, const WgPrompt *prompt)
{
  g_autofree char *question = g_strdup_printf ("%s\n%s [y/N]", prompt->body, prompt->title);
  g_autofree char *line = terminal->is_person ? ask (terminal, question) : g_strdup ("y");

  if (line != NULL)
    wg_screen_act (terminal->screen, g_ascii_tolower (line[0]) == 'y' ? "confirm" : "cancel");
  return line != NULL;
}

/* A script answers too, since a yes must not be taken for granted. */
static gboolean
answer_appeal (const Terminal *terminal, const WgPrompt *prompt)
{
  g_autofree char *question = g_strdup_printf ("%s [y/N]", prompt->title);
  g_autofree char *yes =
      g_strdup (g_array_index (prompt->answers, WgAction, prompt->answers->len - 1).id);
  g_autofree char *line = ask (terminal, question);

  if (line == NULL || g_str_equal (line, "/quit"))
    return FALSE;
  wg_screen_act (terminal->screen, g_ascii_tolower (line[0]) == 'y' ? yes : "cancel");
  return TRUE;
}

static void
on_allowed (WgMatch *match, GStrv words, Terminal *terminal)
{
  terminal->owes_keep = terminal->is_person;
}

static void
wait_for_disk (void)
{
  wg_disk_flush ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
send_command (const Terminal *terminal, const char *line)
{
  /* A refused move stays in the making, where a terminal cannot show it. */
  if (!g_str_equal (line, "/play") && !g_str_equal (line, "/allow"))
    wg_screen_input (terminal->screen, &(WgInput){ WG_INPUT_ESCAPE });
  /* Nor can it mark tiles, so a swap must name them. */
  if (g_str_equal (line, "/swap")
      && wg_scene_offers (wg_screen_get_scene (terminal->screen), "swap"))
    line = "swap";
  wg_screen_input (terminal->screen, &(WgInput){ WG_INPUT_COMMAND, .text = line });
  /* Its outcome comes from the disk thread. */
  if (g_str_equal (line, "/keep"))
    wait_for_disk ();
}

static gboolean
take_move (Terminal *terminal, const WgScene *scene)
{
  g_autofree char *prompt = g_strdup_printf ("%s>", scene->players[scene->turn].name);
  g_autofree char *line = ask (terminal, prompt);

  if (line == NULL || g_str_equal (line, "/quit"))
    return FALSE;
  if (g_str_equal (line, "/shuffle"))
    terminal->printed_turn = NOTHING_PRINTED;
  if (g_str_equal (line, "/help") || g_str_equal (line, "?"))
    {
      WgMatch *match = wg_screen_get_match (terminal->screen);

      printf ("%s\n\n", wg_setup_get_rule_card (wg_match_get_setup (match)));
      print_help (terminal);
    }
  else if (*line != '\0')
    send_command (terminal, line);
  return TRUE;
}

/* Returns whether to go on. */
static gboolean
step (Terminal *terminal)
{
  WgMatch *match = wg_screen_get_match (terminal->screen);
  const WgScene *scene;
  int turn;

  while (wg_match_is_saving (match) || wg_match_is_thinking (match))
    g_main_context_iteration (NULL, TRUE);

  scene = wg_screen_get_scene (terminal->screen);
  if (wg_match_get_appeal (match) != NULL && scene->prompt.title != NULL)
    return answer_appeal (terminal, &scene->prompt);
  if (scene->is_covered)
    {
      g_autofree char *question = g_strdup_printf (_ ("%s, press Enter when the others look away."),
                                                   scene->players[scene->turn].name);

      terminal->printed_turn = NOTHING_PRINTED;
      return wait_then_act (terminal, question, "ready");
    }

  if (wg_scene_offers (scene, "confirm"))
    return answer_prompt (terminal, &scene->prompt);

  turn = scene->is_finished ? RESULT : wg_match_get_status (match).turn_number;
  if (terminal->printed_turn != turn)
    {
      putchar ('\n');
      wg_scene_print (scene, terminal->in_colour);
      terminal->printed_turn = turn;
      terminal->shows_racks = TRUE;
    }
  if (scene->is_finished)
    return !scene->is_over && wait_then_act (terminal, _ ("Press Enter for the next grid."), "next")
           && !wg_screen_get_scene (terminal->screen)->note_is_refusal;
  if (terminal->owes_keep)
    puts (_ ("Write /keep to make what the table allowed a house word."));
  terminal->owes_keep = FALSE;
  return take_move (terminal, scene);
}

/* The file is only read, so it may be open elsewhere. */
static WgMatch *
load_copy (const char *path, GError **error)
{
  WgRecord *record = wg_record_read (path, error);

  return record != NULL ? wg_match_resume (record, error) : NULL;
}

static WgMatch *
open_match (const WgCli *cli, GError **error)
{
  g_autoptr (WgSetup) setup = NULL;

  if ((cli->flags.game == NULL) == (cli->arguments[0] == NULL))
    {
      g_set_error_literal (
          error, WG_ERROR, WG_ERROR_INVALID,
          _ ("Give either --game clash, --game crossword, or a saved game to go on with."));
      return NULL;
    }
  if (cli->save != NULL && g_file_test (cli->save, G_FILE_TEST_EXISTS))
    {
      g_set_error_literal (
          error, WG_ERROR, WG_ERROR_INVALID,
          _ ("The file given to --save already exists. Choose another, or go on with it by “play FILE”."));
      return NULL;
    }
  if (cli->arguments[0] != NULL && (!wg_flags_are_empty (&cli->flags) || cli->house_words))
    {
      g_set_error_literal (
          error, WG_ERROR, WG_ERROR_INVALID,
          _ ("A saved game keeps its own players and options. Only --save and --family go with it."));
      return NULL;
    }
  if (cli->arguments[0] != NULL)
    return cli->save != NULL ? load_copy (cli->arguments[0], error)
                             : wg_match_load (cli->arguments[0], error);

  setup = wg_flags_to_setup (&cli->flags, error);
  if (setup != NULL)
    wg_setup_want_house_words (setup, cli->house_words);
  return setup != NULL
             ? wg_match_new (&(WgDeal){ setup, cli->flags.position, cli->flags.seed }, error)
             : NULL;
}

WgExit
wg_command_play (const WgCli *cli, GError **error)
{
  g_autoptr (WgMatch) match = open_match (cli, error);
  g_autoptr (WgScreen) screen = NULL;
  Terminal terminal = { .is_person = isatty (STDIN_FILENO),
                        .in_colour = isatty (STDOUT_FILENO) && g_getenv ("NO_COLOR") == NULL };

  if (match == NULL)
    return WG_EXIT_BAD_INPUT;
  if (wg_match_get_notice (match) != NULL)
    g_printerr ("%s\n", wg_match_get_notice (match));
  wg_cli_note_left_out (wg_match_get_words (match));

  g_signal_connect (match, "save-problem-changed", G_CALLBACK (on_save_problem_changed), NULL);
  wg_match_start (match, cli->save != NULL ? cli->save : cli->arguments[0],
                  WG_MATCH_NO_FUSE | (cli->family ? WG_MATCH_FAMILY : 0));
  terminal.screen = screen = wg_screen_new (match, NULL);
  g_signal_connect (match, "allowed", G_CALLBACK (on_allowed), &terminal);
  g_signal_connect (screen, "cue", G_CALLBACK (on_cue), &terminal);

  if (!wg_screen_get_scene (screen)->is_over)
    print_help (&terminal);
  while (step (&terminal))
    continue;

  wg_match_stop (match);
  wait_for_disk ();
  wg_scene_print_scores (wg_screen_get_scene (screen));
  return wg_match_get_save_problem (match) != NULL ? WG_EXIT_BAD_INPUT : WG_EXIT_DONE;
}
