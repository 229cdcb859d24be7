/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-selfplay.h"

#include "wg-clash-bots.h"
#include "wg-clash-dealer.h"

typedef enum
{
  LUCK_OF_DEAL,
  LUCK_OF_PLAY,
} Luck;

typedef struct
{
  int points[WG_CLASH_SEATS]; /* by bot */
  GTimeSpan longest_thought[WG_CLASH_SEATS];
  GError *error;
} Outcome;

typedef struct
{
  const WgClashSelfplay *match;
  GMutex lock;
  int n_begun; /* under the lock */
  GAsyncQueue *outcomes;
} Run;

/* Each deal and each game has luck of its own, so it does not matter which thread plays it. */
static GRand *
new_rand (guint32 seed, Luck luck, int index)
{
  const guint32 parts[] = { seed, luck, index };

  return g_rand_new_with_seed_array (parts, G_N_ELEMENTS (parts));
}

static gboolean
play_game (const WgClashSelfplay *match, int game, Outcome *outcome, GError **error)
{
  g_autoptr (GRand) deal_rand = new_rand (match->seed, LUCK_OF_DEAL, game / 2);
  g_autoptr (GRand) play_rand = new_rand (match->seed, LUCK_OF_PLAY, game);
  g_auto (WgClashPosition) position = { 0 };
  int red_bot = game % 2;
  WgClashGrid grid;

  wg_clash_grid_init (&grid, match->size, match->golden);
  if (!wg_clash_deal (&grid, match->words, deal_rand, error))
    return FALSE;
  wg_clash_position_init (&position, &grid);

  while (!wg_clash_board_is_over (&position.board, &grid))
    {
      int bot = position.board.turn ^ red_bot;
      WgBotRequest request = { .level = match->levels[bot],
                               .millis = match->millis[bot],
                               .family = match->family,
                               .rand = play_rand };
      gint64 start = g_get_monotonic_time ();
      g_autofree char *move = wg_clash_choose (&position, match->words, &request);
      WgClashPath path;

      outcome->longest_thought[bot] =
          MAX (outcome->longest_thought[bot], g_get_monotonic_time () - start);
      if (!wg_clash_path_parse (&path, move, grid.size, error)
          || !wg_clash_position_judge (&position, match->words, &path, error))
        return FALSE;
      wg_clash_position_play (&position, &path);
    }
  for (int seat = 0; seat < WG_CLASH_SEATS; seat++)
    outcome->points[seat ^ red_bot] = wg_clash_grid_score (&grid, position.board.owned[seat]);
  return TRUE;
}

/* Returns -1 when no game is left. */
static int
begin_game (Run *run)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);

  return run->n_begun < run->match->games ? run->n_begun++ : -1;
}

static gpointer
work (gpointer data)
{
  Run *run = data;
  int game;

  while ((game = begin_game (run)) >= 0)
    {
      Outcome *outcome = g_new0 (Outcome, 1);

      play_game (run->match, game, outcome, &outcome->error);
      g_async_queue_push (run->outcomes, outcome);
    }
  return NULL;
}

static void
free_outcome (Outcome *outcome)
{
  g_clear_error (&outcome->error);
  g_free (outcome);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outcome, free_outcome)

static gboolean
tally_outcomes (Run *run, WgClashTally *tally, GError **error)
{
  while (tally->games < run->match->games)
    {
      g_autoptr (Outcome) outcome = g_async_queue_pop (run->outcomes);
      const int *points = outcome->points;

      if (outcome->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&outcome->error));
          return FALSE;
        }
      tally->games++;
      tally->draws += points[0] == points[1];
      for (int bot = 0; bot < WG_CLASH_SEATS; bot++)
        {
          tally->wins[bot] += points[bot] > points[!bot];
          tally->points[bot] += points[bot];
          tally->longest_thought[bot] =
              MAX (tally->longest_thought[bot], outcome->longest_thought[bot]);
        }
      if (run->match->progress != NULL)
        run->match->progress (tally, run->match->user_data);
    }
  return TRUE;
}

gboolean
wg_clash_selfplay_run (const WgClashSelfplay *self, WgClashTally *tally, GError **error)
{
  g_autoptr (GAsyncQueue) outcomes = g_async_queue_new_full ((GDestroyNotify) free_outcome);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Run run = { .match = self, .outcomes = outcomes };
  int n_threads = MAX (MIN (self->threads, self->games), 1);
  gboolean is_done;

  *tally = (WgClashTally){ 0 };
  g_mutex_init (&run.lock);
  /* Fewer threads than were asked for will do, but not none. */
  for (int i = 0; i < n_threads; i++)
    {
      GThread *thread = g_thread_try_new ("selfplay", work, &run, i == 0 ? error : NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  is_done = threads->len > 0 && tally_outcomes (&run, tally, error);

  g_mutex_lock (&run.lock);
  run.n_begun = self->games;
  g_mutex_unlock (&run.lock);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&run.lock);
  return is_done;
}
