/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Today's grid on the start page: how it stands, the streak, and its word language. */
#define WG_TYPE_DAILY_CARD (wg_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (WgDailyCard, wg_daily_card, WG, DAILY_CARD, AdwBin)
