/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-board.h"

#define WG_NO_SLOT (-1)

typedef struct
{
  int kind;
  int cell;    /* where it lies pending, or WG_NO_CELL on the rack */
  int letter;  /* what it reads as there; WG_NO_LETTER for a blank not yet named */
  int laid_at; /* later tiles have higher numbers */
  gboolean is_marked;
} WgHandTile;

/* A player's tiles in their own order. A pending tile keeps its slot, so none can go missing. */
typedef struct
{
  WgHandTile tiles[WG_CROSSWORD_RACK_SIZE];
  int count;
  int n_laid;
} WgHand;

/* Makes the hand hold @rack: kept tiles stay in order, new ones follow, and none is pending. */
void wg_hand_refill (WgHand *self, const WgTiles *rack);

/* A blank keeps its letter while it moves about the board. */
void wg_hand_lay (WgHand *self, int slot, int cell);
void wg_hand_recall (WgHand *self, int slot);
void wg_hand_recall_all (WgHand *self);
void wg_hand_unmark_all (WgHand *self);
void wg_hand_move (WgHand *self, int from, int to);
void wg_hand_shuffle (WgHand *self);

/* These return a slot, or WG_NO_SLOT. */
int wg_hand_find_at (const WgHand *self, int cell);
/* An unmarked tile of @kind that is on the rack. */
int wg_hand_find_free (const WgHand *self, int kind);
int wg_hand_find_marked (const WgHand *self);
int wg_hand_find_last_laid (const WgHand *self);
int wg_hand_find_unnamed_blank (const WgHand *self);

/* The pending tiles that have a letter. */
WgPlacement wg_hand_get_placement (const WgHand *self);
WgTiles wg_hand_get_marked (const WgHand *self);
