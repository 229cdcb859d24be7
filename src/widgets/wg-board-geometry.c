/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-board-geometry.h"

#include <math.h>

/* In pixels. */
#define BARE_MARGIN 5
#define COORDINATES_FROM_SIDE 440
#define ZOOMED_PITCH 56

/* In cells. A diagonal passes 0.71 from the middle of the cells beside it. */
#define CATCH_RADIUS 0.41F
#define TRACE_STEP 0.1F

float
wg_board_geometry_get_max_zoom (const WgBoardGeometry *self)
{
  return MAX ((float) ZOOMED_PITCH * self->size / MAX (MIN (self->width, self->height), 1), 1);
}

int
wg_board_geometry_measure (int size, int pitch)
{
  return size * pitch + 2 * BARE_MARGIN;
}

void
wg_board_geometry_update (WgBoardGeometry *self)
{
  int view = MIN (self->width, self->height), side, left, top;

  self->zoom = CLAMP (self->zoom, 1, wg_board_geometry_get_max_zoom (self));
  side = (int) (view * self->zoom);
  self->has_coordinates = !self->is_bare && side >= COORDINATES_FROM_SIDE;
  self->margin = self->has_coordinates ? MAX (side / 34, 17) : MAX (side / 88, BARE_MARGIN);
  self->pitch = MAX ((side - 2 * self->margin) / MAX (self->size, 1), 1);
  self->margin = MAX ((side - self->pitch * self->size) / 2, 0);

  self->pan.x = CLAMP (self->pan.x, 0, MAX (side - self->width, 0));
  self->pan.y = CLAMP (self->pan.y, 0, MAX (side - self->height, 0));
  left = MAX (self->width - side, 0) / 2 - (int) self->pan.x;
  top = MAX (self->height - side, 0) / 2 - (int) self->pan.y;
  self->frame = GRAPHENE_RECT_INIT (left, top, side, side);
  self->origin = GRAPHENE_POINT_INIT (left + self->margin, top + self->margin);
}

graphene_rect_t
wg_board_geometry_get_cell (const WgBoardGeometry *self, int cell)
{
  int column = cell % self->size, row = cell / self->size;

  return GRAPHENE_RECT_INIT (self->origin.x + column * self->pitch,
                             self->origin.y + row * self->pitch, self->pitch, self->pitch);
}

int
wg_board_geometry_find_cell (const WgBoardGeometry *self, graphene_point_t point)
{
  float column = floorf ((point.x - self->origin.x) / self->pitch);
  float row = floorf ((point.y - self->origin.y) / self->pitch);

  if (column < 0 || row < 0 || column >= self->size || row >= self->size)
    return WG_NO_CELL;
  return (int) row * self->size + (int) column;
}

void
wg_board_geometry_zoom (WgBoardGeometry *self, float zoom, graphene_point_t anchor)
{
  float factor = CLAMP (zoom, 1, wg_board_geometry_get_max_zoom (self)) / self->zoom;

  self->pan.x = (self->pan.x + anchor.x) * factor - anchor.x;
  self->pan.y = (self->pan.y + anchor.y) * factor - anchor.y;
  self->zoom *= factor;
  wg_board_geometry_update (self);
}

void
wg_board_geometry_reveal (WgBoardGeometry *self, int cell)
{
  graphene_rect_t wanted = wg_board_geometry_get_cell (self, cell);

  graphene_rect_inset (&wanted, -self->pitch, -self->pitch);
  self->pan.x +=
      MIN (wanted.origin.x, 0) + MAX (wanted.origin.x + wanted.size.width - self->width, 0);
  self->pan.y +=
      MIN (wanted.origin.y, 0) + MAX (wanted.origin.y + wanted.size.height - self->height, 0);
  wg_board_geometry_update (self);
}

static gboolean
is_near_middle (const WgBoardGeometry *self, int cell, graphene_point_t point)
{
  graphene_rect_t rect = wg_board_geometry_get_cell (self, cell);
  graphene_point_t middle;

  graphene_rect_get_center (&rect, &middle);
  return hypotf (point.x - middle.x, point.y - middle.y) <= CATCH_RADIUS * self->pitch;
}

int
wg_board_geometry_trace (const WgBoardGeometry *self,
                         graphene_point_t from,
                         graphene_point_t to,
                         int current,
                         WgCellFunc func,
                         gpointer user_data)
{
  int n_steps = (int) (hypotf (to.x - from.x, to.y - from.y) / (TRACE_STEP * self->pitch)) + 1;

  for (int step = 1; step <= n_steps; step++)
    {
      graphene_point_t point;
      int cell;

      graphene_point_interpolate (&from, &to, (double) step / n_steps, &point);
      cell = wg_board_geometry_find_cell (self, point);
      if (cell != WG_NO_CELL && cell != current && is_near_middle (self, cell, point))
        {
          current = cell;
          func (cell, user_data);
        }
    }
  return current;
}
