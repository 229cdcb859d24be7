/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-hand.h"

#include <string.h>

#define SHUFFLE_TRIES 8

void
wg_hand_refill (WgHand *self, const WgTiles *rack)
{
  WgTiles unplaced = *rack;
  WgHand hand = { 0 };

  for (int slot = 0; slot < self->count; slot++)
    {
      const WgHandTile *tile = &self->tiles[slot];

      /* Of two equal tiles, the one that was laid or marked is the one that went. */
      if (tile->cell == WG_NO_CELL && !tile->is_marked && unplaced.counts[tile->kind] > 0)
        {
          unplaced.counts[tile->kind]--;
          hand.tiles[hand.count++].kind = tile->kind;
        }
    }
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < unplaced.counts[kind]; i++)
      hand.tiles[hand.count++].kind = kind;

  *self = hand;
  wg_hand_recall_all (self);
}

void
wg_hand_lay (WgHand *self, int slot, int cell)
{
  self->tiles[slot].cell = cell;
  self->tiles[slot].laid_at = ++self->n_laid;
  wg_hand_unmark_all (self);
}

void
wg_hand_recall (WgHand *self, int slot)
{
  int kind = self->tiles[slot].kind;

  self->tiles[slot] =
      (WgHandTile){ kind, WG_NO_CELL, kind == WG_CROSSWORD_BLANK ? WG_NO_LETTER : kind };
}

void
wg_hand_recall_all (WgHand *self)
{
  for (int slot = 0; slot < self->count; slot++)
    wg_hand_recall (self, slot);
}

void
wg_hand_unmark_all (WgHand *self)
{
  for (int slot = 0; slot < self->count; slot++)
    self->tiles[slot].is_marked = FALSE;
}

void
wg_hand_move (WgHand *self, int from, int to)
{
  WgHandTile tile = self->tiles[from];

  for (int step = to > from ? 1 : -1; from != to; from += step)
    self->tiles[from] = self->tiles[from + step];
  self->tiles[to] = tile;
}

/* Not the game's luck: a shuffle must not change what a seed draws. */
void
wg_hand_shuffle (WgHand *self)
{
  WgHand before = *self;

  for (int try = 0; try < SHUFFLE_TRIES && memcmp (&before, self, sizeof before) == 0; try++)
    for (int slot = self->count - 1; slot > 0; slot--)
      wg_hand_move (self, g_random_int_range (0, slot + 1), slot);
}

int
wg_hand_find_at (const WgHand *self, int cell)
{
  for (int slot = 0; slot < self->count; slot++)
    if (self->tiles[slot].cell == cell)
      return slot;
  return WG_NO_SLOT;
}

int
wg_hand_find_free (const WgHand *self, int kind)
{
  for (int slot = 0; slot < self->count; slot++)
    if (self->tiles[slot].kind == kind && self->tiles[slot].cell == WG_NO_CELL
        && !self->tiles[slot].is_marked)
      return slot;
  return WG_NO_SLOT;
}

int
wg_hand_find_marked (const WgHand *self)
{
  for (int slot = 0; slot < self->count; slot++)
    if (self->tiles[slot].is_marked)
      return slot;
  return WG_NO_SLOT;
}

int
wg_hand_find_last_laid (const WgHand *self)
{
  int last = WG_NO_SLOT;

  for (int slot = 0; slot < self->count; slot++)
    if (self->tiles[slot].cell != WG_NO_CELL
        && (last == WG_NO_SLOT || self->tiles[slot].laid_at > self->tiles[last].laid_at))
      last = slot;
  return last;
}

int
wg_hand_find_unnamed_blank (const WgHand *self)
{
  for (int slot = 0; slot < self->count; slot++)
    if (self->tiles[slot].cell != WG_NO_CELL && self->tiles[slot].letter == WG_NO_LETTER)
      return slot;
  return WG_NO_SLOT;
}

WgPlacement
wg_hand_get_placement (const WgHand *self)
{
  WgPlacement placement = { 0 };

  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    {
      int slot = wg_hand_find_at (self, cell);

      if (slot != WG_NO_SLOT && self->tiles[slot].letter != WG_NO_LETTER)
        wg_placement_add (&placement, cell,
                          (WgPiece){ TRUE, self->tiles[slot].letter,
                                     self->tiles[slot].kind == WG_CROSSWORD_BLANK });
    }
  return placement;
}

WgTiles
wg_hand_get_marked (const WgHand *self)
{
  WgTiles marked = { 0 };

  for (int slot = 0; slot < self->count; slot++)
    marked.counts[self->tiles[slot].kind] += self->tiles[slot].is_marked;
  return marked;
}
