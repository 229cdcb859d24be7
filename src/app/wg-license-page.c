/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-license-page.h"

#include "wg-application.h"

struct _WgLicensePage
{
  WgPage parent_instance;

  GtkTextBuffer *buffer;
  GtkLinkButton *link;
};

G_DEFINE_FINAL_TYPE (WgLicensePage, wg_license_page, WG_TYPE_PAGE)

void
wg_license_page_set_source (WgLicensePage *self, const char *url, const char *text)
{
  GtkTextIter start;

  gtk_link_button_set_uri (self->link, url);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
}

static void
wg_license_page_class_init (WgLicensePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-license-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgLicensePage, buffer);
  gtk_widget_class_bind_template_child (widget_class, WgLicensePage, link);
}

static void
wg_license_page_init (WgLicensePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
