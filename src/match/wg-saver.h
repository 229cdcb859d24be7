/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Keeps the file of a match or a room up to date, and lets its owner hold news back until that is
 * safe on the disk, but not for long. Main thread only.
 *
 * Signals:
 * - "problem-changed"
 * - "released": the writes that were awaited are over, or the disk has taken too long */
#define WG_TYPE_SAVER (wg_saver_get_type ())
G_DECLARE_FINAL_TYPE (WgSaver, wg_saver, WG, SAVER, GObject)

/* Each write keeps @owner alive, so that it still hears how the last one went. */
WgSaver *wg_saver_new (gpointer owner);

/* Alongside the writes of other savers. */
void wg_saver_write (WgSaver *self, const char *path, GBytes *contents);
/* After all that the disk has been asked for so far. */
void wg_saver_write_last (WgSaver *self, const char *path, GBytes *contents);

/* Asks for "released". A write must be under way. */
void wg_saver_await (WgSaver *self);
gboolean wg_saver_is_awaited (WgSaver *self);

/* Whether a write is under way. */
gboolean wg_saver_is_writing (WgSaver *self);
/* Why the file is not up to date, or NULL. */
const char *wg_saver_get_problem (WgSaver *self);
