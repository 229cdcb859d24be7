/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-selfplay.h"

typedef struct
{
  const WgSelfplay *match;
  WgDuelFunc play;

  /* The rest is under the lock. */
  GMutex lock;
  GCond has_news;
  int n_begun;
  WgDuelTally tally;
  GError *error;
} Run;

static void
add_duel (WgDuelTally *tally, const WgDuel *duel)
{
  const int *points = duel->points;

  tally->games++;
  tally->draws += points[0] == points[1];
  for (int bot = 0; bot < WG_DUEL_BOTS; bot++)
    {
      tally->wins[bot] += points[bot] > points[!bot];
      tally->points[bot] += points[bot];
      tally->squared_points[bot] += (gint64) points[bot] * points[bot];
      tally->longest_thought[bot] = MAX (tally->longest_thought[bot], duel->longest_thought[bot]);
    }
}

static gpointer
work (gpointer data)
{
  Run *run = data;

  g_mutex_lock (&run->lock);
  while (run->n_begun < run->match->games && run->error == NULL)
    {
      g_autoptr (GError) error = NULL;
      int game = run->n_begun++;
      WgDuel duel = { 0 };

      g_mutex_unlock (&run->lock);
      run->play (run->match, game, &duel, &error);
      g_mutex_lock (&run->lock);

      if (error == NULL)
        add_duel (&run->tally, &duel);
      else if (run->error == NULL)
        run->error = g_steal_pointer (&error);
      g_cond_signal (&run->has_news);
    }
  g_mutex_unlock (&run->lock);
  return NULL;
}

static void
report_until_done (Run *run)
{
  WgDuelTally reported = { 0 };

  while (reported.games < run->match->games)
    {
      gboolean has_failed;

      g_mutex_lock (&run->lock);
      while (run->tally.games == reported.games && run->error == NULL)
        g_cond_wait (&run->has_news, &run->lock);
      reported = run->tally;
      has_failed = run->error != NULL;
      g_mutex_unlock (&run->lock);

      if (has_failed)
        return;
      run->match->progress (&reported, run->match->user_data);
      /* Thousands of games may end each second. */
      if (reported.games < run->match->games)
        g_usleep (G_USEC_PER_SEC / 20);
    }
}

gboolean
wg_selfplay_run (const WgSelfplay *self, WgDuelFunc play, WgDuelTally *tally, GError **error)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Run run = { .match = self, .play = play };
  int n_threads = MAX (MIN (self->threads, self->games), 1);

  g_mutex_init (&run.lock);
  g_cond_init (&run.has_news);
  /* Fewer threads than were asked for will do, but not none. */
  for (int i = 0; i < n_threads; i++)
    {
      GThread *thread = g_thread_try_new ("selfplay", work, &run, i == 0 ? &run.error : NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  if (self->progress != NULL)
    report_until_done (&run);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_cond_clear (&run.has_news);
  g_mutex_clear (&run.lock);

  *tally = run.tally;
  if (run.error != NULL)
    g_propagate_error (error, run.error);
  return run.error == NULL;
}
