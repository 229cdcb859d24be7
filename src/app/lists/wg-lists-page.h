/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* The word lists of one language: the user’s own, the house words and the built-in ones. */
#define WG_TYPE_LISTS_PAGE (wg_lists_page_get_type ())
G_DECLARE_FINAL_TYPE (WgListsPage, wg_lists_page, WG, LISTS_PAGE, WgPage)
