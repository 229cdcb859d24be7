/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-turn.h"

#include <gio/gio.h>

typedef struct
{
  gint64 rollouts; /* the most in all; WG_UNLIMITED leaves it to the clock */
  int millis;
  int rounds;  /* how many more moves of its own it looks at, each after the rivals' answers */
  int threads; /* 0 for one on each core */
  guint64 luck;
  GCancellable *cancellable; /* may be NULL */
} WgSimulation;

/* Plays on from each of the best moves many times, with the unseen tiles dealt at random, and
 * returns the one that wins most. Unless the clock cuts it short, the luck decides the answer
 * whatever the number of threads. */
WgPlay wg_simulate (const WgTurn *turn, const WgSimulation *simulation);
