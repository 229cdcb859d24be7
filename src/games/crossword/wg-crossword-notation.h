/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* Games as GCG, and positions as CGP. */
extern const WgNotation wg_crossword_notation;
