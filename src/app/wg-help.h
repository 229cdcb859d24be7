/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Opens the manual in the desktop's help viewer, or says that there is none. */
void wg_help_show (GtkWindow *parent);
void wg_help_show_about (GtkWindow *parent);
