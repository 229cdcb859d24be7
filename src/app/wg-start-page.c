/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-start-page.h"

#include "wg-application.h"
#include "wg-main-menu.h"

struct _WgStartPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (WgStartPage, wg_start_page, ADW_TYPE_BIN)

static void
wg_start_page_class_init (WgStartPageClass *klass)
{
  g_type_ensure (WG_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               WG_RESOURCE_PATH "/wg-start-page.ui");
}

static void
wg_start_page_init (WgStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
