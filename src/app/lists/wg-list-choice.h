/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-setup.h"

#include <adwaita.h>

/* Has @row, which wg_option_row_new() made for the word list of @setup, offer the user's own lists
 * after the built-in ones. */
void wg_list_choice_attach (AdwComboRow *row, WgSetup *setup);
/* Reads the lists afresh, for the language that the setup has now. */
void wg_list_choice_refresh (AdwComboRow *row);
