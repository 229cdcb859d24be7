/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

extern const WgGame wg_clash_game;
