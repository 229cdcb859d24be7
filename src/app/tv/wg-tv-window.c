/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-window.h"

#include "wg-tv-stage.h"
#include "wg-tv-style.h"
#include "wg-widget-util.h"

#define PATIENCE_MS 400

struct _WgTvWindow
{
  GtkWindow parent_instance;

  GtkWindow *main_window;
  GtkWindow *relay;
  guint timer;
};

G_DEFINE_FINAL_TYPE (WgTvWindow, wg_tv_window, GTK_TYPE_WINDOW)

static void
stop_relay (WgTvWindow *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->relay, gtk_window_destroy);
}

/* Some Wayland compositors let no window ask for the focus. But they give it to a new dialog, and
 * to its parent when that closes. */
static gboolean
start_relay (gpointer user_data)
{
  WgTvWindow *self = user_data;

  self->timer = 0;
  self->relay = g_object_new (GTK_TYPE_WINDOW, "transient-for", self->main_window, "decorated",
                              FALSE, "default-width", 1, "default-height", 1, NULL);
  g_signal_connect_swapped (self->relay, "notify::is-active", G_CALLBACK (stop_relay), self);
  gtk_window_present (self->relay);
  return G_SOURCE_REMOVE;
}

/* A window cannot refuse the focus when it opens or is clicked, but it can pass it on. */
static void
on_active_changed (WgTvWindow *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!gtk_window_is_active (GTK_WINDOW (self)))
    return;
  stop_relay (self);
  self->timer = g_timeout_add (PATIENCE_MS, start_relay, self);
  gtk_window_present (self->main_window);
}

static void
wg_tv_window_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, on_active_changed, NULL);
  stop_relay (WG_TV_WINDOW (widget));
  GTK_WIDGET_CLASS (wg_tv_window_parent_class)->unmap (widget);
}

static void
wg_tv_window_class_init (WgTvWindowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = wg_tv_window_unmap;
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

  WG_TV_WINDOW (self)->main_window = main_window;
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  gtk_window_fullscreen_on_monitor (self, monitor);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return self;
}
