/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* Chooses whose statistics to show, and exports and clears them. They are read when it opens. */
#define WG_TYPE_STATISTICS_PAGE (wg_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (WgStatisticsPage, wg_statistics_page, WG, STATISTICS_PAGE, WgPage)
