/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The main screen on a monitor of its own. */
#define WG_TYPE_TV_WINDOW (wg_tv_window_get_type ())
G_DECLARE_FINAL_TYPE (WgTvWindow, wg_tv_window, WG, TV_WINDOW, GtkWindow)

/* Fills @monitor, and leaves the keyboard focus with @main_window, which must outlast it. */
GtkWindow *wg_tv_window_open (GtkWindow *main_window, GdkMonitor *monitor);
