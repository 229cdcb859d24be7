/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

#include <gtk/gtk.h>

/* An illustrated button that leads to the lobby of a game. */
#define WG_TYPE_GAME_CARD (wg_game_card_get_type ())
G_DECLARE_FINAL_TYPE (WgGameCard, wg_game_card, WG, GAME_CARD, GtkButton)

GtkWidget *wg_game_card_new (const WgGame *game);
