/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-paint.h"

/* The line of a chart. */

#define WG_GRAPH_WASH 0.22F

/* For the whole of the canvas's widget, whose text is @em pixels high. Free it with
 * cairo_destroy(). */
cairo_t *wg_graph_begin (const WgCanvas *canvas, float em);
/* A line through @points, with a wash between it and the height @axis. The line is left as the
 * current path. */
void wg_graph_draw (cairo_t *cr,
                    const graphene_point_t *points,
                    guint n_points,
                    float axis,
                    WgColour colour);
