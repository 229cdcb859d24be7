/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-page-stack.h"

/* The main window. It shows the application's open game, or else the start page. */
#define WG_TYPE_WINDOW (wg_window_get_type ())
G_DECLARE_FINAL_TYPE (WgWindow, wg_window, WG, WINDOW, AdwApplicationWindow)

/* Covers the page on show with a new one of @type, or goes back to the one that there is. */
GtkWidget *wg_window_show_page (WgWindow *self, GType type);
/* Leaves the open game for the bracket. */
void wg_window_show_tournament (WgWindow *self);
WgPageStack *wg_window_get_pages (WgWindow *self);
/* Shows @cover in place of the pages, until it is called with NULL. */
void wg_window_set_cover (WgWindow *self, GtkWidget *cover);
/* Asks first, and returns TRUE, if quitting would lose moves. */
gboolean wg_window_question_quitting (WgWindow *self);
/* Takes @toast. */
void wg_window_add_toast (WgWindow *self, AdwToast *toast);
/* A toast that soon goes. */
void wg_window_report_success (WgWindow *self, const char *markup);
