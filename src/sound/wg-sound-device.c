/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-sound-device.h"

#include "wg-sound-pipeline.h"

/* Without a sound server, not every key should start a search for one. */
#define RETRY_INTERVAL (2 * G_TIME_SPAN_SECOND)

struct _WgSoundDevice
{
  WgMixer *mixer;

  GMutex mutex; /* never held across a call into GStreamer */
  GCond changed;
  gboolean has_thread;
  gboolean wants_opening;
  gboolean has_failed;
  gint64 release_time;
  gint64 retry_time;
};

WgSoundDevice *
wg_sound_device_new (void)
{
  WgSoundDevice *self = g_atomic_rc_box_new0 (WgSoundDevice);

  self->mixer = wg_mixer_new ();
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  return self;
}

static void
clear_device (gpointer data)
{
  WgSoundDevice *self = data;

  wg_mixer_free (self->mixer);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->changed);
}

void
wg_sound_device_unref (WgSoundDevice *self)
{
  g_atomic_rc_box_release_full (self, clear_device);
}

WgMixer *
wg_sound_device_get_mixer (WgSoundDevice *self)
{
  return self->mixer;
}

static void
note_failure (gpointer user_data)
{
  WgSoundDevice *self = user_data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->has_failed = TRUE;
  self->wants_opening = FALSE;
  self->retry_time = g_get_monotonic_time () + RETRY_INTERVAL;
  g_cond_signal (&self->changed);
}

static gboolean
wants_opening (WgSoundDevice *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->wants_opening;
}

static void
wait_for_release (WgSoundDevice *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (!self->has_failed && g_get_monotonic_time () < self->release_time)
    g_cond_wait_until (&self->changed, &self->mutex, self->release_time);
  self->wants_opening = FALSE;
}

static void
play_until_released (WgSoundDevice *self)
{
  g_autoptr (WgSoundPipeline) pipeline = wg_sound_pipeline_new (self->mixer, note_failure, self);

  if (pipeline == NULL)
    note_failure (self);
  /* GStreamer can take long enough to start for the user to have muted since. */
  else if (wants_opening (self))
    {
      wg_sound_pipeline_open (pipeline);
      wait_for_release (self);
    }
}

/* A sound may have come while the device was being closed. */
static gboolean
begin_round (WgSoundDevice *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->has_failed = FALSE;
  self->has_thread = self->wants_opening;
  return self->has_thread;
}

static gpointer
run_thread (gpointer data)
{
  WgSoundDevice *self = data;

  while (begin_round (self))
    play_until_released (self);
  wg_sound_device_unref (self);
  return NULL;
}

void
wg_sound_device_hold_until (WgSoundDevice *self, gint64 time)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (g_get_monotonic_time () < self->retry_time)
    return;

  self->release_time = MAX (self->release_time, time);
  self->wants_opening = TRUE;
  if (!self->has_thread)
    {
      self->has_thread = TRUE;
      g_thread_unref (g_thread_new ("wg-sound", run_thread, g_atomic_rc_box_acquire (self)));
    }
}

void
wg_sound_device_release_by (WgSoundDevice *self, gint64 time)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->release_time = MIN (self->release_time, time);
  self->wants_opening = FALSE;
  g_cond_signal (&self->changed);
}
