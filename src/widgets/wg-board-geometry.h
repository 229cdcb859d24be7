/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-square.h"

#include <graphene.h>

/* Where the cells of a board lie in its widget, zoomed and panned. */
typedef struct
{
  int size; /* cells to a side */
  int width;
  int height;
  float zoom;
  graphene_point_t pan;
  gboolean is_bare; /* no coordinates at any size */

  /* Worked out by wg_board_geometry_update(). */
  graphene_rect_t frame;
  graphene_point_t origin; /* of A1 */
  int pitch;               /* whole pixels, so that every tile is sharp and alike */
  int margin;
  gboolean has_coordinates;
} WgBoardGeometry;

/* Keeps the zoom and the pan in bounds too. */
void wg_board_geometry_update (WgBoardGeometry *self);
/* The smallest side at which tiles keep @pitch. */
int wg_board_geometry_measure (int size, int pitch);
float wg_board_geometry_get_max_zoom (const WgBoardGeometry *self);

graphene_rect_t wg_board_geometry_get_cell (const WgBoardGeometry *self, int cell);
/* WG_NO_CELL outside the squares. */
int wg_board_geometry_find_cell (const WgBoardGeometry *self, graphene_point_t point);

/* What is under @anchor stays there. */
void wg_board_geometry_zoom (WgBoardGeometry *self, float zoom, graphene_point_t anchor);
/* Pans until @cell and its neighbours are in view. */
void wg_board_geometry_reveal (WgBoardGeometry *self, int cell);

typedef void (*WgCellFunc) (int cell, gpointer user_data);

/* Calls @func for each cell whose middle a stroke crosses after @current, and returns the last.
 * Corners do not count, so a diagonal stroke misses the cells beside it. */
int wg_board_geometry_trace (const WgBoardGeometry *self,
                             graphene_point_t from,
                             graphene_point_t to,
                             int current,
                             WgCellFunc func,
                             gpointer user_data);
