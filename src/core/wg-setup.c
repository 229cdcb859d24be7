/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-setup.h"

#include "wg-error.h"
#include "wg-game.h"
#include "wg-text.h"

#include <glib/gi18n.h>

static const WgChoice switch_choices[] = { { "on" }, { "off" }, { NULL } };

static gpointer
make_language_choices (gpointer needs_tile_set)
{
  GArray *choices = g_array_new (TRUE, FALSE, sizeof (WgChoice));

  for (const WgLanguage *language = wg_languages; language->id != NULL; language++)
    if (needs_tile_set == NULL || language->tile_set != NULL)
      g_array_append_vals (choices, &(WgChoice){ language->id, language->name }, 1);
  return g_array_free (choices, FALSE);
}

const WgChoice *
wg_choice_list_languages (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_language_choices, NULL);
}

const WgChoice *
wg_choice_list_tiled_languages (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_language_choices, &once);
}

const WgChoice *
wg_option_get_choices (const WgOption *self)
{
  return self->list_choices != NULL ? self->list_choices () : self->choices;
}

const WgChoice *
wg_choice_find (const WgChoice *choices, const char *value)
{
  for (const WgChoice *choice = choices; choice != NULL && choice->value != NULL; choice++)
    if (g_strcmp0 (choice->value, value) == 0)
      return choice;
  return NULL;
}

const char *
wg_choice_get_label (const WgChoice *self)
{
  return self->label != NULL ? g_dpgettext2 (NULL, "choice", self->label) : self->value;
}

static gboolean
reject_choice (const WgChoice *choices, const char *title, const char *value, GError **error)
{
  g_autofree char *excerpt = wg_text_excerpt (value);
  g_autoptr (GString) offered = g_string_new (NULL);

  for (const WgChoice *choice = choices; choice->value != NULL; choice++)
    g_string_append_printf (offered, "%s%s", choice == choices ? "" : ", ", choice->value);
  /* Translators: an option such as "Word list", what was given, and a list of what is allowed. */
  return wg_invalid (error, _ ("%s cannot be “%s”. Choose from: %s."), title, excerpt,
                     offered->str);
}

static gboolean
reject_option (const WgOption *option, const WgChoice *choices, const char *value, GError **error)
{
  const WgLanguage *language =
      g_str_equal (option->key, "language") ? wg_language_find (value, NULL) : NULL;

  if (language != NULL && !wg_language_check_tile_set (language, error))
    return FALSE;
  return reject_choice (choices, _ (option->title), value, error);
}

WgSetup *
wg_setup_new (const WgGame *game)
{
  WgSetup *self = g_atomic_rc_box_new0 (WgSetup);

  self->game = game;
  /* Keys and values are the static strings of the game's option table. */
  self->options = g_hash_table_new (g_str_hash, g_str_equal);
  for (const WgOption *option = game->options; option->key != NULL; option++)
    g_hash_table_insert (self->options, (gpointer) option->key, (gpointer) option->fallback);
  return self;
}

WgSetup *
wg_setup_copy (const WgSetup *self)
{
  WgSetup *copy = wg_setup_new (self->game);

  for (const WgOption *option = self->game->options; option->key != NULL; option++)
    wg_setup_set (copy, option->key, wg_setup_get (self, option->key), NULL);
  for (int i = 0; i < self->n_seats; i++)
    copy->seats[copy->n_seats++] =
        (WgSeat){ g_strdup (self->seats[i].name), g_strdup (self->seats[i].bot),
                  self->seats[i].wins, g_strdup (self->seats[i].device) };
  copy->word_file = g_strdup (self->word_file);
  copy->list_name = g_strdup (self->list_name);
  copy->wants_house_words = self->wants_house_words;
  copy->house = self->house != NULL ? wg_house_words_copy (self->house) : NULL;
  return copy;
}

WgSetup *
wg_setup_ref (WgSetup *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_setup (gpointer data)
{
  WgSetup *self = data;

  for (int i = 0; i < self->n_seats; i++)
    {
      g_free (self->seats[i].name);
      g_free (self->seats[i].bot);
      g_free (self->seats[i].device);
    }
  g_hash_table_unref (self->options);
  g_free (self->word_file);
  g_free (self->list_name);
  g_clear_pointer (&self->house, wg_house_words_free);
}

void
wg_setup_unref (WgSetup *self)
{
  g_atomic_rc_box_release_full (self, clear_setup);
}

const WgOption *
wg_setup_find_option (const WgSetup *self, const char *key)
{
  for (const WgOption *option = self->game->options; option->key != NULL; option++)
    if (g_str_equal (option->key, key))
      return option;
  return NULL;
}

gboolean
wg_setup_set (WgSetup *self, const char *key, const char *value, GError **error)
{
  const WgOption *option = wg_setup_find_option (self, key);
  const WgChoice *choices, *choice;

  if (option == NULL)
    {
      g_autofree char *excerpt = wg_text_excerpt (key);

      /* Translators: the first %s is Clash or Crossword. */
      return wg_invalid (error, _ ("%s has no option “%s”."), _ (self->game->name), excerpt);
    }

  choices =
      wg_option_get_choices (option) != NULL ? wg_option_get_choices (option) : switch_choices;
  choice = wg_choice_find (choices, value);
  if (choice == NULL)
    return reject_option (option, choices, value, error);
  g_hash_table_insert (self->options, (gpointer) option->key, (gpointer) choice->value);
  return TRUE;
}

const char *
wg_setup_get (const WgSetup *self, const char *key)
{
  return g_hash_table_lookup (self->options, key);
}

gboolean
wg_setup_is_on (const WgSetup *self, const char *key)
{
  return g_strcmp0 (wg_setup_get (self, key), "on") == 0;
}

int
wg_setup_get_int (const WgSetup *self, const char *key)
{
  int value = 0;

  return wg_text_to_int (wg_setup_get (self, key), 0, G_MAXINT, &value) ? value : 0;
}

void
wg_setup_set_word_file (WgSetup *self, const char *path)
{
  g_free (self->word_file);
  /* Absolute, so that a saved game finds it from any folder. */
  self->word_file = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
  g_clear_pointer (&self->list_name, g_free);
}

void
wg_setup_set_own_list (WgSetup *self, const char *path, const char *name)
{
  wg_setup_set_word_file (self, path);
  self->list_name = g_strdup (name);
}

void
wg_setup_want_house_words (WgSetup *self, gboolean wanted)
{
  self->wants_house_words = wanted;
  g_clear_pointer (&self->house, wg_house_words_free);
}

gboolean
wg_setup_add_seat (WgSetup *self, const char *name, const char *bot, GError **error)
{
  g_autofree char *clean = wg_text_printable (name != NULL ? name : "", WG_MAX_NAME_LENGTH);
  const WgGame *game = self->game;

  if (self->n_seats == game->max_seats)
    return wg_invalid (error, _ ("%s has room for at most %d players."), _ (game->name),
                       game->max_seats);
  if (bot != NULL && wg_choice_find (game->bot_levels, bot) == NULL)
    return reject_choice (game->bot_levels, _ ("The computer’s level"), bot, error);

  self->seats[self->n_seats++] =
      (WgSeat){ *clean != '\0' ? g_steal_pointer (&clean) : NULL, g_strdup (bot) };
  return TRUE;
}

void
wg_setup_set_device (WgSetup *self, int seat, const char *device)
{
  g_autofree char *before = self->seats[seat].device;

  self->seats[seat].device = device != NULL && *device != '\0' ? g_strdup (device) : NULL;
}

char *
wg_setup_dup_seat_name (const WgSetup *self, int seat)
{
  const char *name = self->seats[seat].name;

  return g_strdup (name != NULL ? name : _ (self->game->seat_names[seat]));
}

int
wg_setup_get_solo_seat (const WgSetup *self)
{
  int solo = WG_NO_SEAT;

  for (int seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat].bot == NULL)
      {
        if (solo != WG_NO_SEAT || self->seats[seat].device != NULL)
          return WG_NO_SEAT;
        solo = seat;
      }
  return solo;
}

gboolean
wg_setup_assists (const WgSetup *self, int seat)
{
  return seat != WG_NO_SEAT && seat == wg_setup_get_solo_seat (self)
         && g_strcmp0 (wg_setup_get (self, "hints"), "off") != 0;
}

const WgLanguage *
wg_setup_get_language (const WgSetup *self)
{
  return wg_language_find (wg_setup_get (self, "language"), NULL);
}

const char *
wg_setup_get_rule_card (const WgSetup *self)
{
  return self->game->get_rule_card (wg_setup_get_language (self));
}

WgWordList *
wg_setup_open_words (const WgSetup *self, GError **error)
{
  const WgLanguage *language = wg_setup_get_language (self);

  if (self->word_file != NULL)
    return wg_word_list_load (language, self->word_file, error);
  return wg_word_list_open (language, wg_setup_get (self, "words"), error);
}
