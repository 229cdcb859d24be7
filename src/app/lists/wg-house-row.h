/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"

#include <adwaita.h>

/* The switch that says whether new games use a language’s house words. */
#define WG_TYPE_HOUSE_ROW (wg_house_row_get_type ())
G_DECLARE_FINAL_TYPE (WgHouseRow, wg_house_row, WG, HOUSE_ROW, AdwActionRow)

/* For a lobby: it counts the words, and is hidden while there are none. */
WgHouseRow *wg_house_row_new_for_lobby (void);
/* Reads them afresh. */
void wg_house_row_follow (WgHouseRow *self, const WgLanguage *language);
