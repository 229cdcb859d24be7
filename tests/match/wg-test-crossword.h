/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-table.h"
#include "wg-test-random.h"

/* Its setup and deeds are gone: only the values are left. */
static inline WgCrosswordView
look (const WgRecord *record, int seat)
{
  const WgRules *rules = record->setup->game->rules;
  WgCrosswordView *view = rules->view_new (record->state, seat);
  WgCrosswordView values = *view;

  rules->view_free (view);
  values.table.setup = NULL;
  values.table.deeds = values.aids = NULL;
  return values;
}

static inline char *
invent_swap (const WgCrosswordView *view, int count, GRand *rand)
{
  WgTiles tiles = wg_tiles_pick (&view->rack, count, rand);
  g_autofree char *letters = wg_tiles_format (&tiles, &view->table.set);

  return g_strconcat ("swap ", letters, NULL);
}

/* It is often against the rules. */
static inline char *
invent_move (const WgCrosswordView *view, GRand *rand)
{
  int count = g_rand_int_range (rand, 1, WG_CROSSWORD_RACK_SIZE + 1);
  WgTiles tiles = wg_tiles_pick (&view->rack, count, rand);
  int cell = one_in (rand, 4) ? WG_CROSSWORD_STAR : g_rand_int_range (rand, 0, WG_CROSSWORD_CELLS);
  gboolean is_down = g_rand_boolean (rand);
  WgPlacement placement = { 0 };

  if (one_in (rand, 20) || (view->table.passes > 1 && !one_in (rand, 3)))
    return g_strdup ("pass");
  if (one_in (rand, 20))
    return invent_swap (view, count, rand);

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (; tiles.counts[kind] > 0 && cell != WG_NO_CELL;
         cell = wg_crossword_step (cell, is_down, 1))
      if (!view->table.board.squares[cell].is_present)
        {
          gboolean is_blank = kind == WG_CROSSWORD_BLANK;

          wg_placement_add (&placement, cell,
                            (WgPiece){ TRUE, is_blank ? cell % 26 : kind, is_blank });
          tiles.counts[kind]--;
        }
  return wg_placement_format (&placement, &view->table.set);
}

static inline void
move_at_random (WgRecord *record, GRand *rand)
{
  WgReferee referee = { NULL, rand };
  int turn = wg_record_get_status (record).turn;
  WgCrosswordView view = look (record, turn);
  g_autofree char *move = invent_move (&view, rand);

  if (one_in (rand, 100))
    record_move (record, &referee, g_rand_int_range (rand, 0, record->setup->n_seats),
                 one_in (rand, 5) ? "end" : "resign");
  else
    record_move (record, &referee, turn, move);
}
