/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-status.h"

/* How one screen likes to be told things. */
typedef struct
{
  gboolean is_brief;
  gboolean spells; /* B is Bravo */
  int listener;    /* the seat of someone who has the screen to themselves, or WG_NO_SEAT */
} WgVoice;

/* @letter, or its word in the spelling alphabet. */
const char *wg_voice_say_letter (const WgVoice *self, const char *letter);
/* Adds "Charlie, Alpha, Tango." to @text, if words are to be spelled. */
void wg_voice_add_spelling (const WgVoice *self, GString *text, const char *word);
/* Adds what ends an event: the scores, and whose turn it is or else @headline. */
void wg_voice_add_standing (const WgVoice *self,
                            GString *text,
                            const WgSetup *setup,
                            const WgStatus *status,
                            const char *headline);

/* These put a space, or a comma, before what they add unless @text is empty. */
void wg_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
void wg_list (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
