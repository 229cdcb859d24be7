/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Carries a tile under the pointer, between the racks and boards that are inside a widget.
 * It is laid over that widget. Signal: "input" (const WgInput *), for each drop. */
#define WG_TYPE_CARRIER (wg_carrier_get_type ())
G_DECLARE_FINAL_TYPE (WgCarrier, wg_carrier, WG, CARRIER, GtkWidget)

void wg_carrier_serve (WgCarrier *self, GtkWidget *table);
