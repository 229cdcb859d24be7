/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crew.h"

void
wg_crew_run (int n_threads, GThreadFunc work, gpointer data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  GThread *thread;

  if (n_threads == 0)
    n_threads = (int) g_get_num_processors ();
  while ((int) threads->len < n_threads - 1
         && (thread = g_thread_try_new ("crew", work, data, NULL)) != NULL)
    g_ptr_array_add (threads, thread);
  work (data);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
