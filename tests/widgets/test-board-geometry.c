/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-board-geometry.h"
#include "wg-tile-painter.h"

static WgBoardGeometry
lay_out (int size, int side)
{
  WgBoardGeometry geometry = { size, side, side };

  wg_board_geometry_update (&geometry);
  return geometry;
}

/* In cells from the middle of A1. */
static graphene_point_t
point_at (const WgBoardGeometry *geometry, float x, float y)
{
  return GRAPHENE_POINT_INIT (geometry->origin.x + (x + 0.5F) * geometry->pitch,
                              geometry->origin.y + (y + 0.5F) * geometry->pitch);
}

static void
note_cell (int cell, gpointer names)
{
  g_string_append (names, wg_square_name (cell, 5).text);
}

static void
assert_stroke (float from_x, float from_y, float to_x, float to_y, const char *expected)
{
  WgBoardGeometry geometry = lay_out (5, 500);
  g_autoptr (GString) names = g_string_new (NULL);

  wg_board_geometry_trace (&geometry, point_at (&geometry, from_x, from_y),
                           point_at (&geometry, to_x, to_y), 0, note_cell, names);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_strokes (void)
{
  assert_stroke (0, 0, 1, 1, "B2");
  assert_stroke (0.3F, 0, 1.3F, 1, "B2");
  assert_stroke (0, 0.3F, 1, 1.3F, "B2");
  assert_stroke (0, 0, 4, 4, "B2C3D4E5");
  assert_stroke (0, 0.35F, 4, 0.35F, "B1C1D1E1");
  assert_stroke (0, 0, 40, 0, "B1C1D1E1");
  assert_stroke (0, 0, -3, -3, "");
}

static void
test_cells_fit_and_are_found (void)
{
  for (int side = 240; side <= 2200; side += 7)
    {
      WgBoardGeometry geometry = lay_out (15, side);
      graphene_rect_t last = wg_board_geometry_get_cell (&geometry, 224);

      g_assert_true (graphene_rect_contains_rect (&geometry.frame, &last));
      g_assert_cmpint (wg_board_geometry_find_cell (&geometry, point_at (&geometry, 14, 14)), ==,
                       224);
      g_assert_cmpint (wg_board_geometry_find_cell (&geometry, point_at (&geometry, 15, 0)), ==,
                       WG_NO_CELL);
    }
}

static void
test_least_traced_tile (void)
{
  for (int size = 4; size <= 6; size++)
    for (int side = wg_board_geometry_measure (size, 47); side < 600; side++)
      {
        WgBoardGeometry geometry = lay_out (size, side);

        g_assert_cmpfloat (
            wg_tile_get_outline (wg_board_geometry_get_cell (&geometry, 0)).size.width, >=, 44);
      }
}

static void
test_zoom (void)
{
  WgBoardGeometry geometry = lay_out (15, 340);
  graphene_point_t anchor = point_at (&geometry, 7, 7);
  graphene_rect_t view = GRAPHENE_RECT_INIT (0, 0, 340, 340);

  wg_board_geometry_zoom (&geometry, 2, anchor);
  g_assert_cmpint (geometry.pitch, >=, 42);
  g_assert_cmpint (wg_board_geometry_find_cell (&geometry, anchor), ==, 112);
  for (int cell = 0; cell < 225; cell += 7)
    {
      graphene_rect_t rect;

      wg_board_geometry_reveal (&geometry, cell);
      rect = wg_board_geometry_get_cell (&geometry, cell);
      g_assert_true (graphene_rect_contains_rect (&view, &rect));
    }
  wg_board_geometry_zoom (&geometry, 0.1F, anchor);
  g_assert_true (graphene_rect_equal (&geometry.frame, &view));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board-geometry/strokes", test_strokes);
  g_test_add_func ("/board-geometry/cells-fit-and-are-found", test_cells_fit_and_are_found);
  g_test_add_func ("/board-geometry/least-traced-tile", test_least_traced_tile);
  g_test_add_func ("/board-geometry/zoom", test_zoom);
  return g_test_run ();
}
