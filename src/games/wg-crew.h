/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Runs @work in up to @n_threads threads at once, this one among them, and waits for them all.
 * They must share the work out themselves, since there may be fewer. 0 asks for one on each core
 * that no other crew is using. */
void wg_crew_run (int n_threads, GThreadFunc work, gpointer data);
