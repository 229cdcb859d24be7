/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-motion.h"

#include "wg-compat.h"

#include <adwaita.h>
#include <math.h>

gboolean
wg_motion_is_allowed (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && !wg_compat_reduce_motion (widget);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  WgMotion *self = user_data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (now >= self->starts_at)
    gtk_widget_queue_draw (widget);
  if (now < self->starts_at + self->duration)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

void
wg_motion_start (WgMotion *self, GtkWidget *widget, int delay_ms, int duration_ms)
{
  if (!wg_motion_is_allowed (widget))
    return;
  self->starts_at = g_get_monotonic_time () + delay_ms * G_TIME_SPAN_MILLISECOND;
  self->duration = duration_ms * G_TIME_SPAN_MILLISECOND;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, on_tick, self, NULL);
  gtk_widget_queue_draw (widget);
}

void
wg_motion_stop (WgMotion *self, GtkWidget *widget)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (widget, self->tick);
  self->tick = 0;
}

float
wg_motion_get_progress (const WgMotion *self, GtkWidget *widget)
{
  GdkFrameClock *clock = self->tick != 0 ? gtk_widget_get_frame_clock (widget) : NULL;
  float progress;

  if (clock == NULL)
    return 1;
  progress = (float) (gdk_frame_clock_get_frame_time (clock) - self->starts_at) / self->duration;
  return CLAMP (progress, 0, 1);
}

float
wg_ease_out (float progress)
{
  return (float) adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);
}

float
wg_ease_pulse (float progress)
{
  return progress < 1 ? sinf (progress * (float) G_PI) : 0;
}

float
wg_ease_shake (float progress)
{
  return sinf (progress * 6 * (float) G_PI) * (1 - progress);
}
