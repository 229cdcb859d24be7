/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-synth.h"

#include <glib.h>

/* The samples that one call renders: 10 ms. */
#define WG_MIXER_BLOCK WG_MS_TO_SAMPLES (10)
/* Further sounds are left out; among so many, none would be missed. */
#define WG_MIXER_MAX_VOICES 64
/* A sound that a stalled device has held up for longer belongs to nothing on the screen. */
#define WG_MIXER_MAX_LATENESS (300 * G_TIME_SPAN_MILLISECOND)

/* The sounds that are playing or waiting. One thread renders while others add; none waits for
 * longer than it takes to copy the list. Each @now is in microseconds of a monotonic clock. */
typedef struct _WgMixer WgMixer;

WgMixer *wg_mixer_new (void);
void wg_mixer_free (WgMixer *self);

/* From 0 to 1, which is the default. At 0, the sounds fade out and are forgotten. */
void wg_mixer_set_volume (WgMixer *self, double volume);
void wg_mixer_add (WgMixer *self, WgSound sound, int step, int delay_ms, gint64 now);
void wg_mixer_render (WgMixer *self, gint16 block[WG_MIXER_BLOCK], gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgMixer, wg_mixer_free)
