/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-own-lists.h"
#include "wg-page.h"

/* One of the user’s lists, to rename or remove. */
#define WG_TYPE_LIST_PAGE (wg_list_page_get_type ())
G_DECLARE_FINAL_TYPE (WgListPage, wg_list_page, WG, LIST_PAGE, WgPage)

/* @report is NULL unless the list has just been imported. */
void wg_list_page_set_list (WgListPage *self, const WgOwnList *list, const WgWordReport *report);
