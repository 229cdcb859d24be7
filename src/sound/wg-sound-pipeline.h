/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-mixer.h"

/* A GStreamer pipeline that plays a mixer. Opening and closing wait for the sound server, for
 * as long as it hangs, so they are not for the main thread. */
typedef struct _WgSoundPipeline WgSoundPipeline;

/* Called on any thread when there is no device, or it is lost. */
typedef void (*WgSoundFailedFunc) (gpointer user_data);

/* Starts GStreamer but touches no device. NULL if a plug-in is missing. */
WgSoundPipeline *
wg_sound_pipeline_new (WgMixer *mixer, WgSoundFailedFunc on_failed, gpointer user_data);
void wg_sound_pipeline_open (WgSoundPipeline *self);
void wg_sound_pipeline_free (WgSoundPipeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgSoundPipeline, wg_sound_pipeline_free)
