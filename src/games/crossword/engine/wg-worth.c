/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-worth.h"

/* Besides twice the tiles kept, not going out gives the rival another turn. */
#define COST_OF_STAYING_IN 10
#define COST_OF_PASSING 5
/* Keeps the values within 16 bits, even in a composed position. */
#define MAX_RIVAL_POINTS 150

void
wg_worth_init_plain (WgWorth *self, const WgSortedRack *rack)
{
  *self = (WgWorth){ .rack = *rack };
}

WG_HOT void
wg_worth_init_by_leaves (WgWorth *self, const WgLexicon *lexicon, const WgSortedRack *rack)
{
  guint whole = wg_sorted_rack_get_whole (rack);
  gint16 kept[WG_RACK_PARTS];

  self->rack = *rack;
  wg_leaves_value_parts (&lexicon->leaves, rack, kept);
  if (whole == WG_RACK_PARTS - 1)
    for (gsize part = 0; part < WG_RACK_PARTS; part++)
      self->after[part] = kept[WG_RACK_PARTS - 1 - part];
  else
    for (gsize part = 0; part < WG_RACK_PARTS; part++)
      self->after[part] = kept[whole & ~part];

  /* The weights are learnt for leaves that are filled up again, and would make much of a whole rack
   * that is good. A pass is like the best swap of one tile, less the chance of a better one. */
  self->after[0] = rack->size > 0 ? G_MININT16 : 0;
  for (int tile = 0; tile < rack->size; tile++)
    self->after[0] = MAX (self->after[0], self->after[1U << tile] - COST_OF_PASSING * WG_POINT);
}

void
wg_worth_init_for_endgame (WgWorth *self,
                           const WgLexicon *lexicon,
                           const WgSortedRack *rack,
                           int rival_points)
{
  wg_worth_init_plain (self, rack);
  self->after[0] =
      -(COST_OF_STAYING_IN + 2 * wg_sorted_rack_get_points (rack, &lexicon->set)) * WG_POINT;
  for (int tile = 0; tile < rack->size; tile++)
    for (gsize part = 0; part < 1U << tile; part++)
      self->after[part + (1U << tile)] =
          self->after[part] + 2 * lexicon->set.points[rack->kinds[tile]] * WG_POINT;
  self->after[wg_sorted_rack_get_whole (rack)] =
      2 * MIN (rival_points, MAX_RIVAL_POINTS) * WG_POINT;
}

WgPlay
wg_worth_get_pass (const WgWorth *self)
{
  return (WgPlay){ .kind = WG_CROSSWORD_MOVE_PASS, .value = self->after[0] };
}

WgPlay
wg_worth_get_swap (const WgWorth *self, guint part)
{
  return (WgPlay){ .kind = WG_CROSSWORD_MOVE_SWAP, .part = part, .value = self->after[part] };
}

WG_HOT WgPlay
wg_worth_get_best_swap (const WgWorth *self, int max_tiles)
{
  guint whole = wg_sorted_rack_get_whole (&self->rack);
  int best = G_MININT;

  /* Value and part in one number, so that the search is a plain maximum. The lower part wins a
   * tie, and so is the one that counts among its equals. */
  if (max_tiles >= self->rack.size)
    for (int part = 1; part <= (int) whole; part++)
      best = MAX (best, self->after[part] * WG_RACK_PARTS + (WG_RACK_PARTS - 1 - part));
  else
    for (int part = 1; part <= (int) whole; part++)
      if (wg_bits_count (part) <= max_tiles)
        best = MAX (best, self->after[part] * WG_RACK_PARTS + (WG_RACK_PARTS - 1 - part));
  return wg_worth_get_swap (self, ~(guint) best & (WG_RACK_PARTS - 1));
}
