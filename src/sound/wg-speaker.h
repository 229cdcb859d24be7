/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-sound.h"

#include <glib-object.h>

G_BEGIN_DECLS

/* Plays the game's sounds. It belongs to the main thread and never blocks it, whatever the sound
 * server does; sounds that cannot be played in time are dropped.
 *
 * "volume"   double from 0 to 1, at first 1
 * "muted"    while it is set, or the volume is 0, the device is not opened
 * "idle-ms"  construct only: how long it keeps the device after the last sound or waking */
#define WG_TYPE_SPEAKER (wg_speaker_get_type ())
G_DECLARE_FINAL_TYPE (WgSpeaker, wg_speaker, WG, SPEAKER, GObject)

/* Starts neither GStreamer nor a thread. */
WgSpeaker *wg_speaker_new (void);

/* Gets the device ready in the background, because a sound may follow soon. */
void wg_speaker_wake (WgSpeaker *self);

/* Plays @sound over whatever else is sounding, after @delay_ms. @step is for ticks and unticks,
 * and is kept within 0 and WG_SOUND_MAX_STEP. */
void wg_speaker_play (WgSpeaker *self, WgSound sound, int step, int delay_ms);

G_END_DECLS
