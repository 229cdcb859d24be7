/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-figures.h"

#include <gtk/gtk.h>

/* One person's statistics in one game. */
#define WG_TYPE_FIGURES_VIEW (wg_figures_view_get_type ())
G_DECLARE_FINAL_TYPE (WgFiguresView, wg_figures_view, WG, FIGURES_VIEW, GtkBox)

/* Returns how many games of that kind they have played. It keeps neither argument. */
int wg_figures_view_show (WgFiguresView *self, const WgCareer *career, const WgGame *game);
