/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-memo.h"

#define MIN_BITS 8
#define MAX_BITS 19
/* Only the boards that are expanded get an entry, and each of those values all its moves. */
#define POSITIONS_PER_ENTRY 128

void
wg_clash_memo_init (WgClashMemo *self, gint64 positions)
{
  int bits = MIN_BITS;

  while (bits < MAX_BITS && (positions / POSITIONS_PER_ENTRY) >> bits > 0)
    bits++;
  self->entries = g_new0 (WgClashMemoEntry, (gsize) 1 << bits);
  self->shift = 64 - bits;
}

void
wg_clash_memo_clear (WgClashMemo *self)
{
  g_clear_pointer (&self->entries, g_free);
}

/* Entries come in pairs: the first keeps the deepest search, and the second the latest. */
static WgClashMemoEntry *
get_pair (const WgClashMemo *self, guint64 key)
{
  return &self->entries[key >> self->shift & ~(guint64) 1];
}

const WgClashMemoEntry *
wg_clash_memo_find (const WgClashMemo *self, guint64 key)
{
  const WgClashMemoEntry *pair = get_pair (self, key);

  if (pair[0].key == key)
    return &pair[0];
  return pair[1].key == key ? &pair[1] : NULL;
}

void
wg_clash_memo_store (WgClashMemo *self, const WgClashMemoEntry *entry)
{
  WgClashMemoEntry *pair = get_pair (self, entry->key);

  pair[pair[0].key != entry->key && pair[0].depth > entry->depth] = *entry;
}
