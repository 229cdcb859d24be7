/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-palette.h"

/* Vector shapes and text that scale with the board. */
typedef struct
{
  GtkSnapshot *snapshot;
  GtkWidget *widget; /* lends its font */
  const WgPalette *palette;
} WgCanvas;

WgCanvas wg_canvas_for (GtkWidget *widget, GtkSnapshot *snapshot);

graphene_rect_t wg_rect_around (graphene_point_t centre, float width, float height);
graphene_rect_t wg_rect_grow (graphene_rect_t rect, float by);

void wg_paint_box (const WgCanvas *canvas, graphene_rect_t rect, float radius, GdkRGBA colour);
/* The line lies inside @rect. */
void wg_paint_outline (const WgCanvas *canvas,
                       graphene_rect_t rect,
                       float radius,
                       float width,
                       GdkRGBA colour);
void wg_paint_disc (const WgCanvas *canvas, graphene_point_t centre, float radius, GdkRGBA colour);
void wg_paint_line (const WgCanvas *canvas,
                    graphene_point_t from,
                    graphene_point_t to,
                    float width,
                    GdkRGBA colour);

/* Bold text of @size pixels, shrunk to @max_width, with its capitals centred on @centre. */
void wg_paint_text (const WgCanvas *canvas,
                    const char *text,
                    graphene_point_t centre,
                    float size,
                    float max_width,
                    GdkRGBA colour);

/* A dot, a ring, a triangle or a square: what tells the seats apart without colour. */
void wg_paint_seat_mark (const WgCanvas *canvas,
                         int seat,
                         graphene_point_t centre,
                         float radius,
                         GdkRGBA colour);
void wg_paint_star (const WgCanvas *canvas,
                    graphene_point_t centre,
                    float radius,
                    GdkRGBA fill,
                    GdkRGBA rim);
/* Points right, turned clockwise by @degrees. */
void wg_paint_arrowhead (const WgCanvas *canvas,
                         graphene_point_t centre,
                         float radius,
                         float degrees,
                         GdkRGBA colour);
void wg_paint_padlock (const WgCanvas *canvas, graphene_point_t centre, float size, GdkRGBA colour);

/* Until gtk_snapshot_restore(), scales and turns what is drawn about @centre. */
void wg_paint_pivot (const WgCanvas *canvas,
                     graphene_point_t centre,
                     float scale_x,
                     float scale_y,
                     float degrees);
