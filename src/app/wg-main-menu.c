/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-main-menu.h"

#include "wg-application.h"
#include "wg-compat.h"

#include <glib/gi18n.h>

struct _WgMainMenu
{
  AdwBin parent_instance;

  GMenu *menu;

  GtkWidget *focus_before; /* weak */
};

G_DEFINE_FINAL_TYPE (WgMainMenu, wg_main_menu, ADW_TYPE_BIN)

void
wg_main_menu_prepend_section (WgMainMenu *self, GMenuModel *section)
{
  g_menu_prepend_section (self->menu, NULL, section);
}

static void
on_opened (WgMainMenu *self, GtkWidget *popover)
{
  g_set_weak_pointer (&self->focus_before, gtk_root_get_focus (gtk_widget_get_root (popover)));
  wg_compat_name_controls (popover);
}

static gboolean
allow_focus (gpointer self)
{
  gtk_widget_set_can_focus (self, TRUE);
  return G_SOURCE_REMOVE;
}

/* GTK would leave the focus in the menu while its item acts, so that nothing could be announced,
 * and then put it on the menu's button. */
static void
on_closed (WgMainMenu *self)
{
  wg_compat_hold_announcements (GTK_WIDGET (self));
  if (self->focus_before != NULL && gtk_widget_get_mapped (self->focus_before))
    {
      gtk_root_set_focus (gtk_widget_get_root (self->focus_before), self->focus_before);
      /* Current GTK gives it to the button next, unless the button cannot take it. */
      gtk_widget_set_can_focus (GTK_WIDGET (self),
                                gtk_widget_is_ancestor (self->focus_before, GTK_WIDGET (self)));
      g_idle_add_full (G_PRIORITY_HIGH, allow_focus, g_object_ref (self), g_object_unref);
    }
  g_clear_weak_pointer (&self->focus_before);
}

/* On first use, so that the first frame does not wait for it. */
static void
build_popover (GtkMenuButton *button, gpointer user_data)
{
  WgMainMenu *self = user_data;
  GtkPopover *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (self->menu));
  popover = gtk_menu_button_get_popover (button);
  gtk_accessible_update_property (GTK_ACCESSIBLE (popover), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Main Menu"), -1);
  g_signal_connect_swapped (popover, "map", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_closed), self);
}

static void
wg_main_menu_dispose (GObject *object)
{
  g_clear_weak_pointer (&WG_MAIN_MENU (object)->focus_before);
  G_OBJECT_CLASS (wg_main_menu_parent_class)->dispose (object);
}

static void
wg_main_menu_class_init (WgMainMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wg_main_menu_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-main-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, WgMainMenu, menu);
}

static void
wg_main_menu_init (WgMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (self))),
                                         build_popover, self, NULL);
}
