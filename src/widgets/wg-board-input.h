/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-board-view.h"

/* Turns the pointer, fingers and keys on @board into its "input" signal, zooming and panning. */
void wg_board_input_attach (WgBoardView *board);
