/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A cup, drawn in the CSS colour at whatever size it is given. */
#define WG_TYPE_TROPHY (wg_trophy_get_type ())
G_DECLARE_FINAL_TYPE (WgTrophy, wg_trophy, WG, TROPHY, GtkWidget)
