/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-statistics.h"

#include "wg-disk.h"
#include "wg-journal.h"

static WgJournal journal = { .name = "statistics", .format = 1 };

void
wg_statistics_add (const WgRecord *record, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  wg_journal_add (&journal, wg_result_list_entries (record, now), callback, user_data);
}

static void
result_free (gpointer result)
{
  wg_result_clear (result);
  g_free (result);
}

static void
career_free (gpointer data)
{
  WgCareer *career = data;

  g_ptr_array_unref (career->results);
  g_free (career);
}

static gboolean
read_result (const WgEvent *entry, gpointer user_data)
{
  WgStatistics *self = user_data;
  WgResult result;

  if (!wg_result_read (&result, entry, self->strings))
    return FALSE;
  g_ptr_array_add (self->results, g_memdup2 (&result, sizeof result));
  return TRUE;
}

static WgCareer *
find_career (WgStatistics *self, GHashTable *careers, const char *player)
{
  g_autofree char *key = wg_result_fold_name (player);
  WgCareer *career = g_hash_table_lookup (careers, key);

  if (career == NULL)
    {
      career = g_new (WgCareer, 1);
      *career = (WgCareer){ g_string_chunk_insert (self->strings, key),
                            wg_result_show_name (player), g_ptr_array_new () };
      g_hash_table_insert (careers, (gpointer) career->key, career);
      g_ptr_array_add (self->careers, career);
    }
  return career;
}

static void
reverse (GPtrArray *array)
{
  for (guint i = 0; i < array->len / 2; i++)
    {
      gpointer first = array->pdata[i];

      array->pdata[i] = array->pdata[array->len - 1 - i];
      array->pdata[array->len - 1 - i] = first;
    }
}

/* Latest first, since the latest result of a game, and spelling of a name, are those that stand. */
static void
sort_into_careers (WgStatistics *self)
{
  g_autoptr (GHashTable) careers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) counted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = self->results->len; i-- > 0;)
    {
      WgResult *result = self->results->pdata[i];
      WgCareer *career = find_career (self, careers, result->player);

      if (g_hash_table_add (counted, g_strjoin (" ", result->game_id, career->key, NULL)))
        {
          result->player = career->name;
          g_ptr_array_add (career->results, result);
        }
      else
        g_ptr_array_remove_index (self->results, i);
    }
  for (guint i = 0; i < self->careers->len; i++)
    reverse (((WgCareer *) self->careers->pdata[i])->results);
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  WgStatistics *self = g_atomic_rc_box_new0 (WgStatistics);

  self->results = g_ptr_array_new_with_free_func (result_free);
  self->careers = g_ptr_array_new_with_free_func (career_free);
  self->strings = g_string_chunk_new (4096);
  self->problem = wg_journal_read (&journal, read_result, self);
  sort_into_careers (self);
  g_task_return_pointer (task, self, (GDestroyNotify) wg_statistics_unref);
}

void
wg_statistics_load (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  wg_disk_run (task, load_in_thread);
}

WgStatistics *
wg_statistics_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

WgStatistics *
wg_statistics_ref (WgStatistics *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
free_parts (gpointer data)
{
  WgStatistics *self = data;

  g_ptr_array_unref (self->careers);
  g_ptr_array_unref (self->results);
  g_string_chunk_free (self->strings);
  g_free (self->problem);
}

void
wg_statistics_unref (WgStatistics *self)
{
  g_atomic_rc_box_release_full (self, free_parts);
}

static gboolean
belongs_to (const WgEvent *entry, gpointer wanted)
{
  g_autofree char *key = wg_result_fold_name (wg_event_get (entry, "player"));

  return wanted == NULL || g_str_equal (key, wanted);
}

static void
clear_in_thread (GTask *task, gpointer source_object, gpointer key, GCancellable *cancellable)
{
  GError *error = NULL;

  if (wg_journal_remove (&journal, belongs_to, key, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
wg_statistics_clear (const char *key, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (key), g_free);
  wg_disk_run (task, clear_in_thread);
}
