/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* Every game, then NULL. */
extern const WgGame *const wg_games[];

const WgGame *wg_games_find (const char *id, GError **error);
