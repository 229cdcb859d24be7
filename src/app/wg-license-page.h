/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* The licence of one source, word for word. */
#define WG_TYPE_LICENSE_PAGE (wg_license_page_get_type ())
G_DECLARE_FINAL_TYPE (WgLicensePage, wg_license_page, WG, LICENSE_PAGE, WgPage)

void wg_license_page_set_source (WgLicensePage *self, const char *url, const char *text);
