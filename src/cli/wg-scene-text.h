/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

/* The board, the players and the viewer's rack, for a terminal. */
void wg_scene_print (const WgScene *scene, gboolean in_colour);
/* "scores 48 0", the same in every locale. */
void wg_scene_print_scores (const WgScene *scene);
