/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-board-geometry.h"
#include "wg-tile-painter.h"

/* What a board draws besides its tiles. */

/* The frame and its coordinates, edged in the colour of @turn unless that is WG_NO_SEAT. */
void wg_paint_board_frame (const WgCanvas *canvas, const WgBoardGeometry *geometry, int turn);

/* The scene's path. Its last link has grown to @reach, from 0 to 1. */
void wg_paint_ribbon (const WgCanvas *canvas,
                      const WgBoardGeometry *geometry,
                      const WgScene *scene,
                      const WgTileStyle *style,
                      float reach);

/* The score of a pending word, on the clearest corner of its last tile. */
void
wg_paint_bubble (const WgCanvas *canvas, const WgBoardGeometry *geometry, const WgScene *scene);

/* A play's total, rising from its word. */
typedef struct
{
  int first_cell;
  int last_cell;
  int points;
  gboolean is_grand;
} WgFlash;

void wg_paint_flash (const WgCanvas *canvas,
                     const WgBoardGeometry *geometry,
                     const WgFlash *flash,
                     float progress);
