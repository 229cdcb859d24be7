/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"
#include "wg-page.h"

/* The seats and options of a new game, as they were left the last time. */
#define WG_TYPE_LOBBY_PAGE (wg_lobby_page_get_type ())
G_DECLARE_FINAL_TYPE (WgLobbyPage, wg_lobby_page, WG, LOBBY_PAGE, WgPage)

/* Only the first call counts. */
void wg_lobby_page_set_game (WgLobbyPage *self, const WgGame *game);
