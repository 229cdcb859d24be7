/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-deal.h"

#include "wg-games.h"

const WgGame *
wg_deal_find_game (const char *id, GError **error)
{
  return wg_games_find (id, error);
}

const WgGame *
wg_deal_get_game (int index)
{
  return wg_games[index];
}

WgDeal
wg_deal_rematch (const WgSetup *setup, const WgStatus *status)
{
  WgDeal deal = { wg_setup_copy (setup) };

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      deal.setup->seats[seat].wins += status->winners == 1U << seat;
      if (!(status->winners & (1U << seat)))
        {
          deal.has_starter = TRUE;
          deal.starter = seat;
        }
    }
  return deal;
}

static void
shuffle_seats (WgSetup *setup, GRand *rand)
{
  /* "Player 2" is a person, and stays so in whichever seat. */
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->seats[seat].name == NULL)
      setup->seats[seat].name = wg_setup_dup_seat_name (setup, seat);

  for (int seat = setup->n_seats - 1; seat > 0; seat--)
    {
      int other = g_rand_int_range (rand, 0, seat + 1);
      WgSeat moved = setup->seats[seat];

      setup->seats[seat] = setup->seats[other];
      setup->seats[other] = moved;
    }
}

WgRecord *
wg_deal_begin (const WgDeal *self, const WgReferee *referee, GError **error)
{
  g_autoptr (WgSetup) setup = wg_setup_copy (self->setup);
  g_autoptr (GPtrArray) events = wg_event_array_new ();
  g_autoptr (WgRecord) record = NULL;
  const WgGame *game = setup->game;
  int n_seats = self->position != NULL && game->rules->count_seats != NULL
                    ? game->rules->count_seats (self->position)
                    : game->min_seats;

  while (setup->n_seats < n_seats)
    wg_setup_add_seat (setup, NULL, NULL, NULL);
  if (game->shuffles_seats && self->position == NULL)
    shuffle_seats (setup, referee->rand);

  record = wg_record_new (setup);
  record->daily = self->daily;
  record->is_from_position = self->position != NULL;
  if (!game->rules->start (record->state, referee, self->position,
                           self->has_starter ? self->starter : WG_NO_SEAT, events, error)
      || !wg_record_append (record, events, error))
    return NULL;
  return g_steal_pointer (&record);
}
