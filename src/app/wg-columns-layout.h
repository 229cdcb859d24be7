/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Equal columns where each has room, and else one child under the other. */
#define WG_TYPE_COLUMNS_LAYOUT (wg_columns_layout_get_type ())
G_DECLARE_FINAL_TYPE (WgColumnsLayout, wg_columns_layout, WG, COLUMNS_LAYOUT, GtkLayoutManager)
