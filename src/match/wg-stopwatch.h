/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Counts milliseconds while it runs. It stands still while the computer sleeps. */
typedef struct
{
  gint64 banked;
  gint64 started_at; /* in monotonic microseconds; 0 while stopped */
} WgStopwatch;

static inline gint64
wg_stopwatch_read (const WgStopwatch *self)
{
  return self->banked
         + (self->started_at != 0 ? (g_get_monotonic_time () - self->started_at) / 1000 : 0);
}

static inline void
wg_stopwatch_set_running (WgStopwatch *self, gboolean is_running)
{
  self->banked = wg_stopwatch_read (self);
  self->started_at = is_running ? g_get_monotonic_time () : 0;
}
