/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-license-page.h"

#include "wg-application.h"

struct _WgLicensePage
{
  WgPage parent_instance;

  GtkTextView *text;
  GtkLinkButton *link;
};

G_DEFINE_FINAL_TYPE (WgLicensePage, wg_license_page, WG_TYPE_PAGE)

void
wg_license_page_set_source (WgLicensePage *self, const char *url, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);
  GtkTextIter start;

  gtk_link_button_set_uri (self->link, url);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
}

static gboolean
wg_license_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (WG_LICENSE_PAGE (widget)->text));
}

static void
wg_license_page_class_init (WgLicensePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = wg_license_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WG_RESOURCE_PATH "/wg-license-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WgLicensePage, text);
  gtk_widget_class_bind_template_child (widget_class, WgLicensePage, link);
}

static void
wg_license_page_init (WgLicensePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
