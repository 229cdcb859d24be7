/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define WG_UNLIMITED G_MAXINT64

/* How long a bot may think. Counting positions keeps it repeatable; the clock is only a cap. */
typedef struct
{
  gint64 spent;
  gint64 positions;
  gint64 deadline;
  gint64 next_check;
  GCancellable *cancellable;
  gboolean is_exhausted;
} WgBudget;

/* Starts the clock. @millis may be 0 for no cap, and @cancellable NULL. */
void wg_budget_init (WgBudget *self, gint64 positions, int millis, GCancellable *cancellable);
void wg_budget_check (WgBudget *self);

/* Returns FALSE once it is time to stop. */
static inline gboolean
wg_budget_spend (WgBudget *self, int positions)
{
  self->spent += positions;
  if (self->spent >= self->next_check)
    wg_budget_check (self);
  return !self->is_exhausted;
}
