/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* The state is a WgClashTable and the view a WgClashView.
 * Moves: a path, "pass", "time-out", "resign", "next", "hint PATH" and "take-back". */
extern const WgRules wg_clash_rules;
