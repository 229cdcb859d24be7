/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The monitors, as one window sees them.
 * Signal: "changed", maybe in the middle of a rearrangement, with more to come. */
#define WG_TYPE_TV_MONITORS (wg_tv_monitors_get_type ())
G_DECLARE_FINAL_TYPE (WgTvMonitors, wg_tv_monitors, WG, TV_MONITORS, GObject)

/* @surface is the window's. */
WgTvMonitors *wg_tv_monitors_new (GdkSurface *surface);

/* The window's; NULL while it is on none. */
GdkMonitor *wg_tv_monitors_get_own (WgTvMonitors *self);
/* The largest that is apart, or NULL. */
GdkMonitor *wg_tv_monitors_find_other (WgTvMonitors *self);
/* Whether @monitor is plugged in, and shows nothing of the window's own. */
gboolean wg_tv_monitors_is_apart (WgTvMonitors *self, GdkMonitor *monitor);
/* Whether another shows the same picture. Some desktops call such a pair one monitor. */
gboolean wg_tv_monitors_is_mirrored (WgTvMonitors *self);
