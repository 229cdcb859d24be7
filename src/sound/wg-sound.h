/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The last step at which a tick still rises. */
#define WG_SOUND_MAX_STEP 15

typedef enum
{
  WG_SOUND_TICK,      /* a letter is added; each step is a note higher */
  WG_SOUND_UNTICK,    /* a letter is taken back; lower and duller than the tick of its step */
  WG_SOUND_CHIME,     /* a word is played */
  WG_SOUND_BIG_CHIME, /* with all seven tiles */
  WG_SOUND_SWISH,     /* a tile is stolen */
  WG_SOUND_LOCK,
  WG_SOUND_KNOCK, /* a refusal */
  WG_SOUND_BUMP,  /* the edge of the board */
  WG_SOUND_FUSE,  /* one of the last seconds */
  WG_SOUND_FANFARE,
  WG_N_SOUNDS,
} WgSound;
