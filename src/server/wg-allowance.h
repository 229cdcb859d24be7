/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A token bucket: @burst may be spent at once, and it refills at @per_second. */
typedef struct
{
  double burst;
  double per_second;
  double spent;
  gint64 spent_at; /* monotonic time, as is each @now */
} WgAllowance;

static inline double
wg_allowance_get_left (const WgAllowance *self, gint64 now)
{
  double refilled = (double) (now - self->spent_at) / G_USEC_PER_SEC * self->per_second;

  return self->burst - MAX (self->spent - refilled, 0);
}

/* Spends nothing, and is FALSE, if less than @amount is left. */
static inline gboolean
wg_allowance_spend (WgAllowance *self, double amount, gint64 now)
{
  double left = wg_allowance_get_left (self, now);

  if (left < amount)
    return FALSE;
  self->spent = self->burst - left + amount;
  self->spent_at = now;
  return TRUE;
}
