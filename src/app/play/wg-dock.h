/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-fuse.h"
#include "wg-scene.h"

#include <gtk/gtk.h>

/* What a player has at hand: the fuse, a note on the move, the private rack and the buttons.
 * Signal: "input" (const WgInput *), from the rack. */
#define WG_TYPE_DOCK (wg_dock_get_type ())
G_DECLARE_FINAL_TYPE (WgDock, wg_dock, WG, DOCK, GtkBox)

/* A dock that is not live belongs to a player who waits. */
void wg_dock_set_scene (WgDock *self, const WgScene *scene, WgFuse *fuse, gboolean is_live);
GtkWidget *wg_dock_get_ready_button (WgDock *self);
/* Whether @widget is part of a rack that is covered. */
gboolean wg_dock_is_covering (WgDock *self, GtkWidget *widget);
GtkEntry *wg_dock_get_move_box (WgDock *self);
