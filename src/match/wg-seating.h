/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-game.h"

/* Who sits at one screen, and so whose view it may show. */
typedef struct
{
  char *device; /* NULL for this computer; "" for the audience */
  gboolean is_host;
  gboolean is_overlooked; /* others see it, so even a lone player's rack waits for Ready */
  int uncovered_turn;
} WgSeating;

/* A bit for each seat that is played at this screen. */
guint wg_seating_get_seats (const WgSeating *self, const WgSetup *setup);
/* The seat of someone who has the screen to themselves, or WG_NO_SEAT. */
int wg_seating_get_lone_seat (const WgSeating *self, const WgSetup *setup);
/* Whether the rack of the player on turn waits for Ready. */
gboolean
wg_seating_is_covered (const WgSeating *self, const WgSetup *setup, const WgStatus *status);
/* The seat whose view is shown, or WG_NO_SEAT for the audience's. */
int wg_seating_choose_seat (const WgSeating *self, const WgSetup *setup, const WgStatus *status);

/* Takes out of @scene what only players, or only the host, may do. */
void wg_seating_restrict (const WgSeating *self, const WgSetup *setup, WgScene *scene);
