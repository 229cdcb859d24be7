/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-playout.h"

#include "wg-deal.h"
#include "wg-worker.h"

/* Enough for the levels to keep their order; see docs/bots.md. */
#define MILLIS_PER_MOVE 50

static char *
choose_move (const WgRecord *record, const WgReferee *referee, int seat)
{
  const WgGame *game = record->setup->game;
  WgBotRequest request = { .level = record->setup->seats[seat].bot,
                           .millis = MILLIS_PER_MOVE,
                           .family = TRUE,
                           .rand = referee->rand };
  WgView *view = game->rules->view_new (record->state, seat);
  char *move = game->choose (view, referee->words, &request);

  game->rules->view_free (view);
  return move;
}

static gboolean
play_on (WgRecord *record, const WgReferee *referee, GError **error)
{
  int seat = wg_record_get_status (record).turn;
  g_autofree char *move =
      seat != WG_NO_SEAT ? choose_move (record, referee, seat) : g_strdup ("next");
  g_autoptr (GPtrArray) events = wg_event_array_new ();

  return record->setup->game->rules->judge (record->state, referee, seat, move, events, error)
         && wg_record_append (record, events, error);
}

static WgRecord *
play (WgSetup *setup, GCancellable *cancellable, GError **error)
{
  g_autoptr (WgWordList) words = wg_setup_open_words (setup, error);
  g_autoptr (GRand) rand = g_rand_new ();
  const WgReferee referee = { words, rand };
  g_autoptr (WgRecord) record =
      words != NULL ? wg_deal_begin (&(WgDeal){ setup }, &referee, error) : NULL;

  while (record != NULL && wg_record_get_status (record).phase != WG_PHASE_OVER)
    if (g_cancellable_set_error_if_cancelled (cancellable, error)
        || !play_on (record, &referee, error))
      return NULL;
  return g_steal_pointer (&record);
}

static void
play_in_thread (GTask *task, gpointer source_object, gpointer setup, GCancellable *cancellable)
{
  GError *error = NULL;
  WgRecord *record = play (setup, cancellable, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) wg_record_free);
  else
    g_task_return_error (task, error);
}

void
wg_playout_run (WgSetup *setup,
                GCancellable *cancellable,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, wg_setup_ref (setup), (GDestroyNotify) wg_setup_unref);
  wg_worker_run (task, play_in_thread);
}

WgRecord *
wg_playout_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
