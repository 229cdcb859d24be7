/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What the pages that cover another share: a header bar with Back, which Escape presses too.
 * Properties: "title" and "content". */
#define WG_TYPE_PAGE (wg_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (WgPage, wg_page, WG, PAGE, AdwBin)

struct _WgPageClass
{
  AdwBinClass parent_class;
};

void wg_page_set_title (WgPage *self, const char *title);
