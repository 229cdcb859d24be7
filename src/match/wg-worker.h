/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A task holds its source object and its data, and whichever thread lets go of it last frees them.
 * These see to it that that is the thread which made the task, since widgets, matches and
 * connections may be touched by no other. */

/* In place of g_task_run_in_thread(). */
void wg_worker_run (GTask *task, GTaskThreadFunc func);

/* For a thread that has taken a reference to @task: calls @func, and hands that reference back. */
void wg_worker_perform (GTask *task, GTaskThreadFunc func);
