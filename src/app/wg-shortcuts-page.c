/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-shortcuts-page.h"

#include "wg-application.h"
#include "wg-columns-layout.h"
#include "wg-shortcut-row.h"

struct _WgShortcutsPage
{
  WgPage parent_instance;
};

G_DEFINE_FINAL_TYPE (WgShortcutsPage, wg_shortcuts_page, WG_TYPE_PAGE)

static void
wg_shortcuts_page_class_init (WgShortcutsPageClass *klass)
{
  g_type_ensure (WG_TYPE_COLUMNS_LAYOUT);
  g_type_ensure (WG_TYPE_SHORTCUT_ROW);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               WG_RESOURCE_PATH "/wg-shortcuts-page.ui");
}

static void
wg_shortcuts_page_init (WgShortcutsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
