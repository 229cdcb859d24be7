/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A large number above its caption. It takes the focus, so that a screen reader comes to it. */
#define WG_TYPE_FIGURE_CARD (wg_figure_card_get_type ())
G_DECLARE_FINAL_TYPE (WgFigureCard, wg_figure_card, WG, FIGURE_CARD, GtkWidget)

/* Takes @number, which is NULL where there is none. */
void wg_figure_card_show (WgFigureCard *self, const char *caption, char *number);
