/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-bits.h"
#include "wg-crossword-tiles.h"

/* A part of a rack has a bit for each of its tiles. */
#define WG_RACK_PARTS (1 << WG_CROSSWORD_RACK_SIZE)

/* 7 choose 3, which is 35, rounded up to whole vectors. */
#define WG_CHOICE_ROOM (3 * WG_LANES)

/* The parts of each size, numbered. A set of such choices has a bit for each. */
typedef struct
{
  guint8 parts[WG_CROSSWORD_RACK_SIZE + 1][WG_CHOICE_ROOM];
  guint64 meeting[WG_CROSSWORD_RACK_SIZE + 1]
                 [WG_RACK_PARTS]; /* those that share a tile with a part */
} WgChoiceOrder;

/* Tiles in the order of their kinds, so blanks come last. */
typedef struct
{
  guint8 kinds[WG_CROSSWORD_RACK_SIZE];
  guint8 size;
} WgSortedRack;

WG_INLINE guint
wg_sorted_rack_get_whole (const WgSortedRack *self)
{
  return (1U << self->size) - 1;
}

WG_INLINE void
wg_sorted_rack_add (WgSortedRack *self, int kind)
{
  int place = self->size++;

  for (; place > 0 && self->kinds[place - 1] > kind; place--)
    self->kinds[place] = self->kinds[place - 1];
  self->kinds[place] = kind;
}

WG_INLINE WgSortedRack
wg_sorted_rack_without (const WgSortedRack *self, guint part)
{
  WgSortedRack rest = { 0 };

  for (guint kept = wg_sorted_rack_get_whole (self) & ~part; kept != 0; kept &= kept - 1)
    rest.kinds[rest.size++] = self->kinds[wg_bits_first (kept)];
  return rest;
}

WG_INLINE int
wg_sorted_rack_get_points (const WgSortedRack *self, const WgTileSet *set)
{
  int points = 0;

  for (int i = 0; i < self->size; i++)
    points += set->points[self->kinds[i]];
  return points;
}

/* The tiles that equal the one before them. */
WG_INLINE guint
wg_sorted_rack_get_repeats (const WgSortedRack *self)
{
  guint repeats = 0;

  for (int i = 1; i < self->size; i++)
    repeats |= (guint) (self->kinds[i] == self->kinds[i - 1]) << i;
  return repeats;
}

/* Of parts with the same tiles, only the one that takes the first of equal tiles counts. */
WG_INLINE gboolean
wg_rack_part_counts (guint16 part, guint16 repeats)
{
  return (guint16) (part & repeats & ~(part << 1)) == 0;
}

/* @tiles are at most a rack's worth. */
static inline WgSortedRack
wg_sorted_rack_from_tiles (const WgTiles *tiles)
{
  WgSortedRack rack = { 0 };

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < tiles->counts[kind] && rack.size < WG_CROSSWORD_RACK_SIZE; i++)
      rack.kinds[rack.size++] = kind;
  return rack;
}
