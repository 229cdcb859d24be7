/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-cue.h"
#include "wg-speaker.h"

/* Plays what @cue sounds like, in step with the board's motion. */
void wg_cue_sounds_play (WgSpeaker *speaker, const WgCue *cue);
