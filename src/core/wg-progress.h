/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define WG_PROGRESS_WHOLE 1000

/* Shared by slow work and the thread that waits for it. Zeroed, it cannot be cancelled. */
typedef struct
{
  GCancellable *cancellable;
  int done; /* atomic; of WG_PROGRESS_WHOLE */
} WgProgress;

/* Returns whether to go on. @self may be NULL. */
static inline gboolean
wg_progress_report (WgProgress *self, double fraction, GError **error)
{
  if (self == NULL)
    return TRUE;
  g_atomic_int_set (&self->done, (int) (fraction * WG_PROGRESS_WHOLE));
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

static inline double
wg_progress_get_fraction (const WgProgress *self)
{
  return (double) g_atomic_int_get (&self->done) / WG_PROGRESS_WHOLE;
}
