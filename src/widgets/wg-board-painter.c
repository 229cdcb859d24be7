/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-board-painter.h"

#include "wg-motion.h"

#include <math.h>
#include <string.h>

#define WHITE 0xffffff
#define N_SPARKS 10

/* In four strips, so that a change of colour repaints the edges and not the whole board. */
static void
paint_rim (const WgCanvas *canvas, graphene_rect_t frame, float radius, float width, GdkRGBA colour)
{
  float x = frame.origin.x, y = frame.origin.y, side = frame.size.width;
  float depth = ceilf (radius + width), between = side - 2 * depth;
  const graphene_rect_t strips[] = {
    { { x, y }, { side, depth } },
    { { x, y + side - depth }, { side, depth } },
    { { x, y + depth }, { width, between } },
    { { x + side - width, y + depth }, { width, between } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strips); i++)
    {
      gtk_snapshot_push_clip (canvas->snapshot, &strips[i]);
      wg_paint_outline (canvas, frame, radius, width, colour);
      gtk_snapshot_pop (canvas->snapshot);
    }
}

void
wg_paint_board_frame (const WgCanvas *canvas, const WgBoardGeometry *geometry, int turn)
{
  const WgPalette *palette = canvas->palette;
  float radius = MIN (geometry->margin + geometry->pitch * 0.12F, geometry->frame.size.width / 36);
  float rim = MAX (floorf (geometry->frame.size.width / 230), 2);
  float inset = (geometry->margin - rim) / 2;
  float size = geometry->frame.size.width / 64 + 3;
  GdkRGBA ink = wg_colour_to_rgba (palette->board_ink, 1);

  wg_paint_box (canvas, geometry->frame, radius, wg_colour_to_rgba (palette->board, 1));
  if (turn != WG_NO_SEAT)
    paint_rim (canvas, geometry->frame, radius, rim, wg_colour_to_rgba (palette->seats[turn], 1));
  else if (palette->has_outlines)
    wg_paint_outline (canvas, geometry->frame, radius, 1, ink);

  for (int i = 0; geometry->has_coordinates && i < geometry->size; i++)
    {
      WgSquareName name = wg_square_name (i * geometry->size + i, geometry->size);
      char column[] = { name.text[0], '\0' };
      float along = (i + 0.5F) * geometry->pitch;

      wg_paint_text (canvas, column,
                     GRAPHENE_POINT_INIT (geometry->origin.x + along, geometry->origin.y - inset),
                     size, geometry->pitch, ink);
      wg_paint_text (canvas, name.text + 1,
                     GRAPHENE_POINT_INIT (geometry->origin.x - inset, geometry->origin.y + along),
                     size, 2 * inset, ink);
    }
}

static graphene_point_t
get_centre (const WgBoardGeometry *geometry, int cell)
{
  return wg_tile_get_centre (wg_board_geometry_get_cell (geometry, cell));
}

/* Beads on a string, each wide enough for its letter. */
static void
paint_beads (const WgCanvas *canvas,
             const WgBoardGeometry *geometry,
             const WgPath *path,
             float reach,
             float extra,
             GdkRGBA colour)
{
  for (int i = 0; i < path->length; i++)
    {
      graphene_point_t centre = get_centre (geometry, path->cells[i]);
      float growth = i == path->length - 1 ? reach : 1;

      if (i > 0)
        {
          graphene_point_t from = get_centre (geometry, path->cells[i - 1]), to;

          graphene_point_interpolate (&from, &centre, growth, &to);
          wg_paint_line (canvas, from, to, geometry->pitch * 0.17F + 2 * extra, colour);
        }
      wg_paint_disc (canvas, centre, geometry->pitch * (0.25F + 0.05F * growth) + extra, colour);
    }
}

/* Which way the word runs. */
static void
paint_arrows (const WgCanvas *canvas,
              const WgBoardGeometry *geometry,
              const WgPath *path,
              int count)
{
  for (int i = 1; i < count; i++)
    {
      graphene_point_t from = get_centre (geometry, path->cells[i - 1]);
      graphene_point_t to = get_centre (geometry, path->cells[i]), spot;
      float length = hypotf (to.x - from.x, to.y - from.y), arm = geometry->pitch * 0.045F;

      /* Short of the middle on a diagonal, where another link may cross. */
      graphene_point_interpolate (&from, &to, geometry->pitch * 0.49F / length, &spot);
      wg_paint_pivot (canvas, spot, 1, 1,
                      atan2f (to.y - from.y, to.x - from.x) * 180 / (float) G_PI);
      for (int side = -1; side <= 1; side += 2)
        wg_paint_line (canvas, GRAPHENE_POINT_INIT (spot.x - arm / 2, spot.y + side * arm),
                       GRAPHENE_POINT_INIT (spot.x + arm / 2, spot.y), MAX (arm * 0.6F, 1.5F),
                       wg_colour_to_rgba (WHITE, 1));
      gtk_snapshot_restore (canvas->snapshot);
    }
}

/* The mark of an Å or an Ä must stay clear of the bead's white rim. */
static float
get_bead_letter_scale (const WgTile *tile)
{
  gunichar base, mark;

  return g_unichar_decompose (g_utf8_get_char (tile->text), &base, &mark) ? 0.66F : 0.78F;
}

void
wg_paint_ribbon (const WgCanvas *canvas,
                 const WgBoardGeometry *geometry,
                 const WgScene *scene,
                 const WgTileStyle *style,
                 float reach)
{
  const WgPath *path = &scene->path;
  WgColour colour = path->seat != WG_NO_SEAT ? canvas->palette->owned[path->seat].face : 0x3d3846;

  paint_beads (canvas, geometry, path, reach, MAX (geometry->pitch * 0.02F, 1.5F),
               wg_colour_to_rgba (WHITE, 1));
  paint_beads (canvas, geometry, path, reach, 0, wg_colour_to_rgba (colour, 1));
  paint_arrows (canvas, geometry, path, path->length - (reach < 0.6F));
  for (int i = 0; i < path->length; i++)
    {
      graphene_rect_t cell = wg_board_geometry_get_cell (geometry, path->cells[i]);
      const WgTile *tile = &scene->cells[path->cells[i]];

      wg_paint_tile_letter (canvas, cell, tile, style, get_bead_letter_scale (tile),
                            wg_colour_to_rgba (WHITE, 1));
      wg_paint_tile_marks (canvas, cell, tile, style);
    }
}

/* Returns the pill's centre, which is moved to keep it in view. */
static graphene_point_t
paint_pill (const WgCanvas *canvas,
            const WgBoardGeometry *geometry,
            graphene_point_t centre,
            float height,
            const char *text,
            const WgFinish *finish)
{
  float width = height * (0.62F + 0.38F * strlen (text));
  float rim = MAX (height * 0.06F, 1.5F);
  graphene_rect_t rect;

  centre.x = MAX (MIN (centre.x, geometry->width - width / 2 - rim), width / 2 + rim);
  centre.y = MAX (MIN (centre.y, geometry->height - height / 2 - rim), height / 2 + rim);
  rect = wg_rect_around (centre, width, height);
  wg_paint_box (canvas, wg_rect_grow (rect, rim), height, wg_colour_to_rgba (finish->edge, 1));
  wg_paint_box (canvas, rect, height, wg_colour_to_rgba (finish->face, 1));
  wg_paint_text (canvas, text, centre, height * 0.64F, width * 0.8F,
                 wg_colour_to_rgba (finish->ink, 1));
  return centre;
}

/* A square off the board counts as one with a tile: there is no room there either. */
static int
is_crowded (const WgScene *scene, int column, int row)
{
  return column < 0 || row < 0 || column >= scene->size || row >= scene->size
         || (scene->cells[row * scene->size + column].marks & WG_MARK_TILE) != 0;
}

void
wg_paint_bubble (const WgCanvas *canvas, const WgBoardGeometry *geometry, const WgScene *scene)
{
  static const int corners[][2] = { { 1, -1 }, { 1, 1 }, { -1, -1 }, { -1, 1 } };
  int column = scene->bubble_cell % scene->size, row = scene->bubble_cell / scene->size;
  graphene_point_t middle = get_centre (geometry, scene->bubble_cell), centre = middle;
  int fewest = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      int x = corners[i][0], y = corners[i][1];
      int count = is_crowded (scene, column + x, row) + is_crowded (scene, column, row + y)
                  + 2 * is_crowded (scene, column + x, row + y);

      if (count < fewest)
        centre = GRAPHENE_POINT_INIT (middle.x + x * geometry->pitch * 0.68F,
                                      middle.y + y * geometry->pitch * 0.66F);
      fewest = MIN (fewest, count);
    }
  paint_pill (canvas, geometry, centre, MAX (geometry->pitch * 0.52F, 16), scene->bubble,
              &(WgFinish){ 0x1c71d8, WHITE, WHITE });
}

static void
paint_sparks (const WgCanvas *canvas, graphene_point_t centre, float reach, float size)
{
  GdkRGBA gold = wg_colour_to_rgba (canvas->palette->gold, 1);

  for (int i = 0; i < N_SPARKS; i++)
    {
      float angle = 2 * (float) G_PI * (i + 0.5F) / N_SPARKS;

      wg_paint_star (canvas,
                     GRAPHENE_POINT_INIT (centre.x + cosf (angle) * reach * 1.35F,
                                          centre.y + sinf (angle) * reach),
                     size * (i % 2 == 0 ? 1 : 0.65F), gold, wg_colour_to_rgba (0xb98300, 1));
    }
}

void
wg_paint_flash (const WgCanvas *canvas,
                const WgBoardGeometry *geometry,
                const WgFlash *flash,
                float progress)
{
  /* It moves only as it comes and goes, and stands still between to be read. */
  float entry = wg_ease_out (MIN (progress * 5, 1)), exit = MAX (progress * 5 - 4, 0);
  float height = MAX (geometry->pitch, 28) * (flash->is_grand ? 1.5F : 1.05F);
  graphene_point_t first = get_centre (geometry, flash->first_cell);
  graphene_point_t last = get_centre (geometry, flash->last_cell), centre;
  g_autofree char *text = g_strdup_printf ("+%d", flash->points);
  WgFinish plain = { 0x2e2a33, WHITE, WHITE }, grand = { canvas->palette->gold, WHITE, 0x33281a };
  float clearance = (geometry->pitch * 0.7F + height * (first.y == last.y ? 0.5F : 0.95F)) * entry;

  /* Beside the word, on the side with more room. */
  graphene_point_interpolate (&first, &last, 0.5, &centre);
  if (first.y == last.y)
    centre.y += centre.y > geometry->height / 4.0F ? -clearance : clearance;
  else
    centre.x += centre.x > geometry->width / 2.0F ? -clearance : clearance;

  gtk_snapshot_push_opacity (canvas->snapshot, entry * (1 - exit));
  centre = paint_pill (canvas, geometry, centre, height, text, flash->is_grand ? &grand : &plain);
  if (flash->is_grand)
    paint_sparks (canvas, centre, height * (0.6F + 0.65F * entry + 0.3F * exit), height * 0.15F);
  gtk_snapshot_pop (canvas->snapshot);
}
