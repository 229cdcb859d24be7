/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-match.h"

#include "wg-bot-runner.h"
#include "wg-claim.h"
#include "wg-disk.h"
#include "wg-error.h"
#include "wg-game-words.h"
#include "wg-luck.h"
#include "wg-paths.h"
#include "wg-saver.h"
#include "wg-stopwatch.h"

#include <glib/gi18n.h>

/* In milliseconds. */
#define BOT_PACE 260
#define HINT_SHOWN_FOR 2000

/* Far below what a saved game may hold, so that each one opens again. */
#define MAX_EVENTS 2000

struct _WgMatch
{
  GObject parent_instance;

  WgRecord *record;
  WgWordList *words;
  GRand *rand;
  WgMatchFlags flags;
  gboolean is_started;
  gboolean is_paused;
  gboolean is_loaded;
  WgStatus announced;
  guint away;

  WgStopwatch clock;
  WgFuse *fuse;
  WgBotRunner *bots;
  guint32 bot_seed;
  int hint_seat; /* whom the bots think for, if not for themselves */
  char *hint;    /* accepted, and to be shown once announced */
  guint hint_timer;
  WgAppeal *appeal;
  GStrv allowed; /* for the move that is still to be announced */

  char *path;
  WgClaim *claim; /* on its file; for the disk thread, once it is started */
  WgSaver *saver; /* awaited while "changed" waits for the disk */
};

G_DEFINE_FINAL_TYPE (WgMatch, wg_match, G_TYPE_OBJECT)

enum
{
  CHANGED,
  SHOWN,
  HINTED,
  DECIDED,
  APPEALED,
  ALLOWED,
  ROUND_FINISHED,
  AWAY_CHANGED,
  SAVE_PROBLEM_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Seeded by the revision, so that pauses and hints do not change what a bot plays. */
static void
think (WgMatch *self, int seat, const char *level, int pace)
{
  wg_bot_runner_start (self->bots, wg_match_new_view (self, seat), level,
                       (self->flags & WG_MATCH_FAMILY) != 0,
                       self->bot_seed + wg_match_get_revision (self), pace);
}

/* Runs or stops the clock, the fuse and the bots, as the state of play demands. */
static void
drive (WgMatch *self)
{
  WgStatus status = wg_match_get_status (self);
  gboolean is_live = self->is_started && !self->is_paused && status.phase == WG_PHASE_PLAYING;
  gboolean is_open = is_live && !wg_match_is_saving (self) && self->appeal == NULL;
  const WgSetup *setup = self->record->setup;

  wg_stopwatch_set_running (&self->clock, is_live);
  wg_fuse_set_burning (self->fuse, is_open && !(self->flags & WG_MATCH_NO_FUSE));
  wg_bot_runner_cancel (self->bots);
  g_clear_handle_id (&self->hint_timer, g_source_remove);
  self->hint_seat = WG_NO_SEAT;
  if (is_open && setup->seats[status.turn].bot != NULL)
    think (self, status.turn,
           wg_choice_find (setup->game->bot_levels, setup->seats[status.turn].bot)->value,
           self->flags & WG_MATCH_PACED ? BOT_PACE : 0);
}

static gboolean
hide_hint (gpointer user_data)
{
  WgMatch *self = user_data;

  self->hint_timer = 0;
  g_signal_emit (self, signals[SHOWN], 0, "");
  return G_SOURCE_REMOVE;
}

static void
announce (WgMatch *self)
{
  g_autoptr (WgMatch) alive = g_object_ref (self);
  g_autofree char *hint = g_steal_pointer (&self->hint);
  g_auto (GStrv) allowed = g_steal_pointer (&self->allowed);
  WgPhase before = self->announced.phase;

  self->announced = wg_match_get_status (alive);
  drive (self);
  if (allowed != NULL)
    g_signal_emit (self, signals[ALLOWED], 0, allowed);
  if (before == WG_PHASE_PLAYING && self->announced.phase != WG_PHASE_PLAYING)
    g_signal_emit (self, signals[ROUND_FINISHED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
  if (hint != NULL && self->is_started)
    {
      self->hint_timer = g_timeout_add (HINT_SHOWN_FOR, hide_hint, self);
      g_signal_emit (self, signals[SHOWN], 0, hint);
    }
}

static void
on_save_problem_changed (WgMatch *self)
{
  g_signal_emit (self, signals[SAVE_PROBLEM_CHANGED], 0);
}

static void
save (WgMatch *self)
{
  g_autoptr (GBytes) xml = NULL;

  if (self->path == NULL)
    return;
  self->record->elapsed = wg_match_get_elapsed (self);
  self->record->fuse_burnt = wg_fuse_get_burnt (self->fuse);
  xml = wg_record_to_xml (self->record);
  wg_saver_write (self->saver, self->path, xml);
}

/* Announces a change once it is on disk. */
static void
commit (WgMatch *self)
{
  if (self->path == NULL)
    {
      announce (self);
      return;
    }
  save (self);
  wg_saver_await (self->saver);
  drive (self);
}

/* Bots and fuses bring a game to its end by themselves. */
static gboolean
is_past_limit (WgMatch *self, int seat, const char *move)
{
  static const char *const endings[] = { "resign", "end", "time-out", NULL };

  return self->record->log->len >= MAX_EVENTS && !g_strv_contains (endings, move)
         && (seat == WG_NO_SEAT || self->record->setup->seats[seat].bot == NULL);
}

/* @allowed may be NULL. Those words count from this move on, if it is accepted. */
static gboolean
submit (WgMatch *self, int seat, const char *move, GStrv allowed, GError **error)
{
  g_autoptr (GPtrArray) events = wg_event_array_new ();
  g_autoptr (WgWordList) words =
      allowed != NULL ? wg_word_list_allow (self->words, (const char *const *) allowed)
                      : wg_word_list_ref (self->words);
  WgStatus status = wg_match_get_status (self);
  g_autoptr (GRand) daily_rand = self->record->daily != WG_NO_DAY
                                     ? wg_luck_new_daily (self->record->daily, status.round + 1)
                                     : NULL;
  WgReferee referee = { words, daily_rand != NULL ? daily_rand : self->rand };
  int turn_before = status.turn_number;

  if (self->is_paused)
    return wg_refuse (error, WG_REFUSAL_NOT_OFFERED, _ ("The game is paused."));
  if (is_past_limit (self, seat, move))
    return wg_refuse (
        error, WG_REFUSAL_NOT_OFFERED,
        _ ("This game has reached the limit of %d moves. It can only be ended or resigned."),
        MAX_EVENTS);
  if (!self->record->setup->game->rules->judge (self->record->state, &referee, seat, move, events,
                                                error)
      || !wg_record_append (self->record, events, error))
    return FALSE;

  g_clear_pointer (&self->appeal, wg_appeal_free);
  if (allowed != NULL)
    {
      g_autofree char *field = g_strjoinv (" ", allowed);

      wg_event_set (self->record->log->pdata[self->record->log->len - 1], WG_EVENT_ALLOWED, field);
      wg_word_list_unref (self->words);
      self->words = g_steal_pointer (&words);
      g_strfreev (self->allowed);
      self->allowed = g_strdupv (allowed);
    }

  status = wg_match_get_status (self);
  if (status.turn_number != turn_before || status.phase != WG_PHASE_PLAYING)
    wg_fuse_reset (self->fuse, status.turn_seconds * 1000, 0);
  if (status.phase == WG_PHASE_OVER)
    g_signal_emit (self, signals[DECIDED], 0);
  commit (self);
  return TRUE;
}

gboolean
wg_match_submit (WgMatch *self, int seat, guint revision, const char *move, GError **error)
{
  g_return_val_if_fail (seat >= WG_NO_SEAT && seat < self->record->setup->n_seats, FALSE);

  if (revision != wg_match_get_revision (self))
    return wg_refuse (error, WG_REFUSAL_STALE, _ ("The game has moved on since then."));
  return submit (self, seat, move, NULL, error);
}

/* Plays the move if everyone has agreed, and otherwise tells the table @news. */
static void
pursue_appeal (WgMatch *self, const char *news)
{
  g_autoptr (WgAppeal) agreed =
      self->appeal != NULL && self->appeal->undecided == 0 ? g_steal_pointer (&self->appeal) : NULL;
  g_autoptr (GError) error = NULL;

  if (agreed != NULL && submit (self, agreed->seat, agreed->move, agreed->words, &error))
    return;
  drive (self);
  g_signal_emit (self, signals[APPEALED], 0, error != NULL ? error->message : news);
}

void
wg_match_appeal (WgMatch *self, WgAppeal *appeal)
{
  g_autofree char *news = wg_appeal_tell_asked (appeal, self->record->setup);

  g_clear_pointer (&self->appeal, wg_appeal_free);
  self->appeal = appeal;
  pursue_appeal (self, news);
}

void
wg_match_answer_appeal (WgMatch *self, int seat, gboolean agrees)
{
  g_autofree char *news = NULL;

  g_return_if_fail (self->appeal != NULL && seat >= 0 && seat < self->record->setup->n_seats);

  news = wg_appeal_tell_answer (self->appeal, self->record->setup, seat, agrees);
  self->appeal->undecided &= ~(1U << seat);
  if (!agrees)
    g_clear_pointer (&self->appeal, wg_appeal_free);
  pursue_appeal (self, news);
}

const WgAppeal *
wg_match_get_appeal (WgMatch *self)
{
  return self->appeal;
}

void
wg_match_show (WgMatch *self, const char *move)
{
  g_signal_emit (self, signals[SHOWN], 0, move);
}

static void
submit_for_turn (WgMatch *self, const char *move)
{
  g_autoptr (GError) error = NULL;

  if (!wg_match_submit (self, wg_match_get_status (self).turn, wg_match_get_revision (self), move,
                        &error))
    g_critical ("The match’s own move “%s” was refused: %s", move, error->message);
}

static void
on_bot_chose (WgMatch *self, const char *move)
{
  g_autofree char *request = g_strconcat ("hint ", move, NULL);
  gboolean is_given;

  if (self->hint_seat == WG_NO_SEAT)
    {
      submit_for_turn (self, move);
      return;
    }

  self->hint = g_strdup (move);
  is_given = wg_match_submit (self, self->hint_seat, wg_match_get_revision (self), request, NULL);
  if (!is_given)
    g_clear_pointer (&self->hint, g_free);
  g_signal_emit (self, signals[HINTED], 0, is_given);
}

static void
on_fuse_burnt_out (WgMatch *self)
{
  submit_for_turn (self, "time-out");
}

static void
on_computer_slept (WgMatch *self)
{
  wg_match_set_paused (self, TRUE);
}

void
wg_match_request_hint (WgMatch *self, int seat)
{
  if (wg_match_is_thinking (self) || wg_match_get_status (self).turn != seat)
    return;
  self->hint_seat = seat;
  think (self, seat, NULL, 0);
}

void
wg_match_set_paused (WgMatch *self, gboolean is_paused)
{
  if (is_paused == self->is_paused || wg_match_get_status (self).phase != WG_PHASE_PLAYING)
    return;
  self->is_paused = is_paused;
  if (is_paused)
    save (self);
  if (!wg_match_is_saving (self))
    announce (self);
}

gboolean
wg_match_reseat (WgMatch *self, int seat, const char *device, const char *bot)
{
  WgSetup *setup = self->record->setup;

  g_return_val_if_fail (seat >= 0 && seat < setup->n_seats, FALSE);

  if (bot != NULL && wg_choice_find (setup->game->bot_levels, bot) == NULL)
    return FALSE;
  wg_setup_set_device (setup, seat, bot == NULL ? device : NULL);
  g_free (setup->seats[seat].bot);
  setup->seats[seat].bot = g_strdup (bot);
  self->away &= ~(1U << seat);
  g_clear_pointer (&self->appeal, wg_appeal_free);
  commit (self);
  return TRUE;
}

void
wg_match_set_away (WgMatch *self, guint seats)
{
  if (seats == self->away)
    return;
  self->away = seats;
  g_signal_emit (self, signals[AWAY_CHANGED], 0);
}

guint
wg_match_get_away (WgMatch *self)
{
  return self->away;
}

static void
claim_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  WgMatch *self = source_object;
  g_autoptr (WgClaim) loaded_from = self->claim;

  /* If another program was quicker, the next save fails and says so. */
  self->claim = wg_claim_new (self->path, NULL);
  g_task_return_boolean (task, TRUE);
}

static void
claim_file (WgMatch *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

  wg_disk_run (task, claim_in_thread);
}

/* Nobody should come back to a fuse that is already burning. */
static gboolean
resumes_paused (WgMatch *self)
{
  return wg_fuse_get_length (self->fuse) > 0 && !(self->flags & WG_MATCH_NO_FUSE);
}

void
wg_match_start (WgMatch *self, const char *path, WgMatchFlags flags)
{
  g_return_if_fail (!self->is_started);

  self->path = g_strdup (path);
  self->flags = flags;
  self->is_started = TRUE;
  self->is_paused = self->is_loaded && resumes_paused (self);
  if (!self->is_loaded || !g_file_test (path != NULL ? path : "", G_FILE_TEST_EXISTS))
    save (self);
  if (path != NULL)
    claim_file (self);
  drive (self);
}

void
wg_match_stop (WgMatch *self)
{
  if (!self->is_started)
    return;
  self->is_started = FALSE;
  drive (self);
  if (wg_match_get_status (self).phase == WG_PHASE_PLAYING
      || wg_match_get_save_problem (self) != NULL)
    save (self);
}

void
wg_match_restart (WgMatch *self)
{
  g_return_if_fail (!self->is_started);

  self->is_started = TRUE;
  self->is_paused = resumes_paused (self);
  drive (self);
}

void
wg_match_retry_saving (WgMatch *self)
{
  if (!wg_saver_is_writing (self->saver))
    save (self);
}

WgView *
wg_match_new_view (WgMatch *self, int seat)
{
  return self->record->setup->game->rules->view_new (self->record->state, seat);
}

WgSetup *
wg_match_get_setup (WgMatch *self)
{
  return self->record->setup;
}

const WgRecord *
wg_match_get_record (WgMatch *self)
{
  return self->record;
}

const GPtrArray *
wg_match_get_log (WgMatch *self)
{
  return self->record->log;
}

WgWordList *
wg_match_get_words (WgMatch *self)
{
  return self->words;
}

WgFuse *
wg_match_get_fuse (WgMatch *self)
{
  return self->fuse;
}

WgStatus
wg_match_get_status (WgMatch *self)
{
  return wg_record_get_status (self->record);
}

guint
wg_match_get_revision (WgMatch *self)
{
  return self->record->log->len;
}

int
wg_match_get_elapsed (WgMatch *self)
{
  return (int) (wg_stopwatch_read (&self->clock) / 1000);
}

gboolean
wg_match_is_paused (WgMatch *self)
{
  return self->is_paused;
}

gboolean
wg_match_is_saving (WgMatch *self)
{
  return wg_saver_is_awaited (self->saver);
}

gboolean
wg_match_is_thinking (WgMatch *self)
{
  return wg_bot_runner_is_running (self->bots);
}

const char *
wg_match_get_path (WgMatch *self)
{
  return self->path;
}

const char *
wg_match_get_notice (WgMatch *self)
{
  return self->record->notice->len > 0 ? self->record->notice->str : NULL;
}

const char *
wg_match_get_save_problem (WgMatch *self)
{
  return wg_saver_get_problem (self->saver);
}

static void
wg_match_finalize (GObject *object)
{
  WgMatch *self = WG_MATCH (object);

  g_clear_handle_id (&self->hint_timer, g_source_remove);
  g_object_unref (self->bots);
  g_object_unref (self->fuse);
  wg_record_free (self->record);
  wg_word_list_unref (self->words);
  g_rand_free (self->rand);
  g_free (self->hint);
  g_clear_pointer (&self->appeal, wg_appeal_free);
  g_strfreev (self->allowed);
  g_free (self->path);
  g_clear_pointer (&self->claim, wg_claim_free);
  g_object_unref (self->saver);
  G_OBJECT_CLASS (wg_match_parent_class)->finalize (object);
}

static void
wg_match_class_init (WgMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_match_finalize;

  signals[CHANGED] = g_signal_new ("changed", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[SHOWN] = g_signal_new ("shown", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[HINTED] = g_signal_new ("hinted", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[DECIDED] = g_signal_new ("decided", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[APPEALED] = g_signal_new ("appealed", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[ALLOWED] = g_signal_new ("allowed", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRV);
  signals[ROUND_FINISHED] = g_signal_new ("round-finished", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[AWAY_CHANGED] = g_signal_new ("away-changed", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SAVE_PROBLEM_CHANGED] =
      g_signal_new ("save-problem-changed", WG_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 0);
}

static void
wg_match_init (WgMatch *self)
{
  self->hint_seat = WG_NO_SEAT;
  self->saver = wg_saver_new (self);
  g_signal_connect_object (self->saver, "problem-changed", G_CALLBACK (on_save_problem_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->saver, "released", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  self->fuse = wg_fuse_new ();
  g_signal_connect_object (self->fuse, "burnt-out", G_CALLBACK (on_fuse_burnt_out), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->fuse, "slept", G_CALLBACK (on_computer_slept), self,
                           G_CONNECT_SWAPPED);
}

/* Takes @record and @rand. */
static WgMatch *
assemble (WgRecord *record, WgWordList *words, GRand *rand)
{
  WgMatch *self = g_object_new (WG_TYPE_MATCH, NULL);

  self->record = record;
  self->words = wg_word_list_ref (words);
  self->rand = rand;
  self->bot_seed = record->daily != WG_NO_DAY ? (guint32) record->daily : g_rand_int (rand);
  self->announced = wg_record_get_status (record);
  self->clock.banked = (gint64) record->elapsed * 1000;
  wg_fuse_reset (self->fuse, self->announced.turn_seconds * 1000, record->fuse_burnt);
  self->bots = wg_bot_runner_new (record->setup->game, words);
  g_signal_connect_object (self->bots, "traced", G_CALLBACK (wg_match_show), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bots, "chose", G_CALLBACK (on_bot_chose), self, G_CONNECT_SWAPPED);
  return self;
}

WgMatch *
wg_match_new (const WgDeal *deal, GError **error)
{
  g_autoptr (GRand) rand = deal->daily != WG_NO_DAY ? wg_luck_new_daily (deal->daily, 0)
                                                    : wg_luck_new (deal->seed, error);
  g_autoptr (WgSetup) setup = wg_setup_copy (deal->setup);
  g_autoptr (GError) notice = NULL;
  g_autoptr (WgWordList) words = rand != NULL ? wg_game_words_open (setup, &notice, error) : NULL;
  WgDeal with_words = *deal;
  WgRecord *record;

  with_words.setup = setup;
  record = words != NULL ? wg_deal_begin (&with_words, &(WgReferee){ words, rand }, error) : NULL;
  if (record != NULL && notice != NULL)
    wg_record_add_notice (record, notice->message, _ ("The game goes on without house words."));
  return record != NULL ? assemble (record, words, g_steal_pointer (&rand)) : NULL;
}

WgMatch *
wg_match_resume (WgRecord *saved, GError **error)
{
  g_autoptr (WgRecord) record = saved;
  g_autoptr (WgWordList) words = wg_game_words_reopen (record, error);
  WgMatch *self;

  if (words == NULL)
    return NULL;

  self = assemble (g_steal_pointer (&record), words, g_rand_new ());
  self->is_loaded = TRUE;
  return self;
}

WgMatch *
wg_match_load (const char *path, GError **error)
{
  g_autoptr (WgClaim) claim = wg_claim_new (path, error);
  WgRecord *record = claim != NULL ? wg_record_read (path, error) : NULL;
  WgMatch *self = record != NULL ? wg_match_resume (record, error) : NULL;

  if (claim == NULL)
    wg_paths_blame (path, error);
  if (self != NULL)
    self->claim = g_steal_pointer (&claim);
  return self;
}
