/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* Where the word lists come from, as data/words/sources.ini has it. */
#define WG_TYPE_CREDITS_PAGE (wg_credits_page_get_type ())
G_DECLARE_FINAL_TYPE (WgCreditsPage, wg_credits_page, WG, CREDITS_PAGE, WgPage)
