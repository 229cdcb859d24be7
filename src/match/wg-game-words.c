/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-game-words.h"

#include "wg-house-file.h"
#include "wg-text.h"

#include <glib/gi18n.h>

#define WORD_FILE "word-file"
#define LIST_NAME "list-name"

static const char
    *const house_keys[] = { [WG_HOUSE_ADDED] = "house-added", [WG_HOUSE_BANNED] = "house-banned" };

/* Takes @listed, which may be NULL. */
static WgWordList *
add_house_words (WgWordList *listed, const WgSetup *setup)
{
  g_autoptr (WgWordList) words = listed;

  if (words == NULL || setup->house == NULL)
    return g_steal_pointer (&words);
  return wg_house_words_apply (setup->house, words);
}

WgWordList *
wg_game_words_open (WgSetup *setup, GError **notice, GError **error)
{
  if (setup->wants_house_words)
    {
      g_clear_pointer (&setup->house, wg_house_words_free);
      setup->house = wg_house_file_read (wg_setup_get_language (setup), notice);
      if (setup->house != NULL && setup->house->is_off)
        g_clear_pointer (&setup->house, wg_house_words_free);
    }
  return add_house_words (wg_setup_open_words (setup, error), setup);
}

char *
wg_game_words_dup_own_name (const WgSetup *setup)
{
  return setup->list_name != NULL ? g_strdup (setup->list_name)
                                  : g_filename_display_name (setup->word_file);
}

static char *
tell_gone (const char *name)
{
  return g_strdup_printf (_ ("The word list “%s” is no longer there."), name);
}

static char *
tell_stand_in (WgWordList *words)
{
  /* Translators: %s is Easy, Normal, Hard or Clash. */
  return g_strdup_printf (_ ("The built-in list is used instead: %s."),
                          wg_word_list_get_name (words));
}

char *
wg_game_words_tell_lost (const char *name, WgWordList *stand_in)
{
  g_autofree char *gone = tell_gone (name);
  g_autofree char *remedy = tell_stand_in (stand_in);

  return g_strjoin (" ", gone, remedy, NULL);
}

static WgWordList *
reopen_list (WgRecord *record, GError **error)
{
  WgSetup *setup = record->setup;
  g_autoptr (GError) problem = NULL;
  g_autofree char *name = NULL;
  g_autofree char *gone = NULL;
  g_autofree char *remedy = NULL;
  WgWordList *words = NULL;

  if (setup->word_file == NULL)
    return wg_setup_open_words (setup, error);
  /* Nothing would write to a pipe that the list once came from, so opening that would hang. */
  if (g_file_test (setup->word_file, G_FILE_TEST_IS_REGULAR))
    words = wg_setup_open_words (setup, &problem);
  if (words != NULL)
    return words;

  words = wg_word_list_open (wg_setup_get_language (setup), wg_setup_get (setup, "words"), error);
  if (words == NULL)
    return NULL;
  name = wg_game_words_dup_own_name (setup);
  gone = tell_gone (name);
  remedy = tell_stand_in (words);
  wg_record_add_notice (record, problem != NULL ? problem->message : gone, remedy);
  /* A file may come back with its drive, but an imported list that was removed never does. */
  if (setup->list_name != NULL && problem == NULL)
    wg_setup_set_word_file (setup, NULL);
  return words;
}

WgWordList *
wg_game_words_reopen (WgRecord *record, GError **error)
{
  g_autoptr (WgWordList) words = add_house_words (reopen_list (record, error), record->setup);
  g_auto (GStrv) allowed = wg_record_list_allowed (record);

  if (words == NULL || allowed[0] == NULL)
    return g_steal_pointer (&words);
  return wg_word_list_allow (words, (const char *const *) allowed);
}

void
wg_game_words_write (const WgSetup *setup, WgEvent *options)
{
  g_autofree char *uri =
      setup->word_file != NULL ? g_filename_to_uri (setup->word_file, NULL, NULL) : NULL;

  wg_event_set (options, WORD_FILE, uri);
  wg_event_set (options, LIST_NAME, setup->list_name);
  for (int rule = 0; setup->house != NULL && rule < WG_HOUSE_NEITHER; rule++)
    {
      g_autofree char *words = wg_house_words_join (setup->house, rule);

      wg_event_set (options, house_keys[rule], words);
    }
}

gboolean
wg_game_words_read_list (WgSetup *setup, const WgEvent *options, GError **error)
{
  const char *uri = wg_event_get (options, WORD_FILE);
  g_autofree char *name = wg_text_excerpt (wg_event_get (options, LIST_NAME));
  g_autofree char *path = *uri != '\0' ? g_filename_from_uri (uri, NULL, error) : NULL;

  wg_setup_set_own_list (setup, path, path != NULL && *name != '\0' ? name : NULL);
  return path != NULL || *uri == '\0';
}

void
wg_game_words_read (WgRecord *record, const WgEvent *options)
{
  WgSetup *setup = record->setup;
  g_autoptr (WgHouseWords) house = wg_house_words_new (wg_setup_get_language (setup));
  g_autoptr (GError) problem = NULL;

  if (!wg_game_words_read_list (setup, options, &problem))
    wg_record_add_notice (record, problem->message, _ ("The default is used instead."));

  g_clear_error (&problem);
  wg_setup_want_house_words (setup, FALSE);
  for (int rule = 0; rule < WG_HOUSE_NEITHER && problem == NULL; rule++)
    wg_house_words_set (house, wg_event_get (options, house_keys[rule]), rule, &problem);
  if (problem != NULL)
    wg_record_add_notice (record, problem->message, _ ("The game goes on without house words."));
  else if (wg_house_words_count (house) > 0)
    setup->house = g_steal_pointer (&house);
}

gboolean
wg_game_words_owns_option (const char *key)
{
  return g_str_equal (key, WORD_FILE) || g_str_equal (key, LIST_NAME)
         || g_str_equal (key, house_keys[WG_HOUSE_ADDED])
         || g_str_equal (key, house_keys[WG_HOUSE_BANNED]);
}
