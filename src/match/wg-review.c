/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-review.h"

#include "wg-disk.h"
#include "wg-error.h"
#include "wg-games.h"
#include "wg-inquiry.h"
#include "wg-phrases.h"
#include "wg-review-summary.h"
#include "wg-worker.h"

#include <glib/gi18n.h>
#include <string.h>

struct _WgReview
{
  GObject parent_instance;

  const WgReviewer *reviewer;
  WgStudy *study;
  WgJudgement *turns;
  int n_turns;

  WgBookmark at;
  WgLesson lesson;
  GCancellable *cancellable; /* while the work goes on */
};

G_DEFINE_FINAL_TYPE (WgReview, wg_review, G_TYPE_OBJECT)

static guint changed_signal, judged_signal;

static gboolean
is_waiting (WgReview *self, int turn)
{
  return turn < self->n_turns && self->turns[turn].facts.can_be_judged
         && self->turns[turn].advice == NULL;
}

static const WgSetup *
get_setup (WgReview *self)
{
  return self->reviewer->get_setup (self->study);
}

static void
make_lesson (WgReview *self)
{
  WgLesson *lesson = &self->lesson;
  int turn = self->at.turn;

  g_clear_pointer (&lesson->scene, wg_scene_unref);
  *lesson = (WgLesson){ wg_scene_new (get_setup (self)) };
  self->at.advice = turn < self->n_turns ? self->turns[turn].advice : NULL;
  self->reviewer->fill_lesson (self->study, &self->at, lesson);

  if (turn == self->n_turns)
    wg_review_summarize (self->turns, self->n_turns, lesson->scene);
  else
    lesson->scene->headline =
        wg_scene_printf (lesson->scene, _ ("Turn %d of %d"), turn + 1, self->n_turns);
  if (is_waiting (self, turn))
    lesson->verdict = lesson->spoken_verdict = _ ("Looking for the best moves…");
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @study, which may be NULL. */
static WgReview *
adopt (const WgReviewer *reviewer, WgStudy *study)
{
  WgReview *self;

  if (study == NULL)
    return NULL;
  self = g_object_new (WG_TYPE_REVIEW, NULL);
  self->reviewer = reviewer;
  self->study = study;
  self->n_turns = reviewer->count_turns (study);
  self->turns = g_new (WgJudgement, self->n_turns);
  for (int turn = 0; turn < self->n_turns; turn++)
    self->turns[turn] = (WgJudgement){ reviewer->get_turn (study, turn), NULL, WG_NO_COST };
  self->at = (WgBookmark){ .move = WG_PLAYED_MOVE, .cursor = WG_MAX_CELLS / 2 };
  make_lesson (self);
  return self;
}

gboolean
wg_review_is_offered (WgMatch *match)
{
  return match != NULL && wg_match_get_setup (match)->game->reviewer != NULL
         && wg_match_get_status (match).phase == WG_PHASE_OVER;
}

WgReview *
wg_review_new (WgMatch *match, GError **error)
{
  WgSetup *setup = wg_match_get_setup (match);
  const WgReviewer *reviewer = setup->game->reviewer;

  if (wg_review_is_offered (match))
    return adopt (reviewer, reviewer->study_game (setup, wg_match_get_log (match),
                                                  wg_match_get_words (match), error));
  g_set_error_literal (error, WG_ERROR, WG_ERROR_INVALID,
                       _ ("Only a finished Crossword game can be reviewed."));
  return NULL;
}

static const WgReviewer *
find_reviewer (const char *path)
{
  for (const WgGame *const *game = wg_games; *game != NULL; game++)
    if ((*game)->reviewer != NULL && (*game)->reviewer->claims_record (path))
      return (*game)->reviewer;
  return NULL;
}

gboolean
wg_review_is_record (const char *path)
{
  return find_reviewer (path) != NULL;
}

typedef struct
{
  char *path;
  char *language;
  char *list;
  char *word_file;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_free (request->language);
  g_free (request->list);
  g_free (request->word_file);
  g_free (request);
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const WgWordsWanted wanted = { request->language, request->list, request->word_file };
  const WgReviewer *reviewer = find_reviewer (request->path);
  GError *error = NULL;
  WgReview *self = NULL;

  /* The file may have changed since it was claimed. */
  if (reviewer == NULL)
    g_set_error_literal (&error, WG_ERROR, WG_ERROR_INVALID, _ ("It is not a game record."));
  else
    self = adopt (reviewer, reviewer->study_record (request->path, &wanted, &error));
  if (self != NULL)
    g_task_return_pointer (task, self, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
wg_review_load (const char *path,
                const WgWordsWanted *wanted,
                GCancellable *cancellable,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request request = { g_strdup (path), g_strdup (wanted->language), g_strdup (wanted->list),
                      g_strdup (wanted->word_file) };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  wg_disk_run (task, load_in_thread);
}

WgReview *
wg_review_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

typedef struct
{
  int turn;
  int cost;
} Job;

/* It reads only the study, which never changes. */
static void
judge_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const WgReview *self = source_object;
  Job *job = data;

  g_task_return_pointer (
      task, self->reviewer->advise (self->study, job->turn, cancellable, &job->cost), g_free);
}

static void judge_next (WgReview *self);

static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgReview *self = WG_REVIEW (source);
  const Job *job = g_task_get_task_data (G_TASK (result));
  WgAdvice *advice = g_task_propagate_pointer (G_TASK (result), NULL);

  if (advice == NULL)
    return;
  self->turns[job->turn].advice = advice;
  self->turns[job->turn].cost = job->cost;
  judge_next (self);
  if (self->at.turn == job->turn)
    self->at.move = WG_PLAYED_MOVE;
  if (self->at.turn == job->turn || self->at.turn == self->n_turns)
    make_lesson (self);
  g_signal_emit (self, judged_signal, 0, job->turn);
}

/* One turn at a time, from the one on show round to the one before it. */
static void
judge_next (WgReview *self)
{
  for (int i = 0; i < self->n_turns; i++)
    {
      Job job = { (self->at.turn + i) % self->n_turns };
      g_autoptr (GTask) task = NULL;

      if (!is_waiting (self, job.turn))
        continue;
      task = g_task_new (self, self->cancellable, on_judged, NULL);
      g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
      wg_worker_run (task, judge_in_thread);
      return;
    }
}

void
wg_review_start (WgReview *self)
{
  g_return_if_fail (self->cancellable == NULL);

  self->cancellable = g_cancellable_new ();
  judge_next (self);
}

void
wg_review_stop (WgReview *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

double
wg_review_get_progress (WgReview *self)
{
  int n_waiting = 0;

  for (int turn = 0; turn < self->n_turns; turn++)
    n_waiting += is_waiting (self, turn);
  return n_waiting == 0 ? 1 : 1 - (double) n_waiting / self->n_turns;
}

int
wg_review_count_turns (WgReview *self)
{
  return self->n_turns;
}

int
wg_review_get_step (WgReview *self)
{
  return self->at.turn;
}

const WgLesson *
wg_review_get_lesson (WgReview *self)
{
  return &self->lesson;
}

gboolean
wg_review_go_to (WgReview *self, int step)
{
  if (step < 0 || step > self->n_turns)
    return FALSE;
  self->at.turn = step;
  self->at.move = WG_PLAYED_MOVE;
  make_lesson (self);
  return TRUE;
}

gboolean
wg_review_show_move (WgReview *self, int index)
{
  if (index < 0 || index >= self->lesson.n_moves)
    return FALSE;
  self->at.move = index;
  make_lesson (self);
  return TRUE;
}

void
wg_review_set_cursor (WgReview *self, int cell)
{
  self->at.cursor = cell;
  make_lesson (self);
}

int
wg_review_get_cost (WgReview *self, int turn)
{
  return turn < self->n_turns ? self->turns[turn].cost : WG_NO_COST;
}

static gboolean
is_coached (const WgSetup *setup, int seat)
{
  for (int other = 0; other < setup->n_seats; other++)
    if (setup->seats[other].bot == NULL)
      return setup->seats[seat].bot == NULL;
  return TRUE;
}

gboolean
wg_review_is_miss (WgReview *self, int turn)
{
  int cost = wg_review_get_cost (self, turn), n_bigger = 0;

  if (cost < WG_MISS_COST || !is_coached (get_setup (self), self->turns[turn].facts.seat))
    return FALSE;
  for (int other = 0; other < self->n_turns && n_bigger < WG_MISSES_MARKED; other++)
    n_bigger += self->turns[other].facts.seat == self->turns[turn].facts.seat
                && self->turns[other].cost + (other < turn) > cost;
  return n_bigger < WG_MISSES_MARKED;
}

int
wg_review_find_miss (WgReview *self, gboolean is_forward)
{
  int stride = is_forward ? 1 : -1;

  for (int turn = self->at.turn + stride; turn >= 0 && turn < self->n_turns; turn += stride)
    if (wg_review_is_miss (self, turn))
      return turn;
  return WG_NO_STEP;
}

char *
wg_review_tell_step (WgReview *self)
{
  const WgLesson *lesson = &self->lesson;
  const char *const parts[] = { lesson->deed, lesson->spoken_verdict, lesson->remarks };
  GString *text = g_string_new (NULL);

  wg_say (text, "%s.", lesson->scene->headline);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      wg_say (text, "%s", parts[i]);
  for (int seat = 0; self->at.turn == self->n_turns && seat < lesson->scene->n_players; seat++)
    {
      g_autoptr (GString) facts = g_string_new (lesson->scene->players[seat].reckoning);

      g_string_replace (facts, "\n", ". ", 0);
      wg_say (text, "%s: %s.", lesson->scene->players[seat].name, facts->str);
    }
  return g_strdelimit (g_string_free (text, FALSE), "\n", ' ');
}

static void
tell_scores (WgReview *self, GString *answer)
{
  const WgScene *scene = self->lesson.scene;
  int scores[WG_MAX_SEATS] = { 0 };
  g_autofree char *sentence = NULL;

  for (int seat = 0; seat < scene->n_players; seat++)
    scores[seat] = scene->players[seat].score;
  sentence = wg_phrase_scores (get_setup (self), scores);
  wg_say (answer, "%s", sentence);
  if (scene->note != NULL)
    wg_say (answer, "%s.", scene->note);
}

void
wg_review_ask (WgReview *self, const char *question, const WgVoice *voice)
{
  WgQuestion asked = { .cell = self->at.cursor, .text = "", self->lesson.scene, voice };
  GString *answer = g_string_new (NULL);

  if (wg_inquiry_find_kind (question, &asked.kind))
    self->reviewer->answer (self->study, &self->at, &asked, answer);
  else
    tell_scores (self, answer);
  self->lesson.answer =
      wg_scene_take (self->lesson.scene, g_strdelimit (g_string_free (answer, FALSE), "\n", ' '));
  g_signal_emit (self, changed_signal, 0);
}

char *
wg_review_format_position (WgReview *self)
{
  return self->reviewer->format_position (self->study, self->at.turn);
}

static void
wg_review_finalize (GObject *object)
{
  WgReview *self = WG_REVIEW (object);

  for (int turn = 0; turn < self->n_turns; turn++)
    g_free (self->turns[turn].advice);
  g_free (self->turns);
  g_clear_object (&self->cancellable);
  wg_scene_unref (self->lesson.scene);
  self->reviewer->study_free (self->study);
  G_OBJECT_CLASS (wg_review_parent_class)->finalize (object);
}

static void
wg_review_class_init (WgReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_review_finalize;
  changed_signal = g_signal_new ("changed", WG_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  judged_signal = g_signal_new ("judged", WG_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
wg_review_init (WgReview *self)
{
}
