/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-window.h"

#include "wg-tv-stage.h"
#include "wg-tv-style.h"
#include "wg-widget-util.h"

struct _WgTvWindow
{
  GtkWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (WgTvWindow, wg_tv_window, GTK_TYPE_WINDOW)

/* A window cannot refuse the focus when it opens or is clicked, but it can pass it on. */
static void
return_focus (GtkWindow *self, GParamSpec *pspec, GtkWindow *main_window)
{
  if (gtk_window_is_active (self))
    gtk_window_present (main_window);
}

static void
wg_tv_window_class_init (WgTvWindowClass *klass)
{
  g_type_ensure (WG_TYPE_TV_STAGE);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               WG_TV_RESOURCE ("tv-window.ui"));
}

static void
wg_tv_window_init (WgTvWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "none");
  wg_widget_follow_style (GTK_WIDGET (self));
}

GtkWindow *
wg_tv_window_open (GtkWindow *main_window, GdkMonitor *monitor)
{
  GtkWindow *self = g_object_new (WG_TYPE_TV_WINDOW, "application",
                                  gtk_window_get_application (main_window), NULL);

  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (return_focus), main_window,
                           G_CONNECT_DEFAULT);
  gtk_window_fullscreen_on_monitor (self, monitor);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return self;
}
