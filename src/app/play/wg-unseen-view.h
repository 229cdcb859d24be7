/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* How many of each letter are in the bag and on the other racks. */
#define WG_TYPE_UNSEEN_VIEW (wg_unseen_view_get_type ())
G_DECLARE_FINAL_TYPE (WgUnseenView, wg_unseen_view, WG, UNSEEN_VIEW, GtkBox)

void wg_unseen_view_set_unseen (WgUnseenView *self, const WgUnseen *unseen);
