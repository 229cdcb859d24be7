/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-cue.h"
#include "wg-scene.h"

/* What one screen has said besides the moves: answers and refusals.
 * They may name a rack, so each is given back only to the seat that it was said to. */
typedef struct
{
  GQueue remarks;
  char *latest; /* of all that was said, moves too */
  int latest_seat;
} WgTranscript;

/* Notes @cue, which was given to @seat with @scene on show. */
void wg_transcript_add (WgTranscript *self, const WgCue *cue, int seat, const WgScene *scene);
/* Fills in @scene's transcript, once its log and seat are set. */
void wg_transcript_fill_scene (const WgTranscript *self, WgScene *scene);
/* NULL if nothing has been said to @seat. */
const char *wg_transcript_get_latest (const WgTranscript *self, int seat);
void wg_transcript_clear (WgTranscript *self);
