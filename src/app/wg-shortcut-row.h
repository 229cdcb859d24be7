/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What some keys do. Property, set after the title: "keys", like "Ctrl+P" or "Home / End". */
#define WG_TYPE_SHORTCUT_ROW (wg_shortcut_row_get_type ())
G_DECLARE_FINAL_TYPE (WgShortcutRow, wg_shortcut_row, WG, SHORTCUT_ROW, AdwActionRow)
