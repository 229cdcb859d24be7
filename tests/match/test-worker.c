/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-disk.h"
#include "wg-worker.h"

typedef void (*Runner) (GTask *task, GTaskThreadFunc func);

static GAsyncQueue *leave_to_go;
static GThread *freed_in;

/* It is still at work when all others have let go of the task. */
static void
linger (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  g_task_return_boolean (task, TRUE);
  g_async_queue_pop (leave_to_go);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer is_done)
{
  *(gboolean *) is_done = g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
on_freed (gpointer user_data, GObject *object)
{
  g_atomic_pointer_set (&freed_in, g_thread_self ());
  g_main_context_wakeup (NULL);
}

static void
assert_freed_at_home (Runner run)
{
  GObject *source = g_object_new (G_TYPE_OBJECT, NULL);
  gboolean is_done = FALSE;
  GTask *task = g_task_new (source, NULL, on_done, &is_done);

  freed_in = NULL;
  g_object_weak_ref (source, on_freed, NULL);
  g_object_unref (source);
  run (task, linger);
  g_object_unref (task);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);

  g_async_queue_push (leave_to_go, leave_to_go);
  while (g_atomic_pointer_get (&freed_in) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (freed_in == g_thread_self ());
}

static void
test_own_thread (void)
{
  assert_freed_at_home (wg_worker_run);
}

static void
test_disk_thread (void)
{
  assert_freed_at_home (wg_disk_run);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  leave_to_go = g_async_queue_new ();
  g_test_add_func ("/worker/own-thread-frees-nothing", test_own_thread);
  g_test_add_func ("/worker/disk-thread-frees-nothing", test_disk_thread);
  return g_test_run ();
}
