/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* Sound, hints and style. */
#define WG_TYPE_PREFERENCES_PAGE (wg_preferences_page_get_type ())
G_DECLARE_FINAL_TYPE (WgPreferencesPage, wg_preferences_page, WG, PREFERENCES_PAGE, WgPage)
