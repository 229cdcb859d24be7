/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-worker.h"

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Errand;

static gboolean
let_go (gpointer task)
{
  g_object_unref (task);
  return G_SOURCE_REMOVE;
}

void
wg_worker_perform (GTask *task, GTaskThreadFunc func)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  func (task, g_task_get_source_object (task), g_task_get_task_data (task),
        g_task_get_cancellable (task));
  g_source_set_priority (idle, g_task_get_priority (task));
  g_source_set_callback (idle, let_go, task, NULL);
  g_source_attach (idle, g_task_get_context (task));
}

static void
run_errand (GTask *carrier, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Errand *errand = task_data;

  wg_worker_perform (errand->task, errand->func);
  g_task_return_boolean (carrier, TRUE);
}

void
wg_worker_run (GTask *task, GTaskThreadFunc func)
{
  /* It lends GLib's pool of threads, and owns nothing that minds where it is freed. */
  g_autoptr (GTask) carrier = g_task_new (NULL, g_task_get_cancellable (task), NULL, NULL);
  Errand errand = { g_object_ref (task), func };

  g_task_set_task_data (carrier, g_memdup2 (&errand, sizeof errand), g_free);
  g_task_run_in_thread (carrier, run_errand);
}
