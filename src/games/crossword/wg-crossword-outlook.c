/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-outlook.h"

WgTiles
wg_crossword_count_unseen (const WgCrosswordBoard *board, const WgTiles *rack, const WgTileSet *set)
{
  WgTiles seen = wg_crossword_board_get_tiles (board), unseen;

  wg_tiles_add (&seen, rack);
  /* A composed position may use more of a tile than the set has. */
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    unseen.counts[kind] = MAX (set->all.counts[kind] - seen.counts[kind], 0);
  return unseen;
}

void
wg_crossword_outlook_add_rival (WgCrosswordOutlook *self, int n_tiles, int lead)
{
  self->lead = self->n_rivals == 0 ? lead : MIN (self->lead, lead);
  self->n_rivals++;
  self->rival_tiles += n_tiles;
}

void
wg_crossword_outlook_init_from_view (WgCrosswordOutlook *self, const WgCrosswordView *view)
{
  const WgCrosswordTable *table = &view->table;

  *self = (WgCrosswordOutlook){
    .board = table->board,
    .rack = view->rack,
    .unseen = wg_crossword_count_unseen (&table->board, &view->rack, &table->set),
    .bag_size = table->bag_size,
    .passes = table->passes,
  };
  for (guint i = table->deeds->len;
       i > 0 && g_array_index (table->deeds, WgCrosswordDeed, i - 1).kind != WG_CROSSWORD_DEED_PLAY;
       i--)
    self->idle_turns++;
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    if (seat != view->seat && !table->seats[seat].has_resigned)
      wg_crossword_outlook_add_rival (self, table->seats[seat].rack_size,
                                      table->seats[view->seat].score - table->seats[seat].score);
}

void
wg_crossword_outlook_init_from_position (WgCrosswordOutlook *self,
                                         const WgCrosswordPosition *position,
                                         const WgTileSet *set)
{
  *self = (WgCrosswordOutlook){
    .board = position->board,
    .rack = position->racks[0],
    .unseen = wg_crossword_count_unseen (&position->board, &position->racks[0], set),
    .passes = position->passes,
    .idle_turns = position->passes,
  };
  self->bag_size = wg_tiles_count (&self->unseen);
  for (int seat = 1; seat < position->n_seats; seat++)
    {
      int size = wg_tiles_count (&position->racks[seat]);

      size = MIN (size > 0 ? size : WG_CROSSWORD_RACK_SIZE, self->bag_size);
      self->bag_size -= size;
      wg_crossword_outlook_add_rival (self, size, position->scores[0] - position->scores[seat]);
    }
}
