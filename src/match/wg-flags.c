/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-flags.h"

#include "wg-games.h"

static gboolean
set_if_given (WgSetup *setup, const char *key, const char *value, GError **error)
{
  return value == NULL || wg_setup_set (setup, key, value, error);
}

/* NULL for the default. */
static const char *
choose_language (const WgFlags *self, const WgGame *game)
{
  const WgLanguage *named = self->position != NULL && game->notation != NULL
                                ? game->notation->find_language (self->position)
                                : NULL;

  return self->lang == NULL && named != NULL ? named->id : self->lang;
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

  if (setup == NULL || !set_if_given (setup, "language", choose_language (self, game), error)
      || !set_if_given (setup, "words", self->list, error)
      || !set_if_given (setup, "size", self->size, error) || !add_seats (self, setup, error))
    return NULL;
  /* --golden is a common option, and means nothing to a game without golden tiles. */
  if (wg_setup_get (setup, "golden") != NULL
      && !set_if_given (setup, "golden", self->golden, error))
    return NULL;
  wg_setup_set_word_file (setup, self->words);
  return g_steal_pointer (&setup);
}

void
wg_flags_clear (WgFlags *self)
{
  char **fields[] = { &self->game, &self->position, &self->seed, &self->bot,    &self->lang,
                      &self->list, &self->words,    &self->size, &self->golden, &self->players };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    g_clear_pointer (fields[i], g_free);
}
