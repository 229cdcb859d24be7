/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* One thread does all work on stored games, in the order asked, so a later read sees an
 * earlier write. Results return to the caller's main context. */

void wg_disk_run (GTask *task, GTaskThreadFunc func);

/* Replaces @path atomically and durably, making its folder if need be, unless another program
 * has claimed it. @callback may be NULL. */
void wg_disk_write (const char *path,
                    GBytes *contents,
                    gpointer source_object,
                    GAsyncReadyCallback callback);
/* The same, but alongside the writes of this sort to other files. All else keeps its order. */
void wg_disk_write_abreast (const char *path,
                            GBytes *contents,
                            gpointer source_object,
                            GAsyncReadyCallback callback);
gboolean wg_disk_write_finish (GAsyncResult *result, GError **error);
/* The same write, for work that is already off the main thread. */
gboolean wg_disk_write_now (const char *path, GBytes *bytes, GError **error);

void wg_disk_delete (const char *path);

/* Blocks until everything asked so far is done. For quitting. */
void wg_disk_flush (void);
