/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-compat.h"
#include "wg-window.h"

/* Asks where to put @contents, writes them there, and tells the user how that went.
 * @failure heads the message if it went badly, and lives as long as the program. */
void
wg_export (WgWindow *window, const WgFileRequest *request, GBytes *contents, const char *failure);
