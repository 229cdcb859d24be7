/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-disk.h"

#include "wg-claim.h"
#include "wg-durable.h"
#include "wg-worker.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A durable write is mostly waiting, and a file system commits those that overlap together. */
#define N_LANES 64
#define NO_LANE (-1)

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
  int lane;
} Job;

typedef struct
{
  char *path;
  GBytes *contents;
} Write;

static GMutex mutex;
static GThreadPool *pool;

/* Only the disk thread gives these work. A file always takes the same lane. */
static GThreadPool *lanes[N_LANES];
static GMutex lanes_mutex;
static GCond lanes_emptied;
static int n_in_lanes;

static void
run_job (Job *job)
{
  wg_worker_perform (job->task, job->func);
  g_free (job);
}

static void
count_in_lanes (int change)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lanes_mutex);

  n_in_lanes += change;
  if (n_in_lanes == 0)
    g_cond_broadcast (&lanes_emptied);
}

static void
wait_for_lanes (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lanes_mutex);

  while (n_in_lanes > 0)
    g_cond_wait (&lanes_emptied, &lanes_mutex);
}

static void
run_in_lane (gpointer job, gpointer user_data)
{
  run_job (job);
  count_in_lanes (-1);
}

static void
dispatch (gpointer data, gpointer user_data)
{
  Job *job = data;

  if (job->lane == NO_LANE)
    {
      wait_for_lanes ();
      run_job (job);
      return;
    }
  if (lanes[job->lane] == NULL)
    lanes[job->lane] = g_thread_pool_new (run_in_lane, NULL, 1, FALSE, NULL);
  count_in_lanes (1);
  g_thread_pool_push (lanes[job->lane], job, NULL);
}

static void
queue (GTask *task, GTaskThreadFunc func, int lane)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  Job job = { g_object_ref (task), func, lane };

  if (pool == NULL)
    pool = g_thread_pool_new (dispatch, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, g_memdup2 (&job, sizeof job), NULL);
}

void
wg_disk_run (GTask *task, GTaskThreadFunc func)
{
  queue (task, func, NO_LANE);
}

void
wg_disk_flush (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (pool != NULL)
    g_thread_pool_free (g_steal_pointer (&pool), FALSE, TRUE);
  wait_for_lanes ();
}

static void
write_free (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_bytes_unref (write->contents);
  g_free (write);
}

static char *
explain (int problem, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_name (folder);

  if (problem == EACCES || problem == EROFS)
    return g_strdup_printf (_ ("The folder “%s” is read-only."), name);
  if (problem == ENOSPC || problem == EDQUOT)
    return g_strdup (_ ("The disk is full."));
  if (problem == ENOENT || problem == ENOTDIR)
    return g_strdup_printf (_ ("The folder “%s” cannot be made."), name);
  return g_strconcat (g_strerror (problem), ".", NULL);
}

gboolean
wg_disk_write_now (const char *path, GBytes *bytes, GError **error)
{
  /* Replace what a link points to, not the link. */
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *message = NULL;
  int problem;

  /* A rename would replace even a read-only file, or a device. */
  if (target != NULL
      && (!g_file_test (target, G_FILE_TEST_IS_REGULAR) || g_access (target, W_OK) != 0))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _ ("The file is read-only."));
      return FALSE;
    }
  if (!wg_claim_check (path, error))
    return FALSE;

  problem = wg_durable_replace (target != NULL ? target : path, bytes);
  if (problem == 0)
    return TRUE;
  message = explain (problem, path);
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (problem), message);
  return FALSE;
}

static void
write_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Write *write = task_data;
  GError *error = NULL;

  if (wg_disk_write_now (write->path, write->contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
queue_write (const char *path,
             GBytes *contents,
             gpointer source_object,
             GAsyncReadyCallback callback,
             int lane)
{
  g_autoptr (GTask) task = g_task_new (source_object, NULL, callback, NULL);
  Write write = { g_strdup (path), g_bytes_ref (contents) };

  g_task_set_task_data (task, g_memdup2 (&write, sizeof write), write_free);
  queue (task, write_in_thread, lane);
}

void
wg_disk_write (const char *path,
               GBytes *contents,
               gpointer source_object,
               GAsyncReadyCallback callback)
{
  queue_write (path, contents, source_object, callback, NO_LANE);
}

void
wg_disk_write_abreast (const char *path,
                       GBytes *contents,
                       gpointer source_object,
                       GAsyncReadyCallback callback)
{
  queue_write (path, contents, source_object, callback, (int) (g_str_hash (path) % N_LANES));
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
