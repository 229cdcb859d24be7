/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

#include <gtk/gtk.h>

/* A game as the audience sees it. It takes no input, and makes no sound. */
#define WG_TYPE_TV_TABLE (wg_tv_table_get_type ())
G_DECLARE_FINAL_TYPE (WgTvTable, wg_tv_table, WG, TV_TABLE, GtkWidget)

GtkWidget *wg_tv_table_new (WgMatch *match);
WgMatch *wg_tv_table_get_match (WgTvTable *self);
