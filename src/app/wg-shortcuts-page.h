/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page.h"

/* Every key. A page, since GtkShortcutsWindow neither fits a narrow screen nor takes the focus. */
#define WG_TYPE_SHORTCUTS_PAGE (wg_shortcuts_page_get_type ())
G_DECLARE_FINAL_TYPE (WgShortcutsPage, wg_shortcuts_page, WG, SHORTCUTS_PAGE, WgPage)
