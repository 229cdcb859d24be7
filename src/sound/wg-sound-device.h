/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-mixer.h"

/* Plays a mixer for as long as it is asked to, on a thread that exists only meanwhile.
 * No call waits for that thread. Times are those of g_get_monotonic_time(). */
typedef struct _WgSoundDevice WgSoundDevice;

WgSoundDevice *wg_sound_device_new (void);
/* The thread holds a reference too, so a hung sound server cannot hold up quitting. */
void wg_sound_device_unref (WgSoundDevice *self);

WgMixer *wg_sound_device_get_mixer (WgSoundDevice *self);

/* Opens the device if need be, and keeps it at least until @time. */
void wg_sound_device_hold_until (WgSoundDevice *self, gint64 time);
/* Lets go of the device at @time or sooner, and drops any plan to open it. */
void wg_sound_device_release_by (WgSoundDevice *self, gint64 time);
