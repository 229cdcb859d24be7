/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crew.h"

/* The threads of all crews. Atomic. */
static int n_at_work;

/* Counts the caller and its helpers in, and returns how many they are together. */
static int
enlist (int n_wanted)
{
  int n_cores = (int) g_get_num_processors (), before, count;

  do
    {
      before = g_atomic_int_get (&n_at_work);
      count = n_wanted > 0 ? n_wanted : MAX (n_cores - before, 1);
    }
  while (!g_atomic_int_compare_and_exchange (&n_at_work, before, before + count));
  return count;
}

void
wg_crew_run (int n_threads, GThreadFunc work, gpointer data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  int count = enlist (n_threads);
  GThread *thread;

  while ((int) threads->len < count - 1
         && (thread = g_thread_try_new ("crew", work, data, NULL)) != NULL)
    g_ptr_array_add (threads, thread);
  work (data);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_atomic_int_add (&n_at_work, -count);
}
