/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

#include <adwaita.h>

/* The lobby's field for a position to start from. A position that names its word language
 * chooses it in the option rows beside this one. Signal: "changed". */
#define WG_TYPE_POSITION_ROW (wg_position_row_get_type ())
G_DECLARE_FINAL_TYPE (WgPositionRow, wg_position_row, WG, POSITION_ROW, AdwPreferencesRow)

/* @options, whose game has a notation, say how a position is read. */
WgPositionRow *wg_position_row_new (WgSetup *options);
/* Call it when they have changed. */
void wg_position_row_check (WgPositionRow *self);
/* NULL if the field is empty or wrong. */
const char *wg_position_row_get_position (WgPositionRow *self);
/* If the field is wrong, takes the focus, says why, and returns TRUE. */
gboolean wg_position_row_object (WgPositionRow *self);
