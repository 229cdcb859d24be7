/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-sound.h"

/* There is one channel. */
#define WG_MS_TO_SAMPLES(ms) (48 * (ms))
#define WG_SAMPLE_RATE WG_MS_TO_SAMPLES (1000)

/* In samples. */
int wg_synth_get_length (WgSound sound);

/* Adds @count samples of @sound, from its sample @offset on, to @samples. Before its start and
 * past its end a sound is silent. There is no state, so any thread may call this. */
void wg_synth_add (WgSound sound, int step, int offset, float *samples, int count);
