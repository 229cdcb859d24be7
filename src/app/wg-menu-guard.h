/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page-stack.h"

/* On X11, GTK cannot place a menu whose button is off the screen. So F10 waits for a page that is
 * still on its way in, and menus close when @window changes its size. */
void wg_menu_guard_attach (GtkWindow *window, WgPageStack *pages);
