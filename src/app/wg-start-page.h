/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The games to choose from, and those in progress. */
#define WG_TYPE_START_PAGE (wg_start_page_get_type ())
G_DECLARE_FINAL_TYPE (WgStartPage, wg_start_page, WG, START_PAGE, AdwBin)
