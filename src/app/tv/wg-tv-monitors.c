/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-tv-monitors.h"

struct _WgTvMonitors
{
  GObject parent_instance;

  GdkSurface *surface;
  GListModel *list;
  GPtrArray *entered; /* those that the window touches, the first first */
};

G_DEFINE_FINAL_TYPE (WgTvMonitors, wg_tv_monitors, G_TYPE_OBJECT)

static guint changed_signal;

/* A monitor that has just been plugged in has no size yet. */
static int
get_area (GdkMonitor *monitor)
{
  GdkRectangle geometry;

  gdk_monitor_get_geometry (monitor, &geometry);
  return gdk_monitor_is_valid (monitor) ? geometry.width * geometry.height : 0;
}

static gboolean
overlap (GdkMonitor *one, GdkMonitor *other)
{
  GdkRectangle first, second;

  gdk_monitor_get_geometry (one, &first);
  gdk_monitor_get_geometry (other, &second);
  return gdk_rectangle_intersect (&first, &second, NULL);
}

GdkMonitor *
wg_tv_monitors_get_own (WgTvMonitors *self)
{
  /* On Wayland GDK would guess. */
  if (!gdk_surface_get_mapped (self->surface) || self->entered->len == 0)
    return NULL;
  /* And here it would say the latest, though only the window's shadow may have reached it. */
  if (self->entered->len > 1 && get_area (self->entered->pdata[0]) > 0)
    return self->entered->pdata[0];
  return gdk_display_get_monitor_at_surface (gdk_surface_get_display (self->surface),
                                             self->surface);
}

gboolean
wg_tv_monitors_is_apart (WgTvMonitors *self, GdkMonitor *monitor)
{
  GdkMonitor *own = wg_tv_monitors_get_own (self);

  return get_area (monitor) > 0 && (own == NULL || !overlap (own, monitor));
}

GdkMonitor *
wg_tv_monitors_find_other (WgTvMonitors *self)
{
  GdkMonitor *largest = NULL;

  if (wg_tv_monitors_get_own (self) == NULL)
    return NULL;
  for (guint i = 0; i < g_list_model_get_n_items (self->list); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->list, i);

      if (wg_tv_monitors_is_apart (self, monitor)
          && (largest == NULL || get_area (monitor) > get_area (largest)))
        largest = monitor;
    }
  return largest;
}

gboolean
wg_tv_monitors_is_mirrored (WgTvMonitors *self)
{
  GdkMonitor *own = wg_tv_monitors_get_own (self);

  for (guint i = 0; own != NULL && i < g_list_model_get_n_items (self->list); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->list, i);

      if (monitor != own && overlap (own, monitor))
        return TRUE;
    }
  return FALSE;
}

static void
emit_changed (WgTvMonitors *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_entered (WgTvMonitors *self, GdkMonitor *monitor)
{
  if (!g_ptr_array_find (self->entered, monitor, NULL))
    g_ptr_array_add (self->entered, g_object_ref (monitor));
  emit_changed (self);
}

static void
on_left (WgTvMonitors *self, GdkMonitor *monitor)
{
  g_ptr_array_remove (self->entered, monitor);
  emit_changed (self);
}

static void
watch (WgTvMonitors *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

static void
on_items_changed (WgTvMonitors *self, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->list, i);

      watch (self, monitor, "notify::geometry");
      g_signal_connect_object (monitor, "invalidate", G_CALLBACK (on_left), self,
                               G_CONNECT_SWAPPED);
    }
  emit_changed (self);
}

static void
wg_tv_monitors_finalize (GObject *object)
{
  g_ptr_array_unref (WG_TV_MONITORS (object)->entered);
  g_object_unref (WG_TV_MONITORS (object)->surface);
  G_OBJECT_CLASS (wg_tv_monitors_parent_class)->finalize (object);
}

static void
wg_tv_monitors_class_init (WgTvMonitorsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_tv_monitors_finalize;
  changed_signal = g_signal_new ("changed", WG_TYPE_TV_MONITORS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wg_tv_monitors_init (WgTvMonitors *self)
{
  self->entered = g_ptr_array_new_with_free_func (g_object_unref);
}

WgTvMonitors *
wg_tv_monitors_new (GdkSurface *surface)
{
  WgTvMonitors *self = g_object_new (WG_TYPE_TV_MONITORS, NULL);

  self->surface = g_object_ref (surface);
  self->list = gdk_display_get_monitors (gdk_surface_get_display (surface));
  watch (self, surface, "notify::mapped");
  g_signal_connect_object (surface, "enter-monitor", G_CALLBACK (on_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "leave-monitor", G_CALLBACK (on_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  on_items_changed (self, 0, 0, g_list_model_get_n_items (self->list));
  return self;
}
