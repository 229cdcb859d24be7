/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* The stored tournament's bracket, or else the form for a new one. */
#define WG_TYPE_TOURNAMENT_PAGE (wg_tournament_page_get_type ())
G_DECLARE_FINAL_TYPE (WgTournamentPage, wg_tournament_page, WG, TOURNAMENT_PAGE, WgPage)
