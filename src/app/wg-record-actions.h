/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-window.h"

/* Adds "win.export-game" and "win.copy-position". They act on the open game, and are enabled while
 * it allows them. */
void wg_record_actions_add_to_window (WgWindow *window);
