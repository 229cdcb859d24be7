/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-input.h"
#include "wg-tile-painter.h"

typedef enum
{
  WG_TILE_PRESS,
  WG_TILE_APPEAR,
  WG_TILE_CLAIM, /* flips from how it looked before */
  WG_TILE_STEAL, /* the same, sideways and higher */
  WG_TILE_LOCK,
  WG_TILE_SHAKE,
  WG_TILE_HOP,
  WG_N_TILE_MOTIONS,
} WgTileMotion;

/* One square or rack slot, and the tile on it. Signal: "activated", by assistive technology. */
#define WG_TYPE_TILE_VIEW (wg_tile_view_get_type ())
G_DECLARE_FINAL_TYPE (WgTileView, wg_tile_view, WG, TILE_VIEW, GtkWidget)

WgTileView *wg_tile_view_new (WgPlace place);

/* Copies both. */
void wg_tile_view_set_tile (WgTileView *self, const WgTile *tile, const WgTileStyle *style);
const WgTile *wg_tile_view_get_tile (WgTileView *self);
WgPlace wg_tile_view_get_place (WgTileView *self);

void wg_tile_view_animate (WgTileView *self, WgTileMotion motion, int delay_ms);
/* While its tile is being dragged, and while one is dragged over it. */
void wg_tile_view_set_carried (WgTileView *self, gboolean is_carried);
void wg_tile_view_set_targeted (WgTileView *self, gboolean is_targeted);
