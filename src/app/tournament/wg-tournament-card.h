/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The start page's way to a new tournament, or back to the one in progress. */
#define WG_TYPE_TOURNAMENT_CARD (wg_tournament_card_get_type ())
G_DECLARE_FINAL_TYPE (WgTournamentCard, wg_tournament_card, WG, TOURNAMENT_CARD, AdwBin)
