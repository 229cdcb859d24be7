/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-screen.h"

#include <adwaita.h>

#define WG_TYPE_PLAY_PAGE (wg_play_page_get_type ())
G_DECLARE_FINAL_TYPE (WgPlayPage, wg_play_page, WG, PLAY_PAGE, AdwBin)

void wg_play_page_set_screen (WgPlayPage *self, WgScreen *screen);
