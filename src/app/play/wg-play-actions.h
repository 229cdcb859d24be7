/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-screen.h"

#include <gtk/gtk.h>

/* Gives @widget the action group "game", whose actions and keys follow what @screen offers. */
void wg_play_actions_install (GtkWidget *widget, WgScreen *screen);
