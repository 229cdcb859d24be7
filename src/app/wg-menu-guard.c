/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-menu-guard.h"

#include "wg-widget-util.h"

static gboolean
open_primary_menu (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_primary (GTK_MENU_BUTTON (widget)))
    {
      gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
      return TRUE;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (open_primary_menu (child))
      return TRUE;
  return FALSE;
}

static gboolean
open_when_settled (GtkWidget *pages, GdkFrameClock *clock, gpointer user_data)
{
  if (!wg_page_stack_is_settled (WG_PAGE_STACK (pages)))
    return G_SOURCE_CONTINUE;
  open_primary_menu (wg_page_stack_get_top (WG_PAGE_STACK (pages)));
  return G_SOURCE_REMOVE;
}

static gboolean
on_f10 (GtkWidget *window, GVariant *arguments, gpointer pages)
{
  if (wg_page_stack_is_settled (pages))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_add_tick_callback (pages, open_when_settled, NULL, NULL);
  return GDK_EVENT_STOP;
}

static void
on_realized (GtkWidget *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (wg_widget_close_popovers), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (wg_widget_close_popovers), window,
                           G_CONNECT_SWAPPED);
}

void
wg_menu_guard_attach (GtkWindow *window, WgPageStack *pages)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F10, 0),
                        gtk_callback_action_new (on_f10, pages, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect (window, "realize", G_CALLBACK (on_realized), NULL);
}
