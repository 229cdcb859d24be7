/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* The players' cards, in as many columns as suit its place. A result lists them by rank. */
#define WG_TYPE_SCOREBOARD (wg_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (WgScoreboard, wg_scoreboard, WG, SCOREBOARD, GtkWidget)

/* Shows just @only_seat, unless that is WG_NO_SEAT. */
void wg_scoreboard_set_scene (WgScoreboard *self, const WgScene *scene, int only_seat);

/* For the parent's layout: a strip is as low as can be, and a column may be tall. */
int wg_scoreboard_measure_height (WgScoreboard *self, int width, gboolean is_strip);
/* Everyone in one column, in place of wg_scoreboard_set_scene(). */
void wg_scoreboard_set_column (WgScoreboard *self, const WgScene *scene, gboolean shows_racks);
