/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-hand.h"
#include "wg-game.h"

void wg_crossword_fill_scene (const WgDraft *draft, WgScene *scene);

/* The parts of a scene that a review has too. */
void wg_crossword_fill_squares (const WgCrosswordBoard *board,
                                const WgHand *hand,
                                const WgTileSet *set,
                                WgScene *scene);
void wg_crossword_fill_rack (WgRack *rack,
                             const WgHand *hand,
                             const char *label,
                             const WgTileSet *set,
                             WgScene *scene);
void wg_crossword_show_points (const WgCrosswordWord *word, int points, WgScene *scene);
