/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Reports letters, Space, Backspace, Escape, Enter and pasted text as @widget's "input" signal.
 * Letters go through the input method, so dead keys and compose sequences work. */
void wg_typing_attach (GtkWidget *widget);

/* For one of the keypad's movement keys, its twin among the others; any other key as it is. */
guint wg_key_from_keypad (guint keyval);
gboolean wg_key_is_enter (guint keyval);
/* Whether @keys is handling that shortcut. Like GTK's own, it also holds while the keyboard is in
 * another script's layout. */
gboolean wg_key_is (GtkEventController *keys, guint keyval, GdkModifierType modifiers);
