/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-figures.h"

#include <gtk/gtk.h>

/* A person's scores from their first game to their last. The pointer and the arrow keys pick a
 * point. Signal: "picked" (the sentence that tells of it). */
#define WG_TYPE_SCORE_CHART (wg_score_chart_get_type ())
G_DECLARE_FINAL_TYPE (WgScoreChart, wg_score_chart, WG, SCORE_CHART, GtkWidget)

/* Picks the latest point. @figures must have one. */
void wg_score_chart_set_figures (WgScoreChart *self, const WgFigures *figures);
