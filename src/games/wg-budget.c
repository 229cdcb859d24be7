/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-budget.h"

/* Well under a millisecond of search. */
#define POSITIONS_BETWEEN_CHECKS 16384

void
wg_budget_init (WgBudget *self, gint64 positions, int millis, GCancellable *cancellable)
{
  *self =
      (WgBudget){ .positions = positions, .deadline = WG_UNLIMITED, .cancellable = cancellable };
  if (millis > 0)
    self->deadline = g_get_monotonic_time () + millis * G_TIME_SPAN_MILLISECOND;
}

void
wg_budget_check (WgBudget *self)
{
  self->next_check = MIN (self->spent + POSITIONS_BETWEEN_CHECKS, self->positions);
  if (self->spent >= self->positions || g_cancellable_is_cancelled (self->cancellable)
      || g_get_monotonic_time () >= self->deadline)
    self->is_exhausted = TRUE;
}
