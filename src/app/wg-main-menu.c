/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-main-menu.h"

#include "wg-application.h"

struct _WgMainMenu
{
  AdwBin parent_instance;

  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (WgMainMenu, wg_main_menu, ADW_TYPE_BIN)

void
wg_main_menu_prepend_section (WgMainMenu *self, GMenuModel *section)
{
  g_menu_prepend_section (self->menu, NULL, section);
}

static void
wg_main_menu_class_init (WgMainMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, WG_RESOURCE_PATH "/wg-main-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, WgMainMenu, menu);
}

static void
wg_main_menu_init (WgMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
