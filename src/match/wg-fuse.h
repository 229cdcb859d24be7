/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The time limit of a turn. Main thread only.
 * Signals: "ticked" (whole seconds left), "burnt-out", and "slept" when the computer has. */
#define WG_TYPE_FUSE (wg_fuse_get_type ())
G_DECLARE_FINAL_TYPE (WgFuse, wg_fuse, WG, FUSE, GObject)

WgFuse *wg_fuse_new (void);

/* In milliseconds. A @length of 0 is no fuse. It starts out stopped. */
void wg_fuse_reset (WgFuse *self, int length, int burnt);
void wg_fuse_set_burning (WgFuse *self, gboolean is_burning);

gboolean wg_fuse_is_burning (WgFuse *self);
int wg_fuse_get_length (WgFuse *self);
int wg_fuse_get_burnt (WgFuse *self);
int wg_fuse_get_left (WgFuse *self);
/* Rounded up, so it is 0 only once the fuse has burnt out. */
int wg_fuse_get_seconds_left (WgFuse *self);
