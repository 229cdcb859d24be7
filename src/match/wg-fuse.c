/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuse.h"

#include "wg-stopwatch.h"

#include <time.h>

struct _WgFuse
{
  GObject parent_instance;

  int length;
  WgStopwatch burnt;
  guint timer;
  gint64 slept_before;
};

G_DEFINE_FINAL_TYPE (WgFuse, wg_fuse, G_TYPE_OBJECT)

enum
{
  TICKED,
  BURNT_OUT,
  SLEPT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The boot clock runs through a suspend and the monotonic one does not. Unlike asking logind,
 * comparing them needs no permission in a sandbox. */
static gint64
get_time_slept (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_BOOTTIME, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000 - g_get_monotonic_time ();
}

static gboolean on_second (gpointer user_data);

static void
schedule (WgFuse *self)
{
  int left = wg_fuse_get_left (self);

  self->slept_before = get_time_slept ();
  self->timer = g_timeout_add (left > 0 ? (left - 1) % 1000 + 1 : 0, on_second, self);
}

static gboolean
on_second (gpointer user_data)
{
  WgFuse *self = user_data;
  int seconds = wg_fuse_get_seconds_left (self);
  gboolean has_slept = get_time_slept () - self->slept_before > G_USEC_PER_SEC;

  self->timer = 0;
  if (has_slept || seconds == 0)
    {
      wg_fuse_set_burning (self, FALSE);
      g_signal_emit (self, signals[has_slept ? SLEPT : BURNT_OUT], 0);
    }
  else
    {
      schedule (self);
      g_signal_emit (self, signals[TICKED], 0, seconds);
    }
  return G_SOURCE_REMOVE;
}

void
wg_fuse_set_burning (WgFuse *self, gboolean is_burning)
{
  is_burning = is_burning && self->length > 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  wg_stopwatch_set_running (&self->burnt, is_burning);
  if (is_burning)
    schedule (self);
}

void
wg_fuse_reset (WgFuse *self, int length, int burnt)
{
  wg_fuse_set_burning (self, FALSE);
  self->length = length;
  self->burnt.banked = burnt;
}

gboolean
wg_fuse_is_burning (WgFuse *self)
{
  return self->timer != 0;
}

int
wg_fuse_get_length (WgFuse *self)
{
  return self->length;
}

int
wg_fuse_get_burnt (WgFuse *self)
{
  return (int) MIN (wg_stopwatch_read (&self->burnt), self->length);
}

int
wg_fuse_get_left (WgFuse *self)
{
  return self->length - wg_fuse_get_burnt (self);
}

int
wg_fuse_get_seconds_left (WgFuse *self)
{
  return (wg_fuse_get_left (self) + 999) / 1000;
}

static void
wg_fuse_dispose (GObject *object)
{
  wg_fuse_set_burning (WG_FUSE (object), FALSE);
  G_OBJECT_CLASS (wg_fuse_parent_class)->dispose (object);
}

static void
wg_fuse_class_init (WgFuseClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wg_fuse_dispose;

  signals[TICKED] = g_signal_new ("ticked", WG_TYPE_FUSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
  signals[BURNT_OUT] = g_signal_new ("burnt-out", WG_TYPE_FUSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
  signals[SLEPT] =
      g_signal_new ("slept", WG_TYPE_FUSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wg_fuse_init (WgFuse *self)
{
}

WgFuse *
wg_fuse_new (void)
{
  return g_object_new (WG_TYPE_FUSE, NULL);
}
