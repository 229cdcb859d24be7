/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* The word checker. It refuses while the open game does not allow it. */
#define WG_TYPE_CHECKER_PAGE (wg_checker_page_get_type ())
G_DECLARE_FINAL_TYPE (WgCheckerPage, wg_checker_page, WG, CHECKER_PAGE, WgPage)
