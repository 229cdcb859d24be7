/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

/* A refused player's request that the table allow the words of a move. It takes the yes of every
 * other person who is still playing; bots agree. */
typedef struct
{
  int seat;
  char *move;
  GStrv words;
  guint undecided; /* a bit for each seat that has yet to agree */
} WgAppeal;

#define WG_APPEAL_ACTION "allow"

/* NULL if @refusal is not of words, or if nobody could say no in a game that is played without
 * help. */
WgAppeal *wg_appeal_new (const WgSetup *setup,
                         const WgStatus *status,
                         const char *move,
                         const GError *refusal);
void wg_appeal_free (WgAppeal *self);

/* Whose answer a screen with @seats stands for: the next of them to decide, or else the one who
 * asks, who may withdraw. WG_NO_SEAT if it has no say. */
int wg_appeal_find_speaker (const WgAppeal *self, guint seats);

/* Gives the refused player's scene the action WG_APPEAL_ACTION. */
void wg_appeal_offer (WgScene *scene);
/* Puts the question to a screen with @seats. Its answers are "cancel", and one for yes. */
void wg_appeal_fill_scene (const WgAppeal *self, guint seats, WgScene *scene);

char *wg_appeal_tell_asked (const WgAppeal *self, const WgSetup *setup);
char *wg_appeal_tell_answer (const WgAppeal *self, const WgSetup *setup, int seat, gboolean agrees);
char *wg_appeal_tell_allowed (const char *const *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgAppeal, wg_appeal_free)
