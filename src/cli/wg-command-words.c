/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-commands.h"
#include "wg-definition.h"
#include "wg-text.h"

#include <stdio.h>

static void
print_word (const char *word, gpointer user_data)
{
  puts (word);
}

WgExit
wg_command_words_list (const WgCli *cli, GError **error)
{
  g_autoptr (WgWordList) words = wg_cli_open_words (cli, "normal", error);

  if (words == NULL)
    return WG_EXIT_BAD_INPUT;
  wg_word_list_foreach (words, print_word, NULL);
  return WG_EXIT_DONE;
}

WgExit
wg_command_words_check (const WgCli *cli, GError **error)
{
  g_autoptr (WgWordList) words = wg_cli_open_words (cli, "normal", error);
  WgExit status = WG_EXIT_DONE;

  if (words == NULL)
    return WG_EXIT_BAD_INPUT;

  for (int i = 0; cli->arguments[i] != NULL; i++)
    {
      g_autofree char *printable = wg_text_printable (cli->arguments[i], G_MAXINT);
      g_autofree char *word = wg_text_upper (printable);
      gboolean is_listed = wg_word_list_contains (words, word);

      printf ("%s %s\n", word, is_listed ? "yes" : "no");
      if (!is_listed)
        status = WG_EXIT_NO;
    }
  return status;
}

WgExit
wg_command_words_define (const WgCli *cli, GError **error)
{
  const WgLanguage *language =
      wg_language_find (cli->flags.lang != NULL ? cli->flags.lang : "en", error);
  g_autoptr (WgDefinition) definition = NULL;

  if (language == NULL)
    return WG_EXIT_BAD_INPUT;
  definition = wg_definition_look_up (language, cli->arguments[0]);
  if (definition->n_senses == 0)
    {
      fprintf (stderr, "%s: %s\n", definition->word, definition->footnote);
      return WG_EXIT_NO;
    }

  puts (definition->word);
  for (int i = 0; i < definition->n_senses; i++)
    printf ("  %s: %s\n", definition->senses[i].label, definition->senses[i].gloss);
  if (definition->footnote != NULL)
    puts (definition->footnote);
  return WG_EXIT_DONE;
}
