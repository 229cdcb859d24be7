/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

#include <gtk/gtk.h>

/* A close-up of a game's board, drawn with its real tiles. */
#define WG_TYPE_GAME_ART (wg_game_art_get_type ())
G_DECLARE_FINAL_TYPE (WgGameArt, wg_game_art, WG, GAME_ART, GtkWidget)

void wg_game_art_set_game (WgGameArt *self, const WgGame *game);
