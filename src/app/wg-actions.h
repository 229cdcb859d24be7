/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-application.h"
#include "wg-window.h"

/* "app.…", and the keys of both groups. */
void wg_actions_add_to_application (WgApplication *app);
/* "win.…" */
void wg_actions_add_to_window (WgWindow *window);
