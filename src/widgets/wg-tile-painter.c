/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tile-painter.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are fractions of the tile's side, unless they say pixels. */
#define THICKNESS 0.07F
#define LETTER_SIZE 0.6F
/* An akshara leaves room for signs above and below, clear of the marks in the corners. */
#define AKSHARA_SIZE 0.52F
#define AKSHARA_WIDTH 0.55F
#define CORNER_MARK_INSET 0.16F
#define SMALLEST_TEXT_PIXELS 7

#define WHITE 0xffffff
#define BLACK 0x000000

static GdkRGBA
solid (WgColour colour)
{
  return wg_colour_to_rgba (colour, 1);
}

graphene_rect_t
wg_tile_get_outline (graphene_rect_t cell)
{
  float gap = MAX (floorf (cell.size.width * (cell.size.width > 80 ? 0.075F : 0.06F)), 1);

  return GRAPHENE_RECT_INIT (cell.origin.x + floorf (gap / 2), cell.origin.y + floorf (gap / 2),
                             MAX (cell.size.width - gap, 1), MAX (cell.size.height - gap, 1));
}

float
wg_tile_get_radius (graphene_rect_t outline)
{
  return outline.size.width * 0.16F;
}

static graphene_rect_t
get_top (graphene_rect_t cell)
{
  graphene_rect_t top = wg_tile_get_outline (cell);

  top.size.height -= roundf (top.size.height * THICKNESS);
  return top;
}

static graphene_point_t
get_middle (graphene_rect_t rect)
{
  graphene_point_t middle;

  graphene_rect_get_center (&rect, &middle);
  return middle;
}

graphene_point_t
wg_tile_get_centre (graphene_rect_t cell)
{
  return get_middle (get_top (cell));
}

static graphene_point_t
get_corner (graphene_rect_t top, gboolean is_right, gboolean is_bottom)
{
  float inset = top.size.width * CORNER_MARK_INSET;

  return GRAPHENE_POINT_INIT (top.origin.x + (is_right ? top.size.width - inset : inset),
                              top.origin.y + (is_bottom ? top.size.height - inset : inset));
}

void
wg_paint_square (const WgCanvas *canvas,
                 graphene_rect_t cell,
                 const WgTile *tile,
                 const WgTileStyle *style)
{
  static const char *const labels[WG_PREMIUM_STAR] = {
    /* Translators: two or three characters on a double letter square. */
    [WG_PREMIUM_DOUBLE_LETTER] = NC_ ("premium", "2L"),
    /* Translators: two or three characters on a triple letter square. */
    [WG_PREMIUM_TRIPLE_LETTER] = NC_ ("premium", "3L"),
    /* Translators: two or three characters on a double word square. */
    [WG_PREMIUM_DOUBLE_WORD] = NC_ ("premium", "2W"),
    /* Translators: two or three characters on a triple word square. */
    [WG_PREMIUM_TRIPLE_WORD] = NC_ ("premium", "3W"),
  };
  const WgFinish *finish = &canvas->palette->squares[tile->premium];
  graphene_rect_t outline = wg_tile_get_outline (cell);
  float side = outline.size.width, radius = wg_tile_get_radius (outline);

  wg_paint_box (canvas, outline, radius,
                style->is_in_rack ? wg_colour_to_rgba (0x808080, 0.16F) : solid (finish->face));
  if (canvas->palette->has_outlines)
    wg_paint_outline (canvas, outline, radius, 1, wg_colour_to_rgba (finish->ink, 0.55F));

  if (tile->marks & (WG_MARK_ACROSS | WG_MARK_DOWN) && tile->premium != WG_PREMIUM_STAR)
    side *= 0.8F;
  if (tile->premium == WG_PREMIUM_STAR)
    wg_paint_star (canvas, get_middle (outline), side * 0.26F, solid (finish->ink),
                   solid (finish->ink));
  else if (tile->premium != WG_PREMIUM_NONE)
    wg_paint_text (canvas, g_dpgettext2 (NULL, "premium", labels[tile->premium]),
                   get_middle (outline), MAX (side * 0.34F, 9), side * 0.86F, solid (finish->ink));
}

static const WgFinish *
choose_finish (const WgPalette *palette, const WgTile *tile, const WgTileStyle *style)
{
  if (tile->owner != WG_NO_SEAT)
    return tile->marks & WG_MARK_LOCKED ? &palette->locked[tile->owner]
                                        : &palette->owned[tile->owner];
  if (!style->is_traced)
    return tile->marks & (WG_MARK_PENDING | WG_MARK_SELECTED) ? &palette->pending : &palette->ivory;
  if (tile->marks & WG_MARK_WOULD_TAKE && style->mover != WG_NO_SEAT)
    return &palette->claimable[style->mover];
  return tile->marks & WG_MARK_GOLDEN ? &palette->golden : &palette->free;
}

void
wg_paint_tile_letter (const WgCanvas *canvas,
                      graphene_rect_t cell,
                      const WgTile *tile,
                      const WgTileStyle *style,
                      float scale,
                      GdkRGBA colour)
{
  graphene_rect_t top = get_top (cell);
  graphene_point_t centre = get_middle (top);
  float side = top.size.width * scale;
  gboolean has_points = tile->points != WG_NO_POINTS;
  float size = LETTER_SIZE, width = has_points ? 0.6F : 0.7F;

  if (g_unichar_get_script (g_utf8_get_char (tile->text)) == G_UNICODE_SCRIPT_DEVANAGARI)
    {
      size = AKSHARA_SIZE;
      width = AKSHARA_WIDTH;
    }
  if (has_points)
    centre.x -= side * (tile->points >= 10 ? 0.1F : 0.05F);
  wg_paint_pivot (canvas, centre, 1, 1, style->is_upside_down ? 180 : 0);
  wg_paint_text (canvas, tile->text, centre, side * size, side * width, colour);
  gtk_snapshot_restore (canvas->snapshot);
}

static void
paint_points (const WgCanvas *canvas, graphene_rect_t top, const WgTile *tile, GdkRGBA ink)
{
  graphene_point_t corner = get_corner (top, TRUE, TRUE);
  float side = top.size.width;
  char text[12];

  if (tile->marks & WG_MARK_BLANK)
    {
      wg_paint_pivot (canvas, corner, 1, 1, 45);
      wg_paint_outline (canvas, wg_rect_around (corner, side * 0.15F, side * 0.15F), side * 0.02F,
                        MAX (side * 0.035F, 1), ink);
      gtk_snapshot_restore (canvas->snapshot);
    }
  else if (tile->points != WG_NO_POINTS)
    {
      g_snprintf (text, sizeof text, "%d", tile->points);
      corner.x -= side * (tile->points >= 10 ? 0.04F : 0);
      corner.y -= side * 0.01F;
      wg_paint_text (canvas, text, corner, MAX (side * 0.25F, SMALLEST_TEXT_PIXELS), side * 0.4F,
                     ink);
    }
}

/* A plus in the mover's colour: this tile would change hands. */
static void
paint_gain (const WgCanvas *canvas, graphene_rect_t top, int mover)
{
  graphene_point_t corner = get_corner (top, FALSE, TRUE);
  float radius = top.size.width * 0.1F;

  wg_paint_disc (canvas, corner, radius * 1.18F, solid (WHITE));
  wg_paint_disc (canvas, corner, radius, solid (canvas->palette->owned[mover].face));
  wg_paint_box (canvas, wg_rect_around (corner, radius * 1.15F, radius * 0.32F), 0, solid (WHITE));
  wg_paint_box (canvas, wg_rect_around (corner, radius * 0.32F, radius * 1.15F), 0, solid (WHITE));
}

static void
paint_corner_marks (const WgCanvas *canvas,
                    graphene_rect_t top,
                    const WgTile *tile,
                    const WgTileStyle *style,
                    WgColour ink,
                    float lock_progress)
{
  float side = top.size.width;

  if (tile->owner != WG_NO_SEAT && !style->is_in_rack)
    wg_paint_seat_mark (canvas, tile->owner, get_corner (top, FALSE, FALSE), side * 0.075F,
                        solid (ink));
  if (tile->marks & WG_MARK_GOLDEN)
    wg_paint_star (canvas, get_corner (top, TRUE, FALSE), side * 0.095F,
                   solid (canvas->palette->gold), solid (0x6b4a00));
  if (tile->marks & WG_MARK_LOCKED && lock_progress > 0)
    wg_paint_padlock (canvas, get_corner (top, TRUE, TRUE),
                      side * 0.17F * (1 + 1.6F * (1 - lock_progress * lock_progress)),
                      wg_colour_to_rgba (ink, MIN (lock_progress * 2, 1)));
  else if (tile->marks & WG_MARK_WOULD_LOCK)
    wg_paint_padlock (canvas, get_corner (top, TRUE, TRUE), side * 0.17F,
                      wg_colour_to_rgba (ink, 0.55F));
  if (tile->marks & WG_MARK_WOULD_TAKE && style->mover != WG_NO_SEAT)
    paint_gain (canvas, top, style->mover);
}

static void
paint_rim (const WgCanvas *canvas, graphene_rect_t outline, const WgTile *tile)
{
  const WgPalette *palette = canvas->palette;
  float radius = wg_tile_get_radius (outline);
  float width = MAX (roundf (outline.size.width * 0.045F), 1.5F);

  if (tile->marks & (WG_MARK_PENDING | WG_MARK_SELECTED))
    wg_paint_outline (canvas, outline, radius, width, solid (palette->accent));
  else if (tile->marks & WG_MARK_LAST_PLAY)
    wg_paint_outline (canvas, outline, radius, width, solid (palette->last_play));
  else if (palette->has_outlines)
    wg_paint_outline (canvas, outline, radius, MAX (width / 2, 1), solid (palette->board_ink));
}

void
wg_paint_tile (const WgCanvas *canvas,
               graphene_rect_t cell,
               const WgTile *tile,
               const WgTileStyle *style,
               float lock_progress)
{
  WgTile face = *tile;
  const WgFinish *finish;
  graphene_rect_t outline = wg_tile_get_outline (cell);
  float radius = wg_tile_get_radius (outline);
  GdkRGBA ink;

  /* The tile deepens as the padlock lands. */
  if (lock_progress < 1)
    face.marks &= ~WG_MARK_LOCKED;
  finish = choose_finish (canvas->palette, &face, style);
  ink = solid (tile->marks & WG_MARK_BLANK ? canvas->palette->blank_ink : finish->ink);

  if (tile->marks & (WG_MARK_PENDING | WG_MARK_SELECTED))
    {
      float lift = roundf (outline.size.height * (style->is_in_rack ? 0.12F : 0.07F));

      wg_paint_box (canvas, outline, radius, wg_colour_to_rgba (BLACK, 0.28F));
      cell.origin.y -= lift;
      outline.origin.y -= lift;
    }

  gtk_snapshot_push_opacity (canvas->snapshot, tile->marks & WG_MARK_FAINT ? 0.5 : 1);
  wg_paint_box (canvas, outline, radius, solid (finish->edge));
  wg_paint_box (canvas, get_top (cell), radius, solid (finish->face));
  paint_rim (canvas, outline, tile);
  /* On the path, the ribbon draws the letter, and would not hide all of a wide one beneath. */
  if (!(tile->marks & WG_MARK_ON_PATH))
    wg_paint_tile_letter (canvas, cell, tile, style, 1, ink);
  paint_points (canvas, get_top (cell), tile, ink);
  paint_corner_marks (canvas, get_top (cell), tile, style, finish->ink, lock_progress);
  gtk_snapshot_pop (canvas->snapshot);
}

void
wg_paint_tile_marks (const WgCanvas *canvas,
                     graphene_rect_t cell,
                     const WgTile *tile,
                     const WgTileStyle *style)
{
  paint_corner_marks (canvas, get_top (cell), tile, style,
                      choose_finish (canvas->palette, tile, style)->ink, 1);
}

void
wg_paint_typing_cursor (const WgCanvas *canvas, graphene_rect_t cell, const WgTile *tile)
{
  graphene_rect_t outline = wg_tile_get_outline (cell);
  graphene_point_t tip = get_middle (outline);
  gboolean is_down = (tile->marks & WG_MARK_DOWN) != 0;
  GdkRGBA accent = solid (canvas->palette->accent);
  float side = outline.size.width;

  if (!(tile->marks & (WG_MARK_ACROSS | WG_MARK_DOWN)) || tile->marks & WG_MARK_PENDING)
    return;
  *(is_down ? &tip.y : &tip.x) += side * 0.33F;
  wg_paint_outline (canvas, outline, wg_tile_get_radius (outline), MAX (roundf (side * 0.05F), 2),
                    accent);
  wg_paint_arrowhead (canvas, tip, MAX (side * 0.11F, 3), is_down ? 90 : 0, accent);
}

void
wg_paint_focus_ring (const WgCanvas *canvas, graphene_rect_t cell)
{
  graphene_rect_t ring = wg_rect_grow (wg_tile_get_outline (cell), 1);
  float share = canvas->palette->has_outlines ? 0.05F : 0.028F;
  float width = MAX (roundf (ring.size.width * share), 2), radius = wg_tile_get_radius (ring);

  /* Where every tile has an outline, a second one tells this tile apart. */
  if (canvas->palette->has_outlines)
    wg_paint_outline (canvas, ring, radius, 3 * width, solid (BLACK));
  wg_paint_outline (canvas, ring, radius, 2 * width, solid (WHITE));
  wg_paint_outline (canvas, ring, radius, width, solid (BLACK));
}
