/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-bot-runner.h"

#include "wg-worker.h"

#include <string.h>

/* The finished word, and the rival's before it, stay in sight for this many steps. */
#define RESTING_STEPS 3
/* A move that is not traced comes all at once, so the one before it rests for longer. */
#define UNTRACED_RESTING_STEPS 5

struct _WgBotRunner
{
  GObject parent_instance;

  const WgGame *game;
  WgWordList *words;
  GCancellable *cancellable; /* set during a run */
  int pace;
  gint64 started_at;
  char *move;
  gsize n_traced;
  guint timer;
};

G_DEFINE_FINAL_TYPE (WgBotRunner, wg_bot_runner, G_TYPE_OBJECT)

enum
{
  TRACED,
  CHOSE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The thread owns all of this, so it needs no lock. */
typedef struct
{
  const WgGame *game;
  WgView *view;
  WgWordList *words;
  WgBotRequest request;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  search->game->rules->view_free (search->view);
  wg_word_list_unref (search->words);
  g_rand_free (search->request.rand);
  g_free (search);
}

static void
search_in_thread (GTask *task,
                  gpointer source_object,
                  gpointer task_data,
                  GCancellable *cancellable)
{
  const Search *search = task_data;

  g_task_return_pointer (task, search->game->choose (search->view, search->words, &search->request),
                         g_free);
}

static gboolean
finish (gpointer user_data)
{
  WgBotRunner *self = user_data;
  g_autofree char *move = g_steal_pointer (&self->move);

  self->timer = 0;
  g_clear_object (&self->cancellable);
  g_signal_emit (self, signals[CHOSE], 0, move);
  return G_SOURCE_REMOVE;
}

static gboolean
trace_step (gpointer user_data)
{
  WgBotRunner *self = user_data;
  g_autofree char *so_far = NULL;

  self->n_traced += 1 + strcspn (self->move + self->n_traced + 1, " ");
  so_far = g_strndup (self->move, self->n_traced);
  if (self->move[self->n_traced] == '\0')
    self->timer = g_timeout_add (self->pace * (RESTING_STEPS - 1), finish, self);
  else
    self->timer = g_timeout_add (self->pace, trace_step, self);
  g_signal_emit (self, signals[TRACED], 0, so_far);
  return G_SOURCE_REMOVE;
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  char *move = g_task_propagate_pointer (G_TASK (result), NULL);
  WgBotRunner *self = user_data;
  gboolean traces;
  gint64 rest;

  /* Cancelled: the runner may be gone. */
  if (move == NULL)
    return;

  self->move = move;
  self->n_traced = 0;
  traces = self->pace > 0 && self->game->has_public_drafts;
  rest = (gint64) self->pace * (traces ? RESTING_STEPS : UNTRACED_RESTING_STEPS)
         - (g_get_monotonic_time () - self->started_at) / 1000;
  self->timer = g_timeout_add (MAX (rest, 0), traces ? trace_step : finish, self);
}

void
wg_bot_runner_start (WgBotRunner *self,
                     WgView *view,
                     const char *level,
                     gboolean family,
                     guint32 seed,
                     int pace)
{
  Search *search = g_new (Search, 1);
  g_autoptr (GTask) task = NULL;

  wg_bot_runner_cancel (self);
  self->cancellable = g_cancellable_new ();
  self->pace = pace;
  self->started_at = g_get_monotonic_time ();

  *search = (Search){ self->game,
                      view,
                      wg_word_list_ref (self->words),
                      { .level = level,
                        .family = family,
                        .rand = g_rand_new_with_seed (seed),
                        .cancellable = self->cancellable } };
  task = g_task_new (NULL, self->cancellable, on_searched, self);
  g_task_set_task_data (task, search, search_free);
  wg_worker_run (task, search_in_thread);
}

void
wg_bot_runner_cancel (WgBotRunner *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->move, g_free);
}

gboolean
wg_bot_runner_is_running (WgBotRunner *self)
{
  return self->cancellable != NULL;
}

static void
wg_bot_runner_finalize (GObject *object)
{
  WgBotRunner *self = WG_BOT_RUNNER (object);

  wg_bot_runner_cancel (self);
  wg_word_list_unref (self->words);
  G_OBJECT_CLASS (wg_bot_runner_parent_class)->finalize (object);
}

static void
wg_bot_runner_class_init (WgBotRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_bot_runner_finalize;

  signals[TRACED] = g_signal_new ("traced", WG_TYPE_BOT_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[CHOSE] = g_signal_new ("chose", WG_TYPE_BOT_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
wg_bot_runner_init (WgBotRunner *self)
{
}

WgBotRunner *
wg_bot_runner_new (const WgGame *game, WgWordList *words)
{
  WgBotRunner *self = g_object_new (WG_TYPE_BOT_RUNNER, NULL);

  self->game = game;
  self->words = wg_word_list_ref (words);
  return self;
}
