/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-mixer.h"

#include <math.h>

/* Louder samples are bent towards the ceiling instead of being cut off at it. */
#define KNEE 0.6F
#define CEILING 0.95F

typedef struct
{
  WgSound sound;
  int step;
  int offset; /* of its next sample; negative while it waits, which keeps rhythms exact */
  gint64 due; /* when its first sample should have been rendered */
} Voice;

typedef struct
{
  Voice items[WG_MIXER_MAX_VOICES];
  int count;
} Voices;

struct _WgMixer
{
  GMutex mutex;
  Voices voices;
  float gain;
  float last_gain; /* where the last block ended */
};

WgMixer *
wg_mixer_new (void)
{
  WgMixer *self = g_new0 (WgMixer, 1);

  g_mutex_init (&self->mutex);
  self->gain = self->last_gain = 1;
  return self;
}

void
wg_mixer_free (WgMixer *self)
{
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static void
drop_finished_and_stale (Voices *voices, gint64 now)
{
  int kept = 0;

  for (int i = 0; i < voices->count; i++)
    {
      const Voice *voice = &voices->items[i];
      gint64 lateness = now - voice->due - voice->offset * G_TIME_SPAN_SECOND / WG_SAMPLE_RATE;

      if (voice->offset < wg_synth_get_length (voice->sound) && lateness <= WG_MIXER_MAX_LATENESS)
        voices->items[kept++] = *voice;
    }
  voices->count = kept;
}

void
wg_mixer_set_volume (WgMixer *self, double volume)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  /* Squared, so that equal steps of a slider sound about equal. */
  self->gain = (float) (volume * volume);
}

void
wg_mixer_add (WgMixer *self, WgSound sound, int step, int delay_ms, gint64 now)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  drop_finished_and_stale (&self->voices, now);
  if (self->voices.count == 0)
    self->last_gain = self->gain;
  if (self->voices.count < WG_MIXER_MAX_VOICES)
    self->voices.items[self->voices.count++] = (Voice){
      .sound = sound,
      .step = step,
      .offset = -WG_MS_TO_SAMPLES (delay_ms),
      .due = now + delay_ms * G_TIME_SPAN_MILLISECOND,
    };
}

static float
limit (float sample)
{
  float excess = fabsf (sample) - KNEE;
  float room = CEILING - KNEE;

  return excess <= 0 ? sample : copysignf (KNEE + room * tanhf (excess / room), sample);
}

void
wg_mixer_render (WgMixer *self, gint16 block[WG_MIXER_BLOCK], gint64 now)
{
  float sum[WG_MIXER_BLOCK] = { 0 };
  float from_gain, to_gain;
  Voices voices;

  g_mutex_lock (&self->mutex);
  drop_finished_and_stale (&self->voices, now);
  voices = self->voices;
  for (int i = 0; i < voices.count; i++)
    self->voices.items[i].offset += WG_MIXER_BLOCK;
  from_gain = self->last_gain;
  to_gain = self->last_gain = self->gain;
  if (to_gain == 0)
    self->voices.count = 0;
  g_mutex_unlock (&self->mutex);

  for (const Voice *voice = voices.items; voice < voices.items + voices.count; voice++)
    wg_synth_add (voice->sound, voice->step, voice->offset, sum, WG_MIXER_BLOCK);
  for (int i = 0; i < WG_MIXER_BLOCK; i++)
    {
      float progress = (float) i / (float) WG_MIXER_BLOCK;
      float gain = from_gain + (to_gain - from_gain) * progress;

      block[i] = (gint16) lrintf (limit (sum[i]) * gain * G_MAXINT16);
    }
}
