/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The TV between games: the games, and how to join while a room is open. */
#define WG_TYPE_TV_WELCOME (wg_tv_welcome_get_type ())
G_DECLARE_FINAL_TYPE (WgTvWelcome, wg_tv_welcome, WG, TV_WELCOME, GtkBox)
