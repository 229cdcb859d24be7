/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-rack.h"

/* What the tiles kept after a move, the leave, add to later turns. A leave is worth the sum of a
 * weight for each group of up to this many of its tiles. */
#define WG_LEAVE_ORDER 4
/* How many such groups there are, the empty one included: (32 + 4) choose 4. */
#define WG_LEAVE_GROUPS 58905

typedef struct
{
  gint16 weights[WG_LEAVE_GROUPS];
} WgLeaves;

/* Reads lines such as "ERS 142". Those that start with # are comments. */
gboolean wg_leaves_parse (WgLeaves *self, const char *text, const WgTileSet *set, GError **error);
char *wg_leaves_format (const WgLeaves *self, const WgTileSet *set);

/* The index of each part of @rack among the weights; 0, the empty group's, if it is too large. */
void wg_leaves_index_parts (const WgSortedRack *rack, guint16 groups[WG_RACK_PARTS]);
/* What each part of @rack is worth if it is kept. */
void wg_leaves_value_parts (const WgLeaves *self,
                            const WgSortedRack *rack,
                            gint16 values[WG_RACK_PARTS]);

typedef void (*WgGroupFunc) (const WgSortedRack *group, int index, gpointer user_data);

/* Visits the groups that @set has the tiles for, the smaller first. */
void wg_leaves_foreach_group (const WgTileSet *set, WgGroupFunc func, gpointer user_data);
