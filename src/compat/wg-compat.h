/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Whatever differs between GTK 4.8 with libadwaita 1.2 and today's. Main thread only. */

/* Has a screen reader speak @text, if something in @widget's window has the focus. */
void wg_compat_announce (GtkWidget *widget, const char *text);
/* Call it as a menu closes. On X11 the window then loses and regains the focus, and Orca would drop
 * what is announced before that is over. */
void wg_compat_hold_announcements (GtkWidget *widget);
/* Orca says nothing of a focus that is set as a window appears. Call this WG_COMPAT_FOCUS_DELAY
 * milliseconds later; it acts once in each window. */
void wg_compat_repeat_focus (GtkWidget *widget);
#define WG_COMPAT_FOCUS_DELAY 500
/* Call it once, at the start. Or else Orca says a widget's description twice when it first has the
 * focus, and on GTK 4.8 begins each button that has only an icon with "GtkImage". */
void wg_compat_prepare_each_focus (void);
/* Call it once, at the start. GTK can take the pointer to be in a menu that has just closed, and
 * would crash if that menu then left the window. */
void wg_compat_guard_popovers (void);
/* Call it once, at the start. GTK 4.8 would call on every scrolled window that it has freed when
 * the desktop's setting for overlay scroll bars changes. */
void wg_compat_guard_scrollers (void);
/* GTK 4.8 would have each of them spoken as "GtkStackPage". */
void wg_compat_unname_pages (GtkStack *stack);
/* Names the buttons and menu items that the toolkit has made inside @widget by what they show,
 * and leaves its lists and pages unnamed. */
void wg_compat_name_controls (GtkWidget *widget);
gboolean wg_compat_reduce_motion (GtkWidget *widget);

/* A message in plain text, with a Close button. */
void wg_compat_alert (GtkWindow *parent, const char *heading, const char *body);
/* Asks before something is destroyed. If the user presses @verb, it activates @action on @widget.
 */
void wg_compat_confirm (GtkWidget *widget,
                        const char *heading,
                        const char *body,
                        const char *verb,
                        const char *action);
/* Takes what AdwAboutWindow and AdwAboutDialog share: property names and values, then NULL. */
void
wg_compat_show_about (GtkWindow *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;
/* Closes the dialog that is drawn inside @window, if there is one. */
gboolean wg_compat_close_dialog (GtkWindow *window);
/* If that fails it says why, under the heading @failure or one of GTK's. */
void wg_compat_open_uri (GtkWindow *parent, const char *uri, const char *failure);

/* What a file chooser asks for. */
typedef struct
{
  const char *title;
  const char *kind;            /* the name of the filter */
  const char *const *suffixes; /* without their dots; ends with NULL */
  const char *name;            /* to save under; NULL to open a file */
} WgFileRequest;

typedef void (*WgFileChosen) (GtkWidget *widget, GFile *file);

/* Goes through the portal in a sandbox. Calls @chosen unless the user cancels, or @widget has
 * left its window by then. */
void wg_compat_choose_file (GtkWidget *widget, const WgFileRequest *request, WgFileChosen chosen);
