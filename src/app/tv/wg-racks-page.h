/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* Asks where racks go while the TV is the only screen. It answers through "app.tv-racks". */
#define WG_TYPE_RACKS_PAGE (wg_racks_page_get_type ())
G_DECLARE_FINAL_TYPE (WgRacksPage, wg_racks_page, WG, RACKS_PAGE, WgPage)
