/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-speaker.h"

#include "wg-sound-device.h"

#define DEFAULT_IDLE_MS 30000
#define MAX_DELAY_MS 60000
/* Long enough for the fade to pass through the device's buffer. */
#define FADE_OUT_TIME (100 * G_TIME_SPAN_MILLISECOND)

struct _WgSpeaker
{
  GObject parent_instance;

  WgSoundDevice *device;
  double volume;
  gboolean muted;
  int idle_ms;
};

G_DEFINE_FINAL_TYPE (WgSpeaker, wg_speaker, G_TYPE_OBJECT)

enum
{
  PROP_VOLUME = 1,
  PROP_MUTED,
  PROP_IDLE_MS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_audible (WgSpeaker *self)
{
  return !self->muted && self->volume > 0;
}

static void
fall_silent (WgSpeaker *self)
{
  wg_mixer_set_volume (wg_sound_device_get_mixer (self->device), 0);
  wg_sound_device_release_by (self->device, g_get_monotonic_time () + FADE_OUT_TIME);
}

static void
apply_volume (WgSpeaker *self)
{
  if (is_audible (self))
    wg_mixer_set_volume (wg_sound_device_get_mixer (self->device), self->volume);
  else
    fall_silent (self);
}

static void
hold_device (WgSpeaker *self, int busy_ms)
{
  gint64 span = ((gint64) busy_ms + self->idle_ms) * G_TIME_SPAN_MILLISECOND;

  wg_sound_device_hold_until (self->device, g_get_monotonic_time () + span);
}

static void
wg_speaker_finalize (GObject *object)
{
  WgSpeaker *self = WG_SPEAKER (object);

  fall_silent (self);
  wg_sound_device_unref (self->device);

  G_OBJECT_CLASS (wg_speaker_parent_class)->finalize (object);
}

static void
wg_speaker_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  WgSpeaker *self = WG_SPEAKER (object);

  switch (prop_id)
    {
    case PROP_VOLUME:
      g_value_set_double (value, self->volume);
      break;
    case PROP_MUTED:
      g_value_set_boolean (value, self->muted);
      break;
    case PROP_IDLE_MS:
      g_value_set_int (value, self->idle_ms);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
wg_speaker_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  WgSpeaker *self = WG_SPEAKER (object);

  switch (prop_id)
    {
    case PROP_VOLUME:
      self->volume = g_value_get_double (value);
      apply_volume (self);
      break;
    case PROP_MUTED:
      self->muted = g_value_get_boolean (value);
      apply_volume (self);
      break;
    case PROP_IDLE_MS:
      self->idle_ms = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
wg_speaker_class_init (WgSpeakerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = wg_speaker_finalize;
  object_class->get_property = wg_speaker_get_property;
  object_class->set_property = wg_speaker_set_property;

  properties[PROP_VOLUME] = g_param_spec_double ("volume", NULL, NULL, 0, 1, 1, flags);
  properties[PROP_MUTED] = g_param_spec_boolean ("muted", NULL, NULL, FALSE, flags);
  properties[PROP_IDLE_MS] = g_param_spec_int ("idle-ms", NULL, NULL, 0, G_MAXINT, DEFAULT_IDLE_MS,
                                               flags | G_PARAM_CONSTRUCT_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
wg_speaker_init (WgSpeaker *self)
{
  self->device = wg_sound_device_new ();
  self->volume = 1;
}

WgSpeaker *
wg_speaker_new (void)
{
  return g_object_new (WG_TYPE_SPEAKER, NULL);
}

void
wg_speaker_wake (WgSpeaker *self)
{
  g_return_if_fail (WG_IS_SPEAKER (self));

  if (is_audible (self))
    hold_device (self, 0);
}

void
wg_speaker_play (WgSpeaker *self, WgSound sound, int step, int delay_ms)
{
  g_return_if_fail (WG_IS_SPEAKER (self));
  g_return_if_fail (sound < WG_N_SOUNDS);
  g_return_if_fail (delay_ms >= 0 && delay_ms <= MAX_DELAY_MS);

  if (!is_audible (self))
    return;
  wg_mixer_add (wg_sound_device_get_mixer (self->device), sound, step, delay_ms,
                g_get_monotonic_time ());
  hold_device (self, delay_ms + wg_synth_get_length (sound) / WG_MS_TO_SAMPLES (1));
}
