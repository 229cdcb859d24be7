/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays out four children: the players, the board, the recent words and the result. The board takes
 * the height, between the players and the words or else beside the result. */
#define WG_TYPE_TV_LAYOUT (wg_tv_layout_get_type ())
G_DECLARE_FINAL_TYPE (WgTvLayout, wg_tv_layout, WG, TV_LAYOUT, GtkLayoutManager)
