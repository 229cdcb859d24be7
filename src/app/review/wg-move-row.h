/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-reviewer.h"

#include <gtk/gtk.h>

/* One of the moves of a turn, with the tiles that it keeps, its points and its cost. */
#define WG_TYPE_MOVE_ROW (wg_move_row_get_type ())
G_DECLARE_FINAL_TYPE (WgMoveRow, wg_move_row, WG, MOVE_ROW, GtkListBoxRow)

void wg_move_row_set_move (WgMoveRow *self, const WgLesson *lesson, int index);
