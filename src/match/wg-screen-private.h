/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-screen.h"
#include "wg-seating.h"
#include "wg-transcript.h"

/* Shared by wg-screen.c, which follows the match, and wg-screen-input.c, which answers the player.
 */
struct _WgScreen
{
  GObject parent_instance;

  WgMatch *match;
  WgPurse *purse;
  const WgGame *game;
  WgSeating seating;

  /* The audience's draft is first. A seat keeps its own for the order of its rack. */
  WgDraft *drafts[1 + WG_MAX_SEATS];
  int seat;
  WgView *view;
  WgStatus status;
  guint revision;

  char *unconfirmed_move;
  WgAppeal *possible_appeal; /* for the move that was just refused */
  GStrv allowed;             /* by the table last, and not yet kept */
  gboolean owes_allowance;   /* it has yet to be told */
  WgCue remark;              /* the answer or refusal on show, if it has a sentence */
  GPtrArray *definitions;    /* on show, until this screen's next input; may be NULL */
  WgVoice voice;
  WgTranscript transcript;
  int n_recalled;
  gboolean is_mirroring;
  gboolean has_moved; /* the next change is this screen's own move */
  GQueue waiting;     /* WgInput that came while a move was being saved */
  WgScene *scene;
};

static inline WgDraft *
wg_screen_get_draft (WgScreen *self)
{
  return self->drafts[1 + self->seat];
}

static inline gboolean
wg_screen_is_covered (WgScreen *self)
{
  return wg_seating_is_covered (&self->seating, wg_match_get_setup (self->match), &self->status);
}

static inline guint
wg_screen_get_seats (WgScreen *self)
{
  return wg_seating_get_seats (&self->seating, wg_match_get_setup (self->match));
}

/* Takes a fresh view, and adds to @cues what has happened since the last. */
void wg_screen_catch_up (WgScreen *self, GArray *cues);
/* Makes a new scene, and signals it and then @cues. */
void wg_screen_publish (WgScreen *self, const GArray *cues);
