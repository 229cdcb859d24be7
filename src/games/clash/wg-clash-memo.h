/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-moves.h"

/* The depth of a value that no deeper search can change. */
#define WG_CLASH_SOLVED G_MAXUINT8

/* What a search learnt of one position. */
typedef struct
{
  guint64 key;
  gint16 move;
  gint16 lower;
  gint16 upper;
  guint8 depth;
} WgClashMemoEntry;

G_STATIC_ASSERT (WG_CLASH_MAX_MOVES <= G_MAXINT16);

/* A transposition table. */
typedef struct
{
  WgClashMemoEntry *entries;
  int shift;
} WgClashMemo;

/* Sized for a search of that many @positions. */
void wg_clash_memo_init (WgClashMemo *self, gint64 positions);
void wg_clash_memo_clear (WgClashMemo *self);

/* NULL if nothing is known. */
const WgClashMemoEntry *wg_clash_memo_find (const WgClashMemo *self, guint64 key);
void wg_clash_memo_store (WgClashMemo *self, const WgClashMemoEntry *entry);

/* A position's key is that of its board, exclusive-or those of the words played since the root. */
static inline guint64
wg_clash_get_board_key (WgClashNode node, WgClashBar player)
{
  guint64 rest = node.theirs << 4 | (guint) node.passes << 2 | player;

  return wg_clash_scramble (wg_clash_scramble (node.mine) ^ rest);
}

static inline guint64
wg_clash_get_played_key (guint32 word)
{
  return wg_clash_scramble (wg_clash_scramble (~(guint64) word));
}
