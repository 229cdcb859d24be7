/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-hand.h"
#include "wg-crossword-table.h"

#define WG_CROSSWORD_LETTER_PREFIX "letter "

/* A turn in the making. A marked tile is the one picked up, or one of those to swap. */
typedef struct
{
  const WgCrosswordView *view;
  int turn_number; /* in the view that the hand was filled from */
  WgHand hand;
  int cursor;
  gboolean is_down;
  int last_pressed;     /* a second press on an empty square turns the direction */
  gboolean wants_blank; /* "?" was typed */
  gboolean is_swapping;
  gboolean shows_hint;
} WgCrosswordDraft;

WgDraft *wg_crossword_draft_new (WgWordList *words);
void wg_crossword_draft_free (WgDraft *draft);
void wg_crossword_draft_follow (WgDraft *draft, const WgView *view);
void wg_crossword_draft_input (WgDraft *draft, const WgInput *input, WgReply *reply);

gboolean wg_crossword_draft_is_on_turn (const WgCrosswordDraft *self);
/* This turn's hint, or NULL. */
const WgCrosswordAid *wg_crossword_draft_get_hint (const WgCrosswordDraft *self);
