/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-paint.h"

/* How the tiles of one board or rack are drawn. */
typedef struct
{
  gboolean is_traced; /* tiles in the seats' colours, rather than ivory ones with points */
  gboolean is_in_rack;
  gboolean is_upside_down; /* the letter alone turns */
  int mover;               /* whose move is previewed; may be WG_NO_SEAT */
} WgTileStyle;

/* The part of a cell that its tile covers; the rest is the gap between tiles. */
graphene_rect_t wg_tile_get_outline (graphene_rect_t cell);
float wg_tile_get_radius (graphene_rect_t outline);
/* The middle of the tile's top. */
graphene_point_t wg_tile_get_centre (graphene_rect_t cell);

/* The empty square or slot, with its premium. */
void wg_paint_square (const WgCanvas *canvas,
                      graphene_rect_t cell,
                      const WgTile *tile,
                      const WgTileStyle *style);
/* @lock_progress goes from 0 to 1 as the padlock snaps on. */
void wg_paint_tile (const WgCanvas *canvas,
                    graphene_rect_t cell,
                    const WgTile *tile,
                    const WgTileStyle *style,
                    float lock_progress);
/* The letter alone, at @scale times its size. */
void wg_paint_tile_letter (const WgCanvas *canvas,
                           graphene_rect_t cell,
                           const WgTile *tile,
                           const WgTileStyle *style,
                           float scale,
                           GdkRGBA colour);
/* The marks in its corners alone. */
void wg_paint_tile_marks (const WgCanvas *canvas,
                          graphene_rect_t cell,
                          const WgTile *tile,
                          const WgTileStyle *style);
/* Where typing goes on, if it is here. */
void wg_paint_typing_cursor (const WgCanvas *canvas, graphene_rect_t cell, const WgTile *tile);
/* Black and white, so that it shows on every colour. */
void wg_paint_focus_ring (const WgCanvas *canvas, graphene_rect_t cell);
