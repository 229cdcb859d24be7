/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* Who led, and by how much, turn by turn. A step is the stretch from one standing to the next.
 * Signal: "picked" (step), when one is pressed or dragged to. */
#define WG_TYPE_LEAD_CHART (wg_lead_chart_get_type ())
G_DECLARE_FINAL_TYPE (WgLeadChart, wg_lead_chart, WG, LEAD_CHART, GtkWidget)

/* Keeps a reference to @scene. */
void wg_lead_chart_set_scene (WgLeadChart *self, WgScene *scene);
/* Lights the step @current, and puts a mark under each of @flagged, an array of int. */
void wg_lead_chart_set_steps (WgLeadChart *self, int current, GArray *flagged);
