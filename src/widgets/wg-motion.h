/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* In milliseconds. Sounds keep the same time. */
#define WG_FLIP_DURATION 260
#define WG_FLIP_STAGGER 55
#define WG_SHAKE_DURATION 300

/* One short animation. It only changes how its widget is drawn, so it never holds up input.
 * It must live inside that widget, zeroed at first. */
typedef struct
{
  gint64 starts_at;
  gint64 duration;
  guint tick;
} WgMotion;

/* Does nothing if @widget is not on show or the desktop asks for reduced motion. */
void wg_motion_start (WgMotion *self, GtkWidget *widget, int delay_ms, int duration_ms);
void wg_motion_stop (WgMotion *self, GtkWidget *widget);
gboolean wg_motion_is_allowed (GtkWidget *widget);

/* 0 during the delay, and 1 once it is over or if it never ran. */
float wg_motion_get_progress (const WgMotion *self, GtkWidget *widget);

/* Curves of progress. A pulse and a shake end where they began, at 0. */
float wg_ease_out (float progress);
float wg_ease_pulse (float progress);
float wg_ease_shake (float progress);
