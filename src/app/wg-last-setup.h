/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* The seats and options that each game's lobby was left with, less the seats of phones. */

/* What no longer fits @game is passed over. At first it is a person against the computer. */
WgSetup *wg_last_setup_load (GSettings *settings, const WgGame *game);
void wg_last_setup_store (GSettings *settings, const WgSetup *setup);
const WgGame *wg_last_setup_get_game (GSettings *settings);
