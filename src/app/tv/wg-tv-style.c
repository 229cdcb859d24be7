/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-style.h"

/* Read from three metres, and clear of the edges that a TV may crop. */
#define LINES_TO_A_SCREEN 36
#define MARGINS_TO_A_SCREEN 20

static int
divide_up (int length, int parts)
{
  return (length + parts - 1) / parts;
}

void
wg_tv_style_fit (GdkMonitor *monitor)
{
  static GtkCssProvider *provider;
  static GdkRectangle fitted;
  GdkRectangle screen;
  g_autofree char *css = NULL;

  gdk_monitor_get_geometry (monitor, &screen);
  if (screen.width == fitted.width && screen.height == fitted.height)
    return;
  fitted = screen;

  if (provider == NULL)
    {
      provider = gtk_css_provider_new ();
      gtk_style_context_add_provider_for_display (gdk_monitor_get_display (monitor),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  css = g_strdup_printf (".on-tv { font-size: %dpx; padding: %dpx %dpx; }",
                         divide_up (MIN (screen.width, screen.height), LINES_TO_A_SCREEN),
                         divide_up (screen.height, MARGINS_TO_A_SCREEN),
                         divide_up (screen.width, MARGINS_TO_A_SCREEN));
  gtk_css_provider_load_from_data (provider, css, -1);
}
