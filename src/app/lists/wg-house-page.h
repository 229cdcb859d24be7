/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-language.h"
#include "wg-page.h"

/* The words that are added to, or banned from, every list of one language. */
#define WG_TYPE_HOUSE_PAGE (wg_house_page_get_type ())
G_DECLARE_FINAL_TYPE (WgHousePage, wg_house_page, WG, HOUSE_PAGE, WgPage)

void wg_house_page_set_language (WgHousePage *self, const WgLanguage *language);
