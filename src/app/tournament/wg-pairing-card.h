/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-tournament.h"

#include <adwaita.h>

/* One pairing of the bracket. It takes the focus, so that a screen reader can read it. */
#define WG_TYPE_PAIRING_CARD (wg_pairing_card_get_type ())
G_DECLARE_FINAL_TYPE (WgPairingCard, wg_pairing_card, WG, PAIRING_CARD, AdwBin)

void wg_pairing_card_show (WgPairingCard *self, WgTournament *tournament, int pairing);
