/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-definition.h"

#include <gtk/gtk.h>

/* Words with their senses and sources. A screen reader gets it all as one label. */
#define WG_TYPE_DEFINITION_VIEW (wg_definition_view_get_type ())
G_DECLARE_FINAL_TYPE (WgDefinitionView, wg_definition_view, WG, DEFINITION_VIEW, GtkBox)

/* Shows at most @n_senses of each. */
void wg_definition_view_show (WgDefinitionView *self,
                              WgDefinition *const *definitions,
                              guint count,
                              int n_senses);
