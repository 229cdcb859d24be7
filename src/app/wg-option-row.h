/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-setup.h"

#include <adwaita.h>

/* A row activates this after each change, for any page that cares. */
#define WG_OPTION_CHANGED_ACTION "option.changed"

/* A row that shows @option of @setup, and changes it there. */
GtkWidget *wg_option_row_new (WgSetup *setup, const WgOption *option);
/* As if the user had picked @value in the row of @list that offers choices for @key. */
void wg_option_row_choose (GtkWidget *list, const char *key, const char *value);
