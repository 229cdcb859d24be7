/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-rollout.h"

/* Puts a tile into the bag at a random place, which keeps it shuffled. */
static void
put_in_bag (WgRollout *self, int kind)
{
  int fresh = self->front > 0 ? --self->front : self->back++;
  int place = self->front + wg_bits_pick (&self->luck, wg_rollout_get_bag_size (self));

  self->bag[fresh] = self->bag[place];
  self->bag[place] = kind;
}

static void
fill_bag (WgRollout *self, const WgTiles *tiles)
{
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < tiles->counts[kind] && self->back < WG_BAG_ROOM; i++)
      put_in_bag (self, kind);
}

static void
draw_up_to (WgRollout *self, int seat, int size)
{
  while (self->racks[seat].size < size && self->front < self->back)
    wg_sorted_rack_add (&self->racks[seat], self->bag[seat == 0 ? self->front++ : --self->back]);
}

void
wg_rollout_deal (WgRollout *self,
                 const WgLexicon *lexicon,
                 WgLayout *layout,
                 int n_seats,
                 guint64 luck)
{
  *self = (WgRollout){ lexicon, layout, .n_seats = n_seats, .off_board = lexicon->set.all,
                       .luck = luck };
  wg_layout_init (layout, lexicon, NULL);
  fill_bag (self, &lexicon->set.all);
  for (int seat = 0; seat < n_seats; seat++)
    draw_up_to (self, seat, WG_CROSSWORD_RACK_SIZE);
}

void
wg_rollout_imagine (WgRollout *self, const WgTurn *turn, guint64 luck)
{
  *self = (WgRollout){ .lexicon = turn->lexicon,
                       .racks = { turn->rack },
                       .scores = { turn->lead },
                       .n_seats = 1 + turn->n_rivals,
                       .passes = turn->passes,
                       .idle_turns = turn->idle_turns,
                       .off_board = turn->unseen,
                       .luck = luck };
  for (int tile = 0; tile < turn->rack.size; tile++)
    self->off_board.counts[turn->rack.kinds[tile]]++;

  fill_bag (self, &turn->unseen);
  for (int seat = 1; seat < self->n_seats; seat++)
    draw_up_to (self, seat,
                MIN ((turn->rival_tiles + seat - 1) / turn->n_rivals, WG_CROSSWORD_RACK_SIZE));
  /* What is over has been set aside. */
  self->back = MIN (self->back, turn->bag_size);
}

void
wg_rollout_get_turn (const WgRollout *self, WgTurn *turn)
{
  *turn = (WgTurn){ .lexicon = self->lexicon,
                    .layout = self->layout,
                    .rack = self->racks[self->turn],
                    .unseen = self->off_board,
                    .bag_size = wg_rollout_get_bag_size (self),
                    .n_rivals = self->n_seats - 1,
                    .lead = G_MAXINT,
                    .passes = self->passes,
                    .idle_turns = self->idle_turns };
  for (int tile = 0; tile < turn->rack.size; tile++)
    turn->unseen.counts[turn->rack.kinds[tile]]--;
  for (int seat = 0; seat < self->n_seats; seat++)
    if (seat != self->turn)
      {
        turn->rival_tiles += self->racks[seat].size;
        turn->lead = MIN (turn->lead, self->scores[self->turn] - self->scores[seat]);
      }
}

static void
settle (WgRollout *self, gboolean went_out)
{
  self->is_over = TRUE;
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      int points = wg_sorted_rack_get_points (&self->racks[seat], &self->lexicon->set);

      self->scores[seat] -= points;
      self->scores[self->turn] += went_out ? points : 0;
    }
}

void
wg_rollout_account (WgRollout *self, const WgPlay *play)
{
  WgSortedRack *rack = &self->racks[self->turn], before = *rack;
  gboolean is_placement = play->kind == WG_CROSSWORD_MOVE_PLAY;

  *rack = wg_sorted_rack_without (rack, play->part);
  draw_up_to (self, self->turn, is_placement ? WG_CROSSWORD_RACK_SIZE : before.size);
  for (guint part = play->part; part != 0; part &= part - 1)
    if (is_placement)
      self->off_board.counts[before.kinds[wg_bits_first (part)]]--;
    else
      put_in_bag (self, before.kinds[wg_bits_first (part)]);

  self->scores[self->turn] += play->points;
  self->passes = play->kind == WG_CROSSWORD_MOVE_PASS ? self->passes + 1 : 0;
  self->idle_turns = is_placement ? 0 : self->idle_turns + 1;
  if ((is_placement && rack->size == 0) || self->passes >= WG_CROSSWORD_PASSES_TO_END)
    settle (self, is_placement);
  self->turn = self->turn + 1 < self->n_seats ? self->turn + 1 : 0;
}

void
wg_rollout_play (WgRollout *self, const WgPlay *play)
{
  if (play->kind == WG_CROSSWORD_MOVE_PLAY)
    wg_lines_place (&self->layout->lines, self->lexicon, play);
  wg_rollout_account (self, play);
}
