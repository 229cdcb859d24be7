/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-widget-util.h"

#include <adwaita.h>

void
wg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
follow_style (GtkWidget *window)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  wg_widget_set_css_class (window, "dark", adw_style_manager_get_dark (style));
  wg_widget_set_css_class (window, "high-contrast", adw_style_manager_get_high_contrast (style));
}

void
wg_widget_follow_style (GtkWidget *window)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (follow_style),
                           window, G_CONNECT_SWAPPED);
  follow_style (window);
}

float
wg_widget_get_em (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return (float) pango_font_description_get_size (font) / PANGO_SCALE;
}

int
wg_widget_get_min_width (GtkWidget *widget)
{
  int width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

int
wg_widget_get_natural_height (GtkWidget *widget, int for_width)
{
  int height = 0;

  if (for_width >= 0)
    for_width = MAX (for_width, wg_widget_get_min_width (widget));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, for_width, NULL, &height, NULL, NULL);
  return height;
}

void
wg_widget_place (GtkWidget *widget, int x, int y, int width, int height)
{
  int min_height = 0;

  if (!gtk_widget_should_layout (widget))
    return;
  width = MAX (width, wg_widget_get_min_width (widget));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &min_height, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &(GtkAllocation){ x, y, width, MAX (height, min_height) }, -1);
}

void
wg_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
wg_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
wg_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

gboolean
wg_bin_focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (bin));

  return child != NULL && gtk_widget_child_focus (child, direction);
}

void
wg_widget_close_popovers (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_popdown (GTK_POPOVER (child));
    else
      wg_widget_close_popovers (child);
}
