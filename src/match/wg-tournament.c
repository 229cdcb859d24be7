/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tournament.h"

#include "wg-claim.h"
#include "wg-disk.h"
#include "wg-error.h"
#include "wg-game-words.h"
#include "wg-library.h"
#include "wg-paths.h"
#include "wg-playout.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FOLDER "tournament"
#define SHELF "past-tournaments"
#define DAMAGED "damaged-games"

struct _WgTournament
{
  GObject parent_instance;

  WgClaim *claim;
  WgBracket *bracket;
  gboolean is_under_way[WG_MAX_PAIRINGS];
  int bots_pairing;
  WgMatch *match; /* weak: the one last opened */
  int match_pairing;
  GCancellable *put_away;
};

G_DEFINE_FINAL_TYPE (WgTournament, wg_tournament, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static char *
build_bracket_path (void)
{
  return wg_library_build_path (FOLDER "/bracket.xml");
}

static char *
build_pairing_path (int pairing)
{
  g_autofree char *name = g_strdup_printf (FOLDER "/pairing-%d.wordgrid", pairing);

  return wg_library_build_path (name);
}

void
wg_tournament_set_current (void)
{
  g_autofree char *path = build_bracket_path ();

  wg_library_set_current (path);
}

gboolean
wg_tournament_is_current (void)
{
  g_autofree char *path = build_bracket_path ();
  g_autofree char *current = wg_library_dup_current ();

  return g_strcmp0 (current, path) == 0;
}

gboolean
wg_tournament_holds_path (const char *path)
{
  g_autofree char *folder = wg_library_build_path (FOLDER);
  g_autofree char *parent = g_path_get_dirname (path != NULL ? path : "");

  return g_str_equal (parent, folder);
}

/* Moves a file or folder, in one step, to a new name in @shelf, and returns that. */
static char *
shelve (const char *path, const char *shelf, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *folder = wg_library_build_path (shelf);
  g_autofree char *target =
      g_strdup_printf ("%s/%s-%06x-%s", folder, date, g_random_int () & 0xFFFFFF, base);
  g_autofree char *name = g_filename_display_name (path);

  if (g_mkdir_with_parents (folder, 0700) == 0 && g_rename (path, target) == 0)
    return g_steal_pointer (&target);
  g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("“%s” cannot be moved aside: %s."), name,
               g_strerror (errno));
  return NULL;
}

static gboolean
shelve_stored (GError **error)
{
  g_autofree char *folder = wg_library_build_path (FOLDER);
  g_autofree char *target = NULL;

  if (!g_file_test (folder, G_FILE_TEST_EXISTS))
    return TRUE;
  target = shelve (folder, SHELF, error);
  return target != NULL;
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (wg_disk_write_finish (result, &error))
    return;
  g_prefix_error (&error, "%s ", _ ("The tournament cannot be saved."));
  g_signal_emit (source, signals[PROBLEM], 0, error->message);
}

static void
save (WgTournament *self)
{
  g_autofree char *path = build_bracket_path ();
  g_autoptr (GBytes) xml = wg_bracket_to_xml (self->bracket);

  wg_disk_write (path, xml, self, on_written);
}

static void
decide (WgTournament *self, int pairing, WgStatus status)
{
  wg_bracket_decide (self->bracket, pairing, &status);
  self->is_under_way[pairing] = FALSE;
  wg_tournament_start (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_played_out (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgRecord) record = wg_playout_finish (result, &error);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) xml = NULL;
  WgTournament *self = user_data;
  int pairing;

  /* The tournament may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  pairing = self->bots_pairing;
  self->bots_pairing = WG_NO_PAIRING;
  if (record == NULL)
    {
      g_signal_emit (self, signals[CHANGED], 0);
      g_signal_emit (self, signals[PROBLEM], 0, error->message);
      return;
    }
  path = build_pairing_path (pairing);
  xml = wg_record_to_xml (record);
  wg_disk_write (path, xml, NULL, NULL);
  decide (self, pairing, wg_record_get_status (record));
}

void
wg_tournament_start (WgTournament *self)
{
  g_return_if_fail (!g_cancellable_is_cancelled (self->put_away));

  save (self);
  for (int i = 0; i < self->bracket->n_pairings && self->bots_pairing == WG_NO_PAIRING; i++)
    if (wg_bracket_is_ready (self->bracket, i) && !wg_bracket_needs_person (self->bracket, i))
      {
        g_autoptr (WgSetup) setup = wg_bracket_new_setup (self->bracket, i);

        self->bots_pairing = i;
        wg_playout_run (setup, self->put_away, on_played_out, self);
      }
}

static void
put_away_in_thread (GTask *task, gpointer self, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (shelve_stored (&error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
wg_tournament_put_away (WgTournament *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  g_cancellable_cancel (self->put_away);
  wg_disk_run (task, put_away_in_thread);
}

const WgBracket *
wg_tournament_get_bracket (WgTournament *self)
{
  return self->bracket;
}

int
wg_tournament_get_next (WgTournament *self)
{
  int next = WG_NO_PAIRING;

  for (int i = 0; i < self->bracket->n_pairings; i++)
    if (wg_bracket_is_ready (self->bracket, i) && wg_bracket_needs_person (self->bracket, i)
        && (next == WG_NO_PAIRING || self->is_under_way[i] > self->is_under_way[next]))
      next = i;
  return next;
}

gboolean
wg_tournament_is_under_way (WgTournament *self, int pairing)
{
  return self->is_under_way[pairing] || pairing == self->bots_pairing;
}

/* Brings the bracket up to date with the saved game of a pairing that is ready. What is wrong
 * with a game comes out when it is opened. */
static void
catch_up (WgTournament *self, int pairing)
{
  g_autofree char *path = build_pairing_path (pairing);
  g_autoptr (WgRecord) record = wg_record_read (path, NULL);
  WgStatus status;

  if (record == NULL)
    return;
  status = wg_record_get_status (record);
  if (status.phase == WG_PHASE_OVER)
    wg_bracket_decide (self->bracket, pairing, &status);
  else
    self->is_under_way[pairing] = TRUE;
}

static gboolean
claim_folder (WgTournament *self, GError **error)
{
  g_autofree char *folder = wg_library_build_path (FOLDER);

  self->claim = wg_claim_new_ahead (folder, error);
  return self->claim != NULL;
}

static WgTournament *
load (GError **error)
{
  g_autoptr (WgTournament) self = g_object_new (WG_TYPE_TOURNAMENT, NULL);
  g_autofree char *path = build_bracket_path ();

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  self->bracket = claim_folder (self, error) ? wg_bracket_read (path, error) : NULL;
  if (self->bracket == NULL)
    {
      wg_paths_blame (path, error);
      return NULL;
    }
  for (int i = 0; i < self->bracket->n_pairings; i++)
    if (wg_bracket_is_ready (self->bracket, i))
      catch_up (self, i);
  return g_steal_pointer (&self);
}

static void
return_object (GTask *task, gpointer object, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, object, object != NULL ? g_object_unref : NULL);
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  WgTournament *self = load (&error);

  return_object (task, self, error);
}

void
wg_tournament_load (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  wg_disk_run (task, load_in_thread);
}

static gboolean
write_draw (WgTournament *self, GError **error)
{
  g_autofree char *path = build_bracket_path ();
  g_autoptr (GBytes) xml = wg_bracket_to_xml (self->bracket);

  return wg_disk_write_now (path, xml, error);
}

/* The old pairings must be gone first, or they would be taken for the new bracket's. And without
 * its bracket no pairing could be found again, so the draw stands only once it is stored. */
static void
create_in_thread (GTask *task, gpointer source_object, gpointer self, GCancellable *cancellable)
{
  GError *error = NULL;
  gboolean is_stored =
      claim_folder (self, &error) && shelve_stored (&error) && write_draw (self, &error);

  return_object (task, is_stored ? g_object_ref (self) : NULL, error);
}

void
wg_tournament_create (WgBracket *bracket, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  WgTournament *self = g_object_new (WG_TYPE_TOURNAMENT, NULL);

  self->bracket = bracket;
  g_task_set_task_data (task, self, g_object_unref);
  wg_disk_run (task, create_in_thread);
}

WgTournament *
wg_tournament_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
follow_match (WgTournament *self, WgMatch *match)
{
  WgStatus status = wg_match_get_status (match);

  if (match == self->match && status.phase == WG_PHASE_OVER
      && wg_bracket_is_ready (self->bracket, self->match_pairing)
      && !g_cancellable_is_cancelled (self->put_away))
    decide (self, self->match_pairing, status);
}

void
wg_tournament_follow (WgTournament *self, WgMatch *match)
{
  if (!g_set_weak_pointer (&self->match, match))
    return;
  g_signal_connect_object (match, "changed", G_CALLBACK (follow_match), self, G_CONNECT_SWAPPED);
  follow_match (self, match);
}

typedef struct
{
  int pairing;
  WgSetup *setup;
  char *lost_list; /* the name of the tournament's own, if that has gone */
  char *notice;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  wg_setup_unref (opening->setup);
  g_free (opening->lost_list);
  g_free (opening->notice);
  g_free (opening);
}

static WgMatch *
deal_pairing (Opening *opening, GError **error)
{
  WgMatch *match = wg_match_new (&(WgDeal){ opening->setup }, error);

  if (match != NULL && opening->lost_list != NULL && opening->notice == NULL)
    opening->notice = wg_game_words_tell_lost (opening->lost_list, wg_match_get_words (match));
  return match;
}

/* A damaged game must not hold up the tournament, so it is set aside and dealt afresh. */
static WgMatch *
open_pairing (Opening *opening, GError **error)
{
  g_autofree char *path = build_pairing_path (opening->pairing);
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GError) problem = NULL;
  WgMatch *match;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return deal_pairing (opening, error);
  match = wg_match_load (path, &problem);
  if (match != NULL)
    return match;
  if (!g_error_matches (problem, WG_ERROR, WG_ERROR_INVALID))
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return NULL;
    }

  aside = shelve (path, DAMAGED, error);
  if (aside == NULL)
    return NULL;
  name = g_filename_display_name (aside);
  /* Translators: why a game cannot be opened, and the file that it was moved to. */
  opening->notice = g_strdup_printf (
      _ ("%s\n\nIt is kept as “%s”, and the pairing starts again on a fresh grid."),
      problem->message, name);
  return deal_pairing (opening, error);
}

static void
open_in_thread (GTask *task, gpointer self, gpointer opening, GCancellable *cancellable)
{
  GError *error = NULL;
  WgMatch *match = open_pairing (opening, &error);

  return_object (task, match, error);
}

void
wg_tournament_open_next (WgTournament *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Opening opening = { wg_tournament_get_next (self) };

  g_return_if_fail (opening.pairing != WG_NO_PAIRING);

  opening.setup = wg_bracket_new_setup (self->bracket, opening.pairing);
  if (self->bracket->options->word_file != NULL && opening.setup->word_file == NULL)
    opening.lost_list = wg_game_words_dup_own_name (self->bracket->options);
  task = g_task_new (self, self->put_away, callback, user_data);
  g_task_set_task_data (task, g_memdup2 (&opening, sizeof opening), opening_free);
  wg_disk_run (task, open_in_thread);
}

WgMatch *
wg_tournament_open_finish (WgTournament *self, GAsyncResult *result, char **path, GError **error)
{
  const Opening *opening = g_task_get_task_data (G_TASK (result));
  WgMatch *match = g_task_propagate_pointer (G_TASK (result), error);

  if (match == NULL)
    return NULL;

  *path = build_pairing_path (opening->pairing);
  self->match_pairing = opening->pairing;
  self->is_under_way[opening->pairing] = wg_bracket_is_ready (self->bracket, opening->pairing);
  wg_tournament_follow (self, match);
  g_signal_emit (self, signals[CHANGED], 0);
  if (opening->notice != NULL)
    g_signal_emit (self, signals[PROBLEM], 0, opening->notice);
  return match;
}

static void
wg_tournament_finalize (GObject *object)
{
  WgTournament *self = WG_TOURNAMENT (object);

  g_cancellable_cancel (self->put_away);
  g_object_unref (self->put_away);
  g_clear_weak_pointer (&self->match);
  g_clear_pointer (&self->bracket, wg_bracket_free);
  g_clear_pointer (&self->claim, wg_claim_free);
  G_OBJECT_CLASS (wg_tournament_parent_class)->finalize (object);
}

static void
wg_tournament_class_init (WgTournamentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_tournament_finalize;

  signals[CHANGED] = g_signal_new ("changed", WG_TYPE_TOURNAMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", WG_TYPE_TOURNAMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
wg_tournament_init (WgTournament *self)
{
  self->bots_pairing = WG_NO_PAIRING;
  self->put_away = g_cancellable_new ();
}
