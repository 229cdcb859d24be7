/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-racks-page.h"

#include "wg-tv-style.h"

struct _WgRacksPage
{
  WgPage parent_instance;

  GtkWidget *phones;
};

G_DEFINE_FINAL_TYPE (WgRacksPage, wg_racks_page, WG_TYPE_PAGE)

static gboolean
wg_racks_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (WG_RACKS_PAGE (widget)->phones);
}

static void
wg_racks_page_class_init (WgRacksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = wg_racks_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, WG_TV_RESOURCE ("racks-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, WgRacksPage, phones);
}

static void
wg_racks_page_init (WgRacksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
