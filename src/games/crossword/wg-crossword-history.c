/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-history.h"

static void
clear_turn (gpointer turn)
{
  g_free (((WgCrosswordTurn *) turn)->note);
}

WgCrosswordHistory *
wg_crossword_history_new (const WgLanguage *language)
{
  WgCrosswordHistory *self = g_atomic_rc_box_new0 (WgCrosswordHistory);

  self->language = language;
  wg_tile_set_parse (&self->set, language->tile_set, wg_language_get_alphabet (language), NULL);
  self->opening.bag = self->set.all;
  self->turns = g_array_new (FALSE, FALSE, sizeof (WgCrosswordTurn));
  g_array_set_clear_func (self->turns, clear_turn);
  return self;
}

WgCrosswordHistory *
wg_crossword_history_ref (WgCrosswordHistory *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_history (gpointer history)
{
  WgCrosswordHistory *self = history;

  g_free (self->title);
  g_free (self->lexicon);
  g_free (self->list);
  g_free (self->word_file);
  for (int seat = 0; seat < WG_MAX_SEATS; seat++)
    g_free (self->names[seat]);
  g_array_unref (self->turns);
}

void
wg_crossword_history_unref (WgCrosswordHistory *self)
{
  g_atomic_rc_box_release_full (self, clear_history);
}

void
wg_crossword_history_append (WgCrosswordHistory *self, const WgCrosswordTurn *turn)
{
  WgCrosswordTurn added = *turn;

  added.total = self->scores[turn->seat] += turn->points;
  g_array_append_val (self->turns, added);
}

static void
draw (WgCrosswordMoment *moment, int seat)
{
  int drawn = CLAMP (WG_CROSSWORD_RACK_SIZE - moment->rack_sizes[seat], 0, moment->bag_size);

  moment->rack_sizes[seat] += drawn;
  moment->bag_size -= drawn;
}

static WgCrosswordMoment
get_opening (const WgCrosswordHistory *self)
{
  WgCrosswordMoment moment = { .board = self->opening.board,
                               .bag_size = wg_tiles_count (&self->opening.bag),
                               .passes = self->opening.passes };

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      moment.scores[seat] = self->opening.scores[seat];
      moment.rack_sizes[seat] = wg_tiles_count (&self->opening.racks[seat]);
      if (moment.rack_sizes[seat] == 0)
        draw (&moment, seat);
    }
  return moment;
}

static void
advance (WgCrosswordMoment *moment, const WgCrosswordTurn *turn)
{
  const WgPlacement *placement = &turn->move.placement;

  moment->scores[turn->seat] = turn->total;
  moment->has_resigned[turn->seat] |= turn->kind == WG_CROSSWORD_TURN_RESIGN;
  if (turn->kind == WG_CROSSWORD_TURN_PLAY)
    wg_crossword_board_place (&moment->board, placement);
  if (turn->kind == WG_CROSSWORD_TURN_WITHDRAWAL)
    wg_crossword_board_lift (&moment->board, placement);

  if (turn->kind == WG_CROSSWORD_TURN_PASS || turn->is_withdrawn)
    moment->passes++;
  else if (wg_crossword_turn_is_move (turn))
    moment->passes = 0;
  if (turn->kind == WG_CROSSWORD_TURN_PLAY && !turn->is_withdrawn)
    {
      moment->rack_sizes[turn->seat] = MAX (moment->rack_sizes[turn->seat] - turn->n_tiles, 0);
      draw (moment, turn->seat);
    }
}

WgCrosswordMoment
wg_crossword_history_get_moment (const WgCrosswordHistory *self, guint index)
{
  WgCrosswordMoment moment = get_opening (self);

  for (guint i = 0; i < MIN (index, self->turns->len); i++)
    advance (&moment, wg_crossword_history_get_turn (self, i));
  return moment;
}

gboolean
wg_crossword_history_get_outlook (const WgCrosswordHistory *self,
                                  guint index,
                                  WgCrosswordOutlook *outlook)
{
  const WgCrosswordTurn *turn = wg_crossword_history_get_turn (self, index);
  WgCrosswordMoment moment = wg_crossword_history_get_moment (self, index);

  *outlook = (WgCrosswordOutlook){
    .board = moment.board,
    .rack = turn->rack,
    .unseen = wg_crossword_count_unseen (&moment.board, &turn->rack, &self->set),
    .bag_size = moment.bag_size,
    /* Other rules may play on past the pass that ends a game here. */
    .passes = MIN (moment.passes, WG_CROSSWORD_PASSES_TO_END - 1),
  };
  for (int seat = 0; seat < self->n_seats; seat++)
    if (seat != turn->seat && !moment.has_resigned[seat])
      wg_crossword_outlook_add_rival (outlook, moment.rack_sizes[seat],
                                      moment.scores[turn->seat] - moment.scores[seat]);
  return wg_tiles_count (&turn->rack) >= moment.rack_sizes[turn->seat];
}

guint
wg_crossword_history_get_winners (const WgCrosswordHistory *self)
{
  WgCrosswordMoment end = wg_crossword_history_get_moment (self, self->turns->len);
  int best = G_MININT;
  guint winners = 0;

  for (int seat = 0; seat < self->n_seats && self->ending != WG_CROSSWORD_GOING_ON; seat++)
    if (!end.has_resigned[seat] && self->scores[seat] >= best)
      {
        winners = (self->scores[seat] == best ? winners : 0) | 1U << seat;
        best = self->scores[seat];
      }
  return winners;
}
