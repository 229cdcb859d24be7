/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-result.h"

/* One person, and every game that they have finished. */
typedef struct
{
  const char *key;    /* their folded name */
  const char *name;   /* to show, as it was last spelled */
  GPtrArray *results; /* WgResult, oldest first; never empty */
} WgCareer;

/* Everyone's results, as they were when loaded. Immutable. */
typedef struct
{
  GPtrArray *results; /* WgResult, oldest first */
  GPtrArray *careers; /* WgCareer, whoever played last first */
  char *problem;      /* why some are missing, or NULL */
  GStringChunk *strings;
} WgStatistics;

/* Adds the results of @record, which is over. They replace any earlier ones of that game, so
 * it counts once. Finish it with wg_disk_write_finish(). */
void wg_statistics_add (const WgRecord *record, GAsyncReadyCallback callback, gpointer user_data);

void
wg_statistics_load (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);
WgStatistics *wg_statistics_load_finish (GAsyncResult *result, GError **error);
WgStatistics *wg_statistics_ref (WgStatistics *self);
void wg_statistics_unref (WgStatistics *self);

/* Forgets the career with @key, or everyone's if that is NULL. Finish it with
 * wg_disk_write_finish(). */
void wg_statistics_clear (const char *key, GAsyncReadyCallback callback, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgStatistics, wg_statistics_unref)
