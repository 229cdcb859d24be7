/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-open-game.h"

#include "wg-daily.h"
#include "wg-disk.h"
#include "wg-journal.h"
#include "wg-library.h"
#include "wg-statistics.h"
#include "wg-tournament.h"
#include "wg-unsaved.h"

#include <glib/gi18n.h>

struct _WgOpenGame
{
  GObject parent_instance;

  WgPurse *purse;
  WgScreen *screen;
  WgUnsaved *unsaved;

  /* The request that is under way. */
  GCancellable *cancellable;
  char *path; /* NULL for a deal */
  gboolean is_resuming;
  gboolean is_fetching;
};

G_DEFINE_FINAL_TYPE (WgOpenGame, wg_open_game, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PROBLEM,
  RECORDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GParamSpec *busy_property;

static void
end_request (WgOpenGame *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->path, g_free);
  self->is_resuming = self->is_fetching = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

static void
begin_request (WgOpenGame *self, const char *path)
{
  end_request (self);
  self->cancellable = g_cancellable_new ();
  self->path = g_strdup (path);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

static void
stop (WgOpenGame *self)
{
  end_request (self);
  /* First, as when the game ended: no saved game is over without its result. */
  wg_journal_retry_all ();
  if (self->screen != NULL)
    wg_match_stop (wg_screen_get_match (self->screen));
}

static void
on_recorded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgOpenGame) self = user_data;
  g_autoptr (GError) error = NULL;

  wg_disk_write_finish (result, &error);
  g_signal_emit (self, signals[RECORDED], 0, error != NULL ? error->message : NULL);
}

static void
record_result (WgOpenGame *self, WgMatch *match)
{
  const WgRecord *record = wg_match_get_record (match);

  /* What fails here waits in its journal, and the same fault is reported for the statistics. */
  if (record->daily != WG_NO_DAY)
    wg_daily_add (record, NULL, NULL);
  wg_statistics_add (record, on_recorded, g_object_ref (self));
}

/* When a game can be saved again, so can all else that failed meanwhile. */
static void
catch_up_with_disk (WgOpenGame *self, WgMatch *match)
{
  if (wg_match_get_save_problem (match) != NULL)
    return;
  wg_journal_retry_all ();
  wg_library_retry_current ();
}

static void
start (WgOpenGame *self, WgMatch *match, const char *path)
{
  wg_purse_watch (self->purse, match);
  wg_unsaved_watch (self->unsaved, match);
  g_signal_connect_object (match, "decided", G_CALLBACK (record_result), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "save-problem-changed", G_CALLBACK (catch_up_with_disk), self,
                           G_CONNECT_SWAPPED);
  wg_match_start (match, path, WG_MATCH_PACED | WG_MATCH_FAMILY);
}

/* @match and @path are NULL for no game. A game that was left unsaved goes before its file. */
static void
replace (WgOpenGame *self, WgMatch *match, const char *path)
{
  stop (self);
  g_clear_object (&self->screen);
  if (match != NULL)
    {
      WgMatch *newer = wg_unsaved_find (self->unsaved, path);

      if (newer != NULL)
        wg_match_restart (newer);
      else
        start (self, match, path);
      self->screen = wg_screen_new (newer != NULL ? newer : match, self->purse);
    }
  wg_library_set_current (path);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
report_notice (WgOpenGame *self, WgMatch *match)
{
  if (wg_match_get_notice (match) != NULL)
    g_signal_emit (self, signals[PROBLEM], 0, _ ("The Game Goes On With a Change"),
                   wg_match_get_notice (match));
}

void
wg_open_game_adopt (WgOpenGame *self, WgMatch *match)
{
  g_autofree char *path = wg_library_new_game_path (wg_match_get_setup (match)->game);

  replace (self, match, path);
  report_notice (self, match);
}

void
wg_open_game_adopt_at (WgOpenGame *self, WgMatch *match, const char *path)
{
  replace (self, match, path);
}

static void
adopt_loaded (WgOpenGame *self, WgMatch *match)
{
  g_autofree char *path =
      self->is_fetching ? g_strdup (self->path)
                        : wg_library_choose_path (self->path, wg_match_get_setup (match)->game);

  replace (self, match, path);
  report_notice (self, match);
}

static void
report_failure (WgOpenGame *self, const GError *error)
{
  const char *heading =
      self->path != NULL ? _ ("The Game Cannot Be Opened") : _ ("The Game Cannot Be Started");

  /* Or else every start would begin with the same message. A game that is open elsewhere stays
   * the one to reopen. */
  if (self->is_resuming && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY))
    wg_open_game_close (self);
  else
    end_request (self);
  g_signal_emit (self, signals[PROBLEM], 0, heading, error->message);
}

static void
on_match_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (WgOpenGame) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (WgMatch) match = wg_library_match_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (match == NULL)
    report_failure (self, error);
  else if (self->path == NULL)
    wg_open_game_adopt (self, match);
  else if (self->is_resuming && wg_match_get_status (match).phase == WG_PHASE_OVER
           && !wg_tournament_holds_path (self->path))
    wg_open_game_close (self);
  else
    adopt_loaded (self, match);
}

void
wg_open_game_deal (WgOpenGame *self, const WgDeal *deal)
{
  begin_request (self, NULL);
  wg_library_deal (deal, self->cancellable, on_match_ready, g_object_ref (self));
}

/* FALSE unless that game is the open one, or was left unsaved. */
static gboolean
return_to (WgOpenGame *self, const char *path)
{
  WgMatch *match = wg_open_game_get_match (self), *left = wg_unsaved_find (self->unsaved, path);

  if (match != NULL && g_strcmp0 (wg_match_get_path (match), path) == 0)
    {
      end_request (self);
      g_signal_emit (self, signals[CHANGED], 0);
      return TRUE;
    }
  if (left != NULL)
    replace (self, left, wg_match_get_path (left));
  return left != NULL;
}

void
wg_open_game_load (WgOpenGame *self, const char *path)
{
  if (return_to (self, path))
    return;
  begin_request (self, path);
  wg_library_load (path, self->cancellable, on_match_ready, g_object_ref (self));
}

void
wg_open_game_fetch (WgOpenGame *self, const char *path, const WgDeal *deal)
{
  if (return_to (self, path))
    return;
  begin_request (self, path);
  self->is_fetching = TRUE;
  wg_library_fetch (path, deal, self->cancellable, on_match_ready, g_object_ref (self));
}

void
wg_open_game_resume (WgOpenGame *self)
{
  g_autofree char *path = wg_library_dup_current ();

  if (path == NULL || wg_tournament_is_current ())
    return;
  wg_open_game_load (self, path);
  self->is_resuming = TRUE;
}

void
wg_open_game_close (WgOpenGame *self)
{
  replace (self, NULL, NULL);
}

void
wg_open_game_forget_pairings (WgOpenGame *self)
{
  wg_unsaved_forget (self->unsaved, wg_tournament_holds_path);
}

void
wg_open_game_shut_down (WgOpenGame *self)
{
  stop (self);
  wg_unsaved_retry (self->unsaved);
  wg_disk_flush ();
}

void
wg_open_game_look_away (WgOpenGame *self)
{
  WgMatch *match = wg_open_game_get_match (self);

  if (match != NULL && wg_match_get_status (match).turn_seconds > 0)
    wg_match_set_paused (match, TRUE);
}

WgScreen *
wg_open_game_get_screen (WgOpenGame *self)
{
  return self->screen;
}

WgMatch *
wg_open_game_get_match (WgOpenGame *self)
{
  return self->screen != NULL ? wg_screen_get_match (self->screen) : NULL;
}

gboolean
wg_open_game_is_pairing (WgOpenGame *self)
{
  WgMatch *match = wg_open_game_get_match (self);

  return match != NULL && wg_tournament_holds_path (wg_match_get_path (match));
}

gboolean
wg_open_game_is_busy (WgOpenGame *self)
{
  return self->cancellable != NULL;
}

const char *
wg_open_game_get_save_problem (WgOpenGame *self)
{
  return wg_unsaved_get_problem (self->unsaved);
}

const char *
wg_open_game_get_save_problem_at (WgOpenGame *self, const char *path)
{
  WgMatch *match = wg_unsaved_find (self->unsaved, path);

  return match != NULL ? wg_match_get_save_problem (match) : NULL;
}

static void
wg_open_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, wg_open_game_is_busy (WG_OPEN_GAME (object)));
}

static void
wg_open_game_finalize (GObject *object)
{
  WgOpenGame *self = WG_OPEN_GAME (object);

  g_clear_object (&self->screen);
  g_object_unref (self->unsaved);
  g_object_unref (self->purse);
  G_OBJECT_CLASS (wg_open_game_parent_class)->finalize (object);
}

static void
wg_open_game_class_init (WgOpenGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = wg_open_game_get_property;
  object_class->finalize = wg_open_game_finalize;

  busy_property =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, busy_property);

  signals[CHANGED] = g_signal_new ("changed", WG_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[RECORDED] = g_signal_new ("recorded", WG_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[PROBLEM] = g_signal_new ("problem", WG_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
wg_open_game_init (WgOpenGame *self)
{
  self->unsaved = wg_unsaved_new ();
}

WgOpenGame *
wg_open_game_new (WgPurse *purse)
{
  WgOpenGame *self = g_object_new (WG_TYPE_OPEN_GAME, NULL);

  self->purse = g_object_ref (purse);
  return self;
}
