/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-library.h"

#include <adwaita.h>

/* A game in progress, which it opens when activated. Signal: "put-away" (its path). */
#define WG_TYPE_CONTINUE_ROW (wg_continue_row_get_type ())
G_DECLARE_FINAL_TYPE (WgContinueRow, wg_continue_row, WG, CONTINUE_ROW, AdwActionRow)

GtkWidget *wg_continue_row_new (const WgLibraryEntry *entry);
