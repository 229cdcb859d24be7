/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* One player: name, score and public rack, filled with their colour on their turn. */
#define WG_TYPE_PLAYER_CARD (wg_player_card_get_type ())
G_DECLARE_FINAL_TYPE (WgPlayerCard, wg_player_card, WG, PLAYER_CARD, GtkWidget)

void wg_player_card_set_player (WgPlayerCard *self, const WgScene *scene, int seat);
/* Until the player is set again. */
void wg_player_card_hide_rack (WgPlayerCard *self);
