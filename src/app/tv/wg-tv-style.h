/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define WG_TV_RESOURCE(name) ("/wordgrid/tv/" name)

/* Sets the text size and the safe margins of whatever has the style class "on-tv". */
void wg_tv_style_fit (GdkMonitor *monitor);
