/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-disk.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Job;

typedef struct
{
  char *path;
  GBytes *contents;
} Write;

static GMutex mutex;
static GThreadPool *pool;

static void
run_job (gpointer data, gpointer user_data)
{
  g_autofree Job *job = data;

  job->func (job->task, g_task_get_source_object (job->task), g_task_get_task_data (job->task),
             g_task_get_cancellable (job->task));
  g_object_unref (job->task);
}

void
wg_disk_run (GTask *task, GTaskThreadFunc func)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  Job job = { g_object_ref (task), func };

  if (pool == NULL)
    pool = g_thread_pool_new (run_job, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, g_memdup2 (&job, sizeof job), NULL);
}

void
wg_disk_flush (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (pool != NULL)
    g_thread_pool_free (g_steal_pointer (&pool), FALSE, TRUE);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_bytes_unref (write->contents);
  g_free (write);
}

/* GLib's message names a temporary file, which means nothing to a player. */
static GError *
explain (GError *error, const char *folder)
{
  g_autofree char *name = g_filename_display_name (folder);
  char *message;

  if (error->code == G_FILE_ERROR_ACCES || error->code == G_FILE_ERROR_ROFS)
    message = g_strdup_printf (_ ("The folder “%s” is read-only."), name);
  else if (error->code == G_FILE_ERROR_NOSPC)
    message = g_strdup (_ ("The disk is full."));
  else if (error->code == G_FILE_ERROR_NOENT || error->code == G_FILE_ERROR_NOTDIR)
    message = g_strdup_printf (_ ("The folder “%s” cannot be made."), name);
  else
    return error;

  g_free (error->message);
  error->message = message;
  return error;
}

static void
write_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Write *write = task_data;
  /* Replace what a link points to, not the link. */
  g_autofree char *target = realpath (write->path, NULL);
  g_autofree char *folder = g_path_get_dirname (write->path);
  GError *error = NULL;
  gsize size = 0;
  const char *contents = g_bytes_get_data (write->contents, &size);

  /* A rename would replace even a read-only file, or a device. */
  if (target != NULL
      && (!g_file_test (target, G_FILE_TEST_IS_REGULAR) || g_access (target, W_OK) != 0))
    {
      g_task_return_new_error (task, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                               _ ("The file is read-only."));
      return;
    }

  g_mkdir_with_parents (folder, 0700);
  if (g_file_set_contents_full (target != NULL ? target : write->path, contents, (gssize) size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600,
                                &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, explain (error, folder));
}

void
wg_disk_write (const char *path,
               GBytes *contents,
               gpointer source_object,
               GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source_object, NULL, callback, NULL);
  Write write = { g_strdup (path), g_bytes_ref (contents) };

  g_task_set_task_data (task, g_memdup2 (&write, sizeof write), write_free);
  wg_disk_run (task, write_in_thread);
}

gboolean
wg_disk_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
delete_in_thread (GTask *task, gpointer source_object, gpointer path, GCancellable *cancellable)
{
  g_task_return_boolean (task, g_unlink (path) == 0);
}

void
wg_disk_delete (const char *path)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  wg_disk_run (task, delete_in_thread);
}
