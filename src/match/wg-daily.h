/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-deal.h"
#include "wg-scene.h"

#include <gio/gio.h>

/* The daily grid: one match of Clash for each day and word language, the same for everyone.
 * It is a saved game like any other, and its result also goes into a journal, for the streak. */

typedef struct
{
  int streak;
  gboolean is_begun; /* the grid that was asked about */
  gboolean is_over;  /* and then these are its result */
  gboolean has_won;
  gboolean has_resigned;
  int score;
  int rival_score;
  char *problem; /* why some days are missing, or NULL */
} WgDailyState;

const WgGame *wg_daily_get_game (void);
/* @player may be NULL. Unref its setup, which is NULL if there is no such @language. */
WgDeal wg_daily_deal (WgDay day, const char *language, const char *player, GError **error);
/* Where that grid is saved in the library. */
char *wg_daily_build_path (WgDay day, const char *language);

/* Notes the result of @record, a daily grid that is over. Finish it with wg_disk_write_finish(). */
void wg_daily_add (const WgRecord *record, GAsyncReadyCallback callback, gpointer user_data);

/* How things stand on @today, for the grid in @language. With NULL, only the streak is told. */
void wg_daily_load (WgDay today,
                    const char *language,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data);
WgDailyState *wg_daily_load_finish (GAsyncResult *result, GError **error);
void wg_daily_state_free (WgDailyState *self);

/* "Daily Grid, 25 Dec" */
char *wg_daily_phrase_title (WgDay day);
/* "3-day streak" */
char *wg_daily_phrase_streak (int streak);
/* "Won 15–11" */
char *wg_daily_phrase_result (const WgDailyState *state);
/* The result to pass on, with the colours of @scene's tiles but no letter or word. */
char *wg_daily_format_result (const WgRecord *record, const WgScene *scene, int streak);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgDailyState, wg_daily_state_free)
