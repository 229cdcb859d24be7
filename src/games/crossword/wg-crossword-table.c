/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-table.h"

void
wg_crossword_table_get_status (const WgCrosswordTable *self, WgStatus *status)
{
  int best = G_MININT;

  *status = (WgStatus){ .turn = WG_NO_SEAT,
                        .turn_number = self->turn_number,
                        .was_taken_back = self->was_taken_back };
  if (self->turn == WG_NO_SEAT)
    return;

  for (int seat = 0; seat < self->setup->n_seats; seat++)
    {
      status->scores[seat] = self->seats[seat].score;
      if (self->seats[seat].has_resigned)
        status->resigned |= 1U << seat;
      else
        best = MAX (best, self->seats[seat].score);
    }
  if (self->ending == WG_CROSSWORD_GOING_ON)
    {
      status->phase = WG_PHASE_PLAYING;
      status->turn = self->turn;
      return;
    }

  status->phase = WG_PHASE_OVER;
  status->was_conceded =
      self->ending == WG_CROSSWORD_CONCEDED || self->ending == WG_CROSSWORD_ENDED_EARLY;
  for (int seat = 0; seat < self->setup->n_seats; seat++)
    if (!self->seats[seat].has_resigned && self->seats[seat].score == best)
      status->winners |= 1U << seat;
  status->round_winners = status->winners;
}

int
wg_crossword_table_count_playing (const WgCrosswordTable *self)
{
  int count = 0;

  for (int seat = 0; seat < self->setup->n_seats; seat++)
    count += !self->seats[seat].has_resigned;
  return count;
}

const WgCrosswordDeed *
wg_crossword_table_get_last_play (const WgCrosswordTable *self)
{
  for (int i = (int) self->deeds->len - 1; i >= 0; i--)
    if (g_array_index (self->deeds, WgCrosswordDeed, i).kind == WG_CROSSWORD_DEED_PLAY)
      return &g_array_index (self->deeds, WgCrosswordDeed, i);
  return NULL;
}

int
wg_crossword_table_find_last_move (const WgCrosswordTable *self, int seat)
{
  for (int i = (int) self->deeds->len - 1; i >= 0; i--)
    if (g_array_index (self->deeds, WgCrosswordDeed, i).seat == seat)
      return self->seats[seat].has_resigned ? -1 : i;
  return -1;
}

const WgCrosswordAid *
wg_crossword_table_find_hint (const WgCrosswordTable *self, const GArray *aids)
{
  for (guint i = aids->len; i-- > 0;)
    {
      const WgCrosswordAid *aid = &g_array_index (aids, WgCrosswordAid, i);

      if (aid->n_deeds < self->deeds->len)
        break;
      if (aid->is_hint)
        return aid;
    }
  return NULL;
}
