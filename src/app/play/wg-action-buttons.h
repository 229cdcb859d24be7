/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <gtk/gtk.h>

/* The action that a scene's buttons activate, with the id as its parameter. */
#define WG_ACT_ACTION "game.act"

/* Leaves the focus where it is when clicked, so that typing goes on. */
GtkWidget *wg_action_button_new (const WgAction *action);

/* Makes the buttons in @box those of @actions. One that stays keeps its widget, and the focus. */
void wg_action_buttons_update (GtkBox *box, const WgAction *actions, guint count);
