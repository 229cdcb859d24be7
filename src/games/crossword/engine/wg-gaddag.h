/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-bits.h"
#include "wg-pages.h"
#include "wg-spelling.h"

/* Each word is in the graph once for each of its letters: from that letter back to the first,
 * then the turn, then the rest. A word spelled wholly backwards has no turn. */
#define WG_GADDAG_TURN 31
#define WG_GADDAG_LETTERS (~(1U << WG_GADDAG_TURN))

/* Children are adjacent and in order, so counting bits finds one without a search. */
typedef struct
{
  guint32 letters; /* a bit for each child */
  guint32 is_word : 1;
  guint32 children : 31;
} WgNode;

typedef struct
{
  WgNode *nodes; /* the first is a dead end */
  WgNode root;
  WgPages pages;
} WgGaddag;

/* With these, making the graph and the anagrams stays within 400 MB. */
#define WG_GADDAG_MAX_NODES 7000000
#define WG_GADDAG_MAX_PREFIXES 6000000

/* @spellings are in order, and none comes twice. Past a limit it makes nothing, and is FALSE. */
gboolean wg_gaddag_init (WgGaddag *self, const GArray *spellings);
void wg_gaddag_clear (WgGaddag *self);
/* The most nodes that a word of @length letters can add. */
int wg_gaddag_get_word_cost (int length);

/* @node has @letter. */
WG_INLINE WgNode
wg_gaddag_get_child (const WgGaddag *self, WgNode node, int letter)
{
  return self->nodes[node.children + wg_bits_count (node.letters & ((1U << letter) - 1))];
}

/* A dead end if @node lacks @letter. */
WG_INLINE WgNode
wg_gaddag_follow (const WgGaddag *self, WgNode node, int letter)
{
  guint32 index = node.children + wg_bits_count (node.letters & ((1U << letter) - 1));

  return self->nodes[index & -(node.letters >> letter & 1)];
}
