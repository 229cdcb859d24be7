/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-selfplay.h"

#include "wg-crew.h"

typedef struct
{
  const WgSelfplay *match;
  WgDuelFunc play;

  /* The rest is under the lock. */
  GMutex lock;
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
        {
          add_duel (&run->tally, &duel);
          if (run->match->progress != NULL)
            run->match->progress (&run->tally, run->match->user_data);
        }
      else if (run->error == NULL)
        run->error = g_steal_pointer (&error);
    }
  g_mutex_unlock (&run->lock);
  return NULL;
}

gboolean
wg_selfplay_run (const WgSelfplay *self, WgDuelFunc play, WgDuelTally *tally, GError **error)
{
  Run run = { .match = self, .play = play };

  g_mutex_init (&run.lock);
  wg_crew_run (MAX (MIN (self->threads, self->games), 1), work, &run);
  g_mutex_clear (&run.lock);

  *tally = run.tally;
  if (run.error != NULL)
    g_propagate_error (error, run.error);
  return run.error == NULL;
}
