/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-board-view.h"

/* Turns the pointer, fingers and keys on @board into its "input" signal, zooming and panning. */
void wg_board_input_attach (WgBoardView *board);

/* Where a movement key leads from the scene's cursor, or WG_NO_CELL for any other key.
 * With @leaps, an arrow goes on to where tiles give way to gaps, or gaps to tiles. */
int wg_board_input_move_cursor (const WgScene *scene, guint keyval, gboolean leaps);
