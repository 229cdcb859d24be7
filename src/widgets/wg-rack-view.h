/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-tile-view.h"

/* A row of tiles: a player's letters, the word being traced, or a final count.
 * Signal: "input" (const WgInput *), once it is interactive. */
#define WG_TYPE_RACK_VIEW (wg_rack_view_get_type ())
G_DECLARE_FINAL_TYPE (WgRackView, wg_rack_view, WG, RACK_VIEW, GtkWidget)

/* Lets its tiles be focused, pressed and dragged. Call it before the first rack is set. */
void wg_rack_view_make_interactive (WgRackView *self);
/* Copies @rack. An empty slot has no accessible name, so a covered rack tells nothing. */
void wg_rack_view_set_rack (WgRackView *self, const WgRack *rack, gboolean is_traced);
/* A covered rack keeps its room, but is neither seen nor in the accessibility tree. */
void wg_rack_view_set_covered (WgRackView *self, gboolean is_covered);
/* Tiles grow to this many times the font size. */
void wg_rack_view_set_max_size (WgRackView *self, float ems);
