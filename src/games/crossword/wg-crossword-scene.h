/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

void wg_crossword_fill_scene (const WgDraft *draft, WgScene *scene);
