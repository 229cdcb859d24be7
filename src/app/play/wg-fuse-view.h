/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-fuse.h"

#include <gtk/gtk.h>

/* A fuse that burns down through the turn, and the seconds that are left. */
#define WG_TYPE_FUSE_VIEW (wg_fuse_view_get_type ())
G_DECLARE_FINAL_TYPE (WgFuseView, wg_fuse_view, WG, FUSE_VIEW, GtkWidget)

/* Call it again whenever @fuse may have been lit or stopped. It hides if there is no limit. */
void wg_fuse_view_follow (WgFuseView *self, WgFuse *fuse);
