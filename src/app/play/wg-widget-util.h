/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define WG_PLAY_RESOURCE(name) ("/wordgrid/play/" name)

void wg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set);
/* Keeps the classes "dark" and "high-contrast" true to the desktop's style. */
void wg_widget_follow_style (GtkWidget *window);
/* The font size in pixels, which follows both large text and a large window. */
float wg_widget_get_em (GtkWidget *widget);
/* A negative @for_width asks without a width. */
int wg_widget_get_natural_height (GtkWidget *widget, int for_width);
int wg_widget_get_min_width (GtkWidget *widget);
void wg_widget_place (GtkWidget *widget, int x, int y, int width, int height);
/* The focus method for an AdwBin that has its own grab_focus. With GTK's, Tab would enter it there,
 * and never reach what comes before. */
gboolean wg_bin_focus_child (GtkWidget *bin, GtkDirectionType direction);
void wg_widget_remove_children (GtkWidget *widget);
void wg_widget_set_accessible_label (GtkWidget *widget, const char *label);

/* Hides @label while @text is NULL. */
void wg_label_show_text (GtkLabel *label, const char *text);
/* For before @widget moves. An open menu would go along, and GTK cannot place one off the screen.
 */
void wg_widget_close_popovers (GtkWidget *widget);
