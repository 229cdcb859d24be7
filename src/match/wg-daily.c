/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-daily.h"

#include "wg-disk.h"
#include "wg-journal.h"
#include "wg-library.h"
#include "wg-streak.h"

#include <glib/gi18n.h>

#define PLAYER 0
#define RIVAL 1

static WgJournal journal = { .name = "daily", .format = 1 };

typedef struct
{
  WgDay today;
  char *language;
  GArray *days; /* WgDay: those that count for the streak */
  WgDailyState state;
} Inquiry;

const WgGame *
wg_daily_get_game (void)
{
  return wg_deal_find_game ("clash", NULL);
}

WgDeal
wg_daily_deal (WgDay day, const char *language, const char *player, GError **error)
{
  /* Spelled out, so that a change of the game's defaults changes no daily grid. */
  static const char *const options[][2] = {
    { "size", "5" },    { "grids", "1" },   { "words", "clash" },
    { "golden", "on" }, { "blitz", "off" }, { "hints", "off" },
  };
  g_autoptr (WgSetup) setup = wg_setup_new (wg_daily_get_game ());

  if (!wg_setup_set (setup, "language", language, error))
    return (WgDeal){ NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    wg_setup_set (setup, options[i][0], options[i][1], NULL);
  wg_setup_add_seat (setup, player, NULL, NULL);
  wg_setup_add_seat (setup, NULL, "normal", NULL);
  return (WgDeal){ g_steal_pointer (&setup), .has_starter = TRUE, .starter = PLAYER, .daily = day };
}

char *
wg_daily_build_path (WgDay day, const char *language)
{
  g_autofree char *date = wg_day_to_string (day);
  g_autofree char *name = g_strdup_printf ("daily-%s-%s", date, language);

  return wg_library_build_game_path (name);
}

static WgDailyState
get_result (const WgRecord *record)
{
  WgStatus status = wg_record_get_status (record);

  return (WgDailyState){ .is_over = TRUE,
                         .has_won = status.winners == 1U << PLAYER,
                         .has_resigned = status.resigned == 1U << PLAYER,
                         .score = status.scores[PLAYER],
                         .rival_score = status.scores[RIVAL] };
}

void
wg_daily_add (const WgRecord *record, GAsyncReadyCallback callback, gpointer user_data)
{
  WgDailyState result = get_result (record);
  g_autofree char *date = wg_day_to_string (record->daily);
  GPtrArray *entries = wg_event_array_new ();
  WgEvent *entry = wg_event_array_add (entries, "grid", WG_NO_SEAT);

  wg_event_set (entry, "date", date);
  wg_event_set (entry, "language", wg_setup_get (record->setup, "language"));
  wg_event_set (entry, "outcome",
                result.has_resigned ? "resigned"
                : result.has_won    ? "won"
                                    : "lost");
  wg_event_set_int (entry, "score", result.score);
  wg_event_set_int (entry, "rival-score", result.rival_score);
  wg_journal_add (&journal, entries, callback, user_data);
}

static gboolean
has_day (const GArray *days, WgDay day)
{
  for (guint i = days->len; i-- > 0;)
    if (g_array_index (days, WgDay, i) == day)
      return TRUE;
  return FALSE;
}

static gboolean
read_grid (const WgEvent *entry, gpointer user_data)
{
  Inquiry *inquiry = user_data;
  WgDay day = wg_day_parse (wg_event_get (entry, "date"));
  const char *outcome = wg_event_get (entry, "outcome");
  WgDailyState result = { .is_over = TRUE,
                          .has_won = g_str_equal (outcome, "won"),
                          .has_resigned = g_str_equal (outcome, "resigned") };

  if (!wg_event_is (entry, "grid") || day == WG_NO_DAY
      || !wg_event_get_int (entry, "score", 0, G_MAXINT, &result.score, NULL)
      || !wg_event_get_int (entry, "rival-score", 0, G_MAXINT, &result.rival_score, NULL))
    return FALSE;
  if (!result.has_resigned && !has_day (inquiry->days, day))
    g_array_append_val (inquiry->days, day);
  if (day == inquiry->today && g_strcmp0 (wg_event_get (entry, "language"), inquiry->language) == 0)
    inquiry->state = result;
  return TRUE;
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  Inquiry *inquiry = task_data;
  g_autofree char *path =
      inquiry->language != NULL ? wg_daily_build_path (inquiry->today, inquiry->language) : NULL;
  char *problem = wg_journal_read (&journal, read_grid, inquiry);
  WgDailyState *state = g_memdup2 (&inquiry->state, sizeof *state);

  state->problem = problem;
  state->is_begun = path != NULL && wg_library_has_game (path);
  state->streak =
      wg_streak_count ((WgDay *) inquiry->days->data, (int) inquiry->days->len, inquiry->today);
  g_task_return_pointer (task, state, (GDestroyNotify) wg_daily_state_free);
}

static void
inquiry_free (gpointer data)
{
  Inquiry *inquiry = data;

  g_array_unref (inquiry->days);
  g_free (inquiry->language);
  g_free (inquiry);
}

void
wg_daily_load (WgDay today,
               const char *language,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Inquiry inquiry = { today, g_strdup (language), g_array_new (FALSE, FALSE, sizeof (WgDay)) };

  g_task_set_task_data (task, g_memdup2 (&inquiry, sizeof inquiry), inquiry_free);
  wg_disk_run (task, load_in_thread);
}

WgDailyState *
wg_daily_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
wg_daily_state_free (WgDailyState *self)
{
  g_free (self->problem);
  g_free (self);
}

char *
wg_daily_phrase_title (WgDay day)
{
  /* Translators: a pattern for a day and its month, such as "25 Dec". */
  /* xgettext:no-c-format */
  g_autofree char *date = wg_day_format (day, _ ("%-d %b"));

  /* Translators: %s is a date. */
  return g_strdup_printf (_ ("Daily Grid, %s"), date);
}

char *
wg_daily_phrase_streak (int streak)
{
  /* Translators: how many days in a row the daily grid has been played. */
  return g_strdup_printf (ngettext ("%d-day streak", "%d-day streak", streak), streak);
}

char *
wg_daily_phrase_result (const WgDailyState *state)
{
  if (state->has_resigned)
    return g_strdup (C_ ("outcome", "Resigned"));
  /* Translators: the player's score and the computer's. */
  return g_strdup_printf (state->has_won ? _ ("Won %d–%d") : _ ("Lost %d–%d"), state->score,
                          state->rival_score);
}

/* The shapes differ as well as the colours. */
static const char *
draw_tile (const WgTile *tile)
{
  if (tile->owner == WG_NO_SEAT)
    return "⬜";
  return tile->owner == PLAYER ? "🔴" : "🟦";
}

char *
wg_daily_format_result (const WgRecord *record, const WgScene *scene, int streak)
{
  WgDailyState state = get_result (record);
  g_autofree char *date = wg_day_to_string (record->daily);
  g_autofree char *result = wg_daily_phrase_result (&state);
  g_autofree char *days = wg_daily_phrase_streak (streak);
  GString *text = g_string_new (NULL);

  /* Translators: heads a result that is copied. A date, and a word language. */
  g_string_printf (text, _ ("WordGrid Daily Grid, %s, %s"), date,
                   wg_language_get_name (wg_setup_get_language (record->setup)));
  g_string_append_printf (text, "\n%s", result);
  if (streak > 0)
    g_string_append_printf (text, " · %s", days);
  for (int cell = 0; cell < scene->size * scene->size; cell++)
    g_string_append_printf (text, "%s%s", cell % scene->size == 0 ? "\n" : "",
                            draw_tile (&scene->cells[cell]));
  return g_string_free (text, FALSE);
}
