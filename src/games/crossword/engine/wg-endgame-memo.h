/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-lines.h"

/* The depth of a result that looked to the end of the game in every line that matters. */
#define WG_PROVEN G_MAXUINT8

/* What is known of one position's value. */
typedef struct
{
  guint64 key;
  guint32 best; /* tells the best move from the others */
  gint16 value;
  guint8 depth;
  guint8 is_floor : 1;   /* it is at least this */
  guint8 is_ceiling : 1; /* and at most this */
} WgEndgameNote;

/* The transposition table. */
typedef struct
{
  WgEndgameNote *notes;
  gsize mask;
} WgEndgameMemo;

static inline void
wg_endgame_memo_init (WgEndgameMemo *self, int bits)
{
  self->mask = ((gsize) 1 << bits) - 1;
  self->notes = g_new0 (WgEndgameNote, self->mask + 1);
}

/* A key has two places: one for the deepest note, and one for the latest. */
static inline WgEndgameNote *
wg_endgame_memo_get_pair (const WgEndgameMemo *self, guint64 key)
{
  return &self->notes[key & self->mask & ~(gsize) 1];
}

static inline const WgEndgameNote *
wg_endgame_memo_find (const WgEndgameMemo *self, guint64 key)
{
  const WgEndgameNote *pair = wg_endgame_memo_get_pair (self, key);

  return pair[0].key == key ? &pair[0] : pair[1].key == key ? &pair[1] : NULL;
}

static inline void
wg_endgame_memo_store (WgEndgameMemo *self, WgEndgameNote note)
{
  WgEndgameNote *pair = wg_endgame_memo_get_pair (self, note.key);

  pair[pair[0].key != note.key && pair[0].depth > note.depth] = note;
}
