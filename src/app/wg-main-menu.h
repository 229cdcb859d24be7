/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The primary menu's button, for a page's header bar. */
#define WG_TYPE_MAIN_MENU (wg_main_menu_get_type ())
G_DECLARE_FINAL_TYPE (WgMainMenu, wg_main_menu, WG, MAIN_MENU, AdwBin)

/* Puts the page's own items first. Later changes to @section show in the menu. */
void wg_main_menu_prepend_section (WgMainMenu *self, GMenuModel *section);
