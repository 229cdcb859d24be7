/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-checker.h"

#include "wg-error.h"
#include "wg-house-file.h"
#include "wg-own-lists.h"
#include "wg-worker.h"

#include <glib/gi18n.h>

typedef struct
{
  const WgLanguage *language;
  WgDefinition *definition;
  WgWordList *game_words; /* may be NULL */
  gboolean has_own_lists;
} Job;

const char *
wg_checker_get_objection (WgMatch *match)
{
  const WgSetup *setup = match != NULL ? wg_match_get_setup (match) : NULL;
  int n_people = 0;

  if (setup == NULL || wg_setup_is_on (setup, "checker")
      || wg_match_get_status (match).phase != WG_PHASE_PLAYING)
    return NULL;
  for (int seat = 0; seat < setup->n_seats; seat++)
    n_people += setup->seats[seat].bot == NULL;
  return n_people > 1
             ? _ ("The word checker is off in this game. Only played words can be looked up.")
             : NULL;
}

static void
clear_verdict (gpointer data)
{
  g_free (((WgVerdict *) data)->list);
}

static void
clear_group (gpointer data)
{
  g_free (((WgWordGroup *) data)->title);
  g_strfreev (((WgWordGroup *) data)->words);
}

void
wg_word_check_free (WgWordCheck *self)
{
  g_clear_pointer (&self->definition, wg_definition_unref);
  g_array_unref (self->verdicts);
  g_array_unref (self->two_letter_words);
  g_free (self->summary);
  g_free (self);
}

static void
add_verdict (WgWordCheck *self, const char *name, const WgWordList *words)
{
  if (self->definition != NULL)
    g_array_append_vals (
        self->verdicts,
        &(WgVerdict){ g_strdup (name), wg_word_list_contains (words, self->definition->word) }, 1);
}

/* Those that @smaller, which may be NULL, lacks. They only matter in Crossword. */
static void
add_two_letter_words (WgWordCheck *self,
                      const char *name,
                      const WgWordList *words,
                      const WgWordList *smaller)
{
  int size = words->language->tile_set != NULL ? wg_alphabet_get_size (words->alphabet) : 0;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) found = NULL;
  WgWordGroup group;

  for (int pair = 0; pair < size * size; pair++)
    {
      g_autofree char *word =
          wg_alphabet_join (words->alphabet, (WgLetter[]){ pair / size, pair % size }, 2);

      if (wg_word_list_contains (words, word)
          && (smaller == NULL || !wg_word_list_contains (smaller, word)))
        g_strv_builder_add (builder, word);
    }
  found = g_strv_builder_end (builder);
  if (found[0] == NULL)
    return;
  /* Translators: heads the two-letter words that a list has beyond the smaller lists. */
  group.title = smaller != NULL ? g_strdup_printf (_ ("%s adds"), name) : g_strdup (name);
  group.words = g_steal_pointer (&found);
  g_array_append_val (self->two_letter_words, group);
}

static void
ask_built_in_lists (WgWordCheck *self, const WgLanguage *language)
{
  g_autoptr (WgWordList) smaller = NULL;

  for (int i = 0; i < WG_N_BUILT_IN_LISTS; i++)
    {
      WgWordList *words = wg_word_list_open (language, wg_word_list_get_built_in_id (i), NULL);

      if (words == NULL)
        continue;
      add_verdict (self, wg_word_list_get_name (words), words);
      add_two_letter_words (self, wg_word_list_get_name (words), words, smaller);
      g_clear_pointer (&smaller, wg_word_list_unref);
      smaller = words;
    }
}

/* Its words never change, so it stays open for the next letter that is typed. */
static const WgWordList *
open_own_list (const WgOwnList *list)
{
  static GHashTable *opened;
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  WgWordList *words;

  if (opened == NULL)
    opened = g_hash_table_new (g_str_hash, g_str_equal);
  words = g_hash_table_lookup (opened, list->path);
  if (words == NULL && (words = wg_own_list_open (list, NULL)) != NULL)
    g_hash_table_insert (opened, g_strdup (list->path), words);
  return words;
}

static void
ask_own_lists (WgWordCheck *self, const WgLanguage *language)
{
  g_autoptr (GPtrArray) lists = wg_own_lists_read ();

  for (guint i = 0; i < lists->len; i++)
    {
      const WgOwnList *list = lists->pdata[i];
      const WgWordList *words = list->language == language ? open_own_list (list) : NULL;

      if (words == NULL)
        continue;
      add_verdict (self, list->name, words);
      add_two_letter_words (self, list->name, words, NULL);
    }
}

static void
tell_house_rule (const WgDefinition *definition, GString *text)
{
  g_autoptr (WgHouseWords) house = wg_house_file_read (definition->language, NULL);

  for (int rule = 0; rule < WG_HOUSE_NEITHER && house != NULL; rule++)
    if (g_ptr_array_find_with_equal_func (house->words[rule], definition->word, g_str_equal, NULL))
      wg_say (text, "%s",
              rule == WG_HOUSE_ADDED ? _ ("Your house words add it.")
                                     : _ ("Your house words ban it."));
}

static char *
sum_up (const WgWordCheck *self, const Job *job)
{
  g_autoptr (GString) holders = g_string_new (NULL);
  const char *word = self->definition->word;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->verdicts->len; i++)
    if (g_array_index (self->verdicts, WgVerdict, i).holds)
      wg_list (holders, "%s", g_array_index (self->verdicts, WgVerdict, i).list);
  if (holders->len > 0)
    /* Translators: a word, and the names of word lists. */
    wg_say (text, _ ("%s is in: %s."), word, holders->str);
  else
    wg_say (text, _ ("%s is in no word list."), word);
  if (job->has_own_lists)
    tell_house_rule (self->definition, text);
  if (job->game_words != NULL)
    wg_say (text, "%s",
            wg_word_list_contains (job->game_words, word) ? _ ("It counts in this game.")
                                                          : _ ("It does not count in this game."));
  return g_string_free (text, FALSE);
}

static void
run (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Job *job = task_data;
  WgWordCheck *self;

  if (g_task_return_error_if_cancelled (task))
    return;
  self = g_new0 (WgWordCheck, 1);
  self->verdicts = g_array_new (FALSE, FALSE, sizeof (WgVerdict));
  self->two_letter_words = g_array_new (FALSE, FALSE, sizeof (WgWordGroup));
  g_array_set_clear_func (self->verdicts, clear_verdict);
  g_array_set_clear_func (self->two_letter_words, clear_group);
  if (*job->definition->word != '\0')
    self->definition = wg_definition_ref (job->definition);
  ask_built_in_lists (self, job->language);
  if (job->has_own_lists)
    ask_own_lists (self, job->language);
  if (self->definition != NULL)
    self->summary = sum_up (self, job);
  g_task_return_pointer (task, self, (GDestroyNotify) wg_word_check_free);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  wg_definition_unref (job->definition);
  g_clear_pointer (&job->game_words, wg_word_list_unref);
  g_free (job);
}

void
wg_checker_check (const WgCheckRequest *request,
                  gpointer source_object,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source_object, cancellable, callback, user_data);
  const char *objection = wg_checker_get_objection (request->match);
  Job *job;

  if (objection != NULL)
    {
      g_task_return_new_error (task, WG_REFUSAL, WG_REFUSAL_NOT_OFFERED, "%s", objection);
      return;
    }
  job = g_new0 (Job, 1);
  job->language = request->language;
  job->definition = wg_definition_look_up (request->language, request->text);
  job->has_own_lists = request->has_own_lists;
  if (request->match != NULL && wg_match_get_words (request->match)->language == request->language)
    job->game_words = wg_word_list_ref (wg_match_get_words (request->match));
  g_task_set_task_data (task, job, job_free);
  wg_worker_run (task, run);
}

WgWordCheck *
wg_checker_check_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
