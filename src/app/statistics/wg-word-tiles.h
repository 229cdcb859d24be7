/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-result.h"

#include <gtk/gtk.h>

/* A picture of a word as a row of small tiles, which shrink to fit. */
#define WG_TYPE_WORD_TILES (wg_word_tiles_get_type ())
G_DECLARE_FINAL_TYPE (WgWordTiles, wg_word_tiles, WG, WORD_TILES, GtkWidget)

GtkWidget *wg_word_tiles_new (const WgBestWord *word);
