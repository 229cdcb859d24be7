/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Pages that slide over one another, as in AdwNavigationView, which libadwaita 1.2 lacks.
 * A page is any widget. It gets the focus when it comes on top, and is dropped when it is left.
 * Signal: "top-changed". */
#define WG_TYPE_PAGE_STACK (wg_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (WgPageStack, wg_page_stack, WG, PAGE_STACK, AdwBin)

void wg_page_stack_push (WgPageStack *self, GtkWidget *page);
/* Goes back to @page, which is in the stack. */
void wg_page_stack_pop_to (WgPageStack *self, GtkWidget *page);
/* Does nothing on the first page. */
void wg_page_stack_pop (WgPageStack *self);
/* Puts the new @page straight on top of @base, which is in the stack; NULL for on its own. */
void wg_page_stack_replace (WgPageStack *self, GtkWidget *base, GtkWidget *page);

/* NULL where there is none. */
GtkWidget *wg_page_stack_get_top (WgPageStack *self);
GtkWidget *wg_page_stack_find (WgPageStack *self, GType type);
/* Whether the top page has been laid out, and has slid into its place. */
gboolean wg_page_stack_is_settled (WgPageStack *self);
