/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK drops the focus when its widget becomes insensitive. Keys would then reach no page, and
 * nothing could be announced. If @window is left so, this calls @refocus. */
void wg_focus_guard_attach (GtkWindow *window, void (*refocus) (GtkWindow *window));
