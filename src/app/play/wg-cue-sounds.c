/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-cue-sounds.h"

#include "wg-motion.h"

/* Lets the last word's own sounds finish. */
#define FANFARE_DELAY 650

void
wg_cue_sounds_play (WgSpeaker *speaker, const WgCue *cue)
{
  switch (cue->kind)
    {
    case WG_CUE_ADDED:
      wg_speaker_play (speaker, WG_SOUND_TICK, MAX (cue->amount - 1, 0), 0);
      break;
    case WG_CUE_REMOVED:
      wg_speaker_play (speaker, WG_SOUND_UNTICK, cue->amount, 0);
      break;
    case WG_CUE_BUMPED:
      wg_speaker_play (speaker, WG_SOUND_BUMP, 0, 0);
      break;
    case WG_CUE_REFUSED:
      wg_speaker_play (speaker, WG_SOUND_KNOCK, 0, 0);
      break;
    case WG_CUE_CLAIMED:
      wg_speaker_play (speaker, WG_SOUND_CHIME, 0, 0);
      for (int i = 0; i < cue->n_cells; i++)
        if (cue->amount & 1 << i)
          wg_speaker_play (speaker, WG_SOUND_SWISH, 0, i * WG_FLIP_STAGGER);
      break;
    case WG_CUE_LOCKED:
      wg_speaker_play (speaker, WG_SOUND_LOCK, 0, cue->amount * WG_FLIP_STAGGER + WG_FLIP_DURATION);
      break;
    case WG_CUE_SCORED:
      wg_speaker_play (speaker, WG_SOUND_CHIME, 0, 0);
      break;
    case WG_CUE_SCORED_ALL_TILES:
      wg_speaker_play (speaker, WG_SOUND_BIG_CHIME, 0, 0);
      break;
    case WG_CUE_FUSE_TICK:
      wg_speaker_play (speaker, WG_SOUND_FUSE, 0, 0);
      break;
    case WG_CUE_FINISHED:
      wg_speaker_play (speaker, WG_SOUND_FANFARE, 0, FANFARE_DELAY);
      break;
    default:
      break;
    }
}
