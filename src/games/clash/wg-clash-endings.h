/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-moves.h"

typedef enum
{
  WG_CLASH_ENDING_NONE, /* or only in defeat */
  WG_CLASH_ENDING_TIE,
  WG_CLASH_ENDING_WIN,
} WgClashEnding;

/* Finds the moves that end a grid at once. Most of a close game is spent denying them to the
 * rival, so a search asks this of nearly every board that it likes. */
typedef struct _WgClashEndings WgClashEndings;

/* @moves must outlive the result, and its bars are heeded as they change. */
WgClashEndings *wg_clash_endings_new (const WgClashMoves *moves, WgBudget *budget);
void wg_clash_endings_free (WgClashEndings *self);

/* The best that @player, on turn at the unfinished @node, can get by filling the grid with one
 * word. Sets @move unless that is nothing. */
WgClashEnding
wg_clash_endings_find (WgClashEndings *self, WgClashNode node, WgClashBar player, int *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgClashEndings, wg_clash_endings_free)
