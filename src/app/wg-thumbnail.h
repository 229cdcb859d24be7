/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-record.h"

#include <gtk/gtk.h>

/* A saved game's board in miniature. It has no letters, so it gives away nothing of a timed game.
 */
#define WG_TYPE_THUMBNAIL (wg_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (WgThumbnail, wg_thumbnail, WG, THUMBNAIL, GtkWidget)

void wg_thumbnail_set_record (WgThumbnail *self, const WgRecord *record);
