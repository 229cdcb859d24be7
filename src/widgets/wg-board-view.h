/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-board-geometry.h"
#include "wg-cue.h"
#include "wg-tile-view.h"

/* The board of either game. It reports gestures and knows no rules.
 *
 * Signals: "input" (const WgInput *), and "bumped" when the cursor meets an edge.
 * Properties: "zoomed", and "zoomable", which holds while the squares are small. */
#define WG_TYPE_BOARD_VIEW (wg_board_view_get_type ())
G_DECLARE_FINAL_TYPE (WgBoardView, wg_board_view, WG, BOARD_VIEW, GtkWidget)

/* Keeps a reference to @scene, which may be NULL. */
void wg_board_view_set_scene (WgBoardView *self, WgScene *scene);
/* Leaves out the coordinates, which are too small to read from afar. */
void wg_board_view_set_bare (WgBoardView *self, gboolean is_bare);
/* Animates @cue, after the scene that it belongs to has been set. */
void wg_board_view_show_cue (WgBoardView *self, const WgCue *cue);

/* For the board's own input handling. */
const WgScene *wg_board_view_get_scene (WgBoardView *self);
/* After changing it, call gtk_widget_queue_allocate(). */
WgBoardGeometry *wg_board_view_get_geometry (WgBoardView *self);
void wg_board_view_report (WgBoardView *self, WgInputKind kind, int cell);
