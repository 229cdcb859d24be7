/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-flags.h"

#include "wg-config.h"
#include "wg-games.h"

#include <glib/gi18n.h>

#define FIELD(name) #name, G_STRUCT_OFFSET(WgFlags, name)
#define CHOOSES_WORDS (WG_FLAG_WITH_GAME | WG_FLAG_WITH_RECORD | WG_FLAG_COMMON)

const WgFlag wg_flag_table[] = {
  { FIELD (game), NULL, WG_FLAG_WITH_GAME, "clash|crossword", N_ ("The game to play"),
    N_ ("Start a game for two") },
  { FIELD (position), NULL, WG_FLAG_WITH_GAME, "TEXT", N_ ("Play from this position") },
  { FIELD (seed), NULL, WG_FLAG_WITH_GAME | WG_FLAG_COMMON, "N", N_ ("The same luck every time") },
  { FIELD (bot), NULL, WG_FLAG_WITH_GAME, "LEVEL", N_ ("The computer’s level"),
    N_ ("Play the computer, at this level") },
  { FIELD (lang), "language", CHOOSES_WORDS, NULL, N_ ("Word language (default: en)") },
  { FIELD (list), "words", CHOOSES_WORDS, "easy|normal|hard|clash",
    N_ ("Word list (default: normal; clash for Clash)") },
  { FIELD (words), NULL, CHOOSES_WORDS, "FILE",
    N_ ("A text file of words, in place of a built-in list") },
  { FIELD (size), "size", 0, "4|5|6", N_ ("Size of a Clash grid (default: 5)") },
  { FIELD (golden), "golden", WG_FLAG_COMMON, "on|off",
    N_ ("Golden tiles in Clash (default: on)") },
  { FIELD (players), NULL, 0, "A,B", N_ ("Names of the people who play") },
  { NULL },
};

const char *
wg_flags_get (const WgFlags *self, const WgFlag *flag)
{
  return G_STRUCT_MEMBER (char *, self, flag->offset);
}

void
wg_flags_set (WgFlags *self, const WgFlag *flag, const char *value)
{
  char **field = G_STRUCT_MEMBER_P (self, flag->offset);

  g_free (*field);
  *field = g_strdup (value);
}

gboolean
wg_flags_are_empty (const WgFlags *self)
{
  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    if (wg_flags_get (self, flag) != NULL)
      return FALSE;
  return TRUE;
}

void
wg_flags_add_to_context (WgFlags *self, GOptionContext *context, gboolean is_app)
{
  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    {
      /* A file name is the one kind of argument that GLib passes on as given, in any locale. */
      const GOptionEntry entries[] = {
        { .long_name = flag->name,
          .arg = G_OPTION_ARG_FILENAME,
          .arg_data = G_STRUCT_MEMBER_P (self, flag->offset),
          .description = is_app && flag->app_help != NULL ? flag->app_help : flag->help,
          .arg_description = flag->value != NULL ? flag->value : wg_language_list_ids () },
        G_OPTION_ENTRY_NULL,
      };

      if (!is_app || flag->uses & WG_FLAG_WITH_GAME)
        g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
    }
}

/* A common flag, such as --golden, means nothing to a game that lacks its option. */
static gboolean
set_options (const WgFlags *self, WgSetup *setup, GError **error)
{
  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    {
      const char *value = wg_flags_get (self, flag);

      if (value == NULL || flag->option == NULL
          || (flag->uses & WG_FLAG_COMMON && wg_setup_get (setup, flag->option) == NULL))
        continue;
      if (!wg_setup_set (setup, flag->option, value, error))
        return FALSE;
    }
  return TRUE;
}

/* A position may name its language, which --lang then overrules. */
static gboolean
follow_position (const WgFlags *self, WgSetup *setup, GError **error)
{
  const WgNotation *notation = setup->game->notation;
  const WgLanguage *named =
      self->position != NULL && notation != NULL ? notation->find_language (self->position) : NULL;

  return named == NULL || wg_setup_set (setup, "language", named->id, error);
}

/* The bot takes the last seat. */
static gboolean
add_seats (const WgFlags *self, WgSetup *setup, GError **error)
{
  g_auto (GStrv) names = g_strsplit (self->players != NULL ? self->players : "", ",", -1);

  for (int i = 0; names[i] != NULL; i++)
    if (!wg_setup_add_seat (setup, names[i], NULL, error))
      return FALSE;
  if (self->bot == NULL)
    return TRUE;
  if (setup->n_seats == 0)
    wg_setup_add_seat (setup, NULL, NULL, NULL);
  return wg_setup_add_seat (setup, NULL, self->bot, error);
}

WgSetup *
wg_flags_to_setup (const WgFlags *self, GError **error)
{
  const WgGame *game = wg_games_find (self->game, error);
  g_autoptr (WgSetup) setup = game != NULL ? wg_setup_new (game) : NULL;

  if (setup == NULL || !follow_position (self, setup, error) || !set_options (self, setup, error)
      || !add_seats (self, setup, error))
    return NULL;
  wg_setup_set_word_file (setup, self->words);
  return g_steal_pointer (&setup);
}

void
wg_flags_clear (WgFlags *self)
{
  for (const WgFlag *flag = wg_flag_table; flag->name != NULL; flag++)
    wg_flags_set (self, flag, NULL);
}
