/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-table.h"

#define FLAME_LENGTH 5
#define FLAME_STREAK 2

void
wg_clash_table_init (WgClashTable *self, WgSetup *setup)
{
  *self = (WgClashTable){
    .setup = wg_setup_ref (setup),
    .deeds = g_array_new (FALSE, FALSE, sizeof (WgClashDeed)),
    .earlier_grids = g_array_new (FALSE, FALSE, sizeof (WgStanding)),
    .resigned = WG_NO_SEAT,
  };
}

void
wg_clash_table_copy (WgClashTable *self, const WgClashTable *source)
{
  *self = *source;
  wg_setup_ref (self->setup);
  wg_clash_position_copy (&self->position, &source->position);
  self->deeds = g_array_copy (source->deeds);
  self->earlier_grids = g_array_copy (source->earlier_grids);
}

void
wg_clash_table_clear (WgClashTable *self)
{
  wg_setup_unref (self->setup);
  wg_clash_position_clear (&self->position);
  g_array_unref (self->deeds);
  g_array_unref (self->earlier_grids);
}

gboolean
wg_clash_deed_is_move (const WgClashDeed *self)
{
  return self->kind == WG_CLASH_DEED_WORD || self->kind == WG_CLASH_DEED_PASS
         || self->kind == WG_CLASH_DEED_TIME_OUT;
}

WgStanding
wg_clash_standing (const WgClashGrid *grid, const WgClashBoard *board)
{
  return (WgStanding){ { wg_clash_grid_score (grid, board->owned[WG_CLASH_RED]),
                         wg_clash_grid_score (grid, board->owned[WG_CLASH_BLUE]) } };
}

WgClashGain
wg_clash_gain_between (const WgClashGrid *grid,
                       const WgClashBoard *before,
                       const WgClashBoard *after)
{
  int seat = before->turn;
  WgCells taken = after->owned[seat] & ~before->owned[seat];
  WgCells stolen = taken & before->owned[!seat];

  return (WgClashGain){
    .claimed = taken & ~stolen,
    .stolen = stolen,
    .locked = wg_clash_grid_get_locked (grid, after->owned[seat])
              & ~wg_clash_grid_get_locked (grid, before->owned[seat]),
    .swing = wg_clash_grid_score (grid, taken) + wg_clash_grid_score (grid, stolen),
  };
}

int
wg_clash_table_count_grids_won (const WgClashTable *self, int seat)
{
  const WgClashPosition *position = &self->position;
  int won = wg_clash_board_is_over (&position->board, &position->grid)
            && wg_clash_board_get_leader (&position->board, &position->grid) == seat;

  for (guint i = 0; i < self->earlier_grids->len; i++)
    {
      const int *scores = g_array_index (self->earlier_grids, WgStanding, i).scores;

      won += scores[seat] > scores[!seat];
    }
  return won;
}

void
wg_clash_table_get_status (const WgClashTable *self, WgStatus *status)
{
  const WgClashGrid *grid = &self->position.grid;
  const WgClashBoard *board = &self->position.board;
  int leader = wg_clash_board_get_leader (board, grid);

  *status = (WgStatus){ .round = (int) self->earlier_grids->len,
                        .turn = WG_NO_SEAT,
                        .turn_number = self->turn_number,
                        .was_taken_back = self->was_taken_back };
  if (self->serial == 0)
    return;

  for (int seat = 0; seat < WG_CLASH_SEATS; seat++)
    status->scores[seat] = wg_clash_grid_score (grid, board->owned[seat]);

  if (self->resigned != WG_NO_SEAT)
    {
      status->phase = WG_PHASE_OVER;
      status->winners = status->round_winners = 1U << !self->resigned;
      status->resigned = 1U << self->resigned;
      status->was_conceded = TRUE;
    }
  else if (!wg_clash_board_is_over (board, grid))
    {
      status->phase = WG_PHASE_PLAYING;
      status->turn = board->turn;
      status->turn_seconds = wg_setup_get_int (self->setup, "blitz");
    }
  else if (leader == WG_NO_SEAT)
    {
      status->phase = WG_PHASE_BETWEEN_ROUNDS;
      status->round_winners = 1U << WG_CLASH_RED | 1U << WG_CLASH_BLUE;
    }
  else
    {
      gboolean is_decided = 2 * wg_clash_table_count_grids_won (self, leader)
                            > wg_setup_get_int (self->setup, "grids");

      status->phase = is_decided ? WG_PHASE_OVER : WG_PHASE_BETWEEN_ROUNDS;
      status->round_winners = 1U << leader;
      status->winners = is_decided ? status->round_winners : 0;
    }
}

gboolean
wg_clash_table_has_flame (const WgClashTable *self, int seat)
{
  int streak = 0;

  for (guint i = 0; i < self->deeds->len; i++)
    {
      const WgClashDeed *deed = &g_array_index (self->deeds, WgClashDeed, i);

      if (deed->seat == seat && wg_clash_deed_is_move (deed))
        streak = deed->path.length >= FLAME_LENGTH ? streak + 1 : 0;
    }
  return streak >= FLAME_STREAK && wg_setup_is_on (self->setup, "flames");
}

gboolean
wg_clash_table_has_hinted (const WgClashTable *self)
{
  for (int i = (int) self->deeds->len - 1; i >= 0; i--)
    {
      const WgClashDeed *deed = &g_array_index (self->deeds, WgClashDeed, i);

      if (deed->kind != WG_CLASH_DEED_TAKE_BACK)
        return deed->kind == WG_CLASH_DEED_HINT;
    }
  return FALSE;
}

int
wg_clash_table_find_last_move (const WgClashTable *self, int seat)
{
  for (int i = (int) self->deeds->len - 1; i >= 0; i--)
    {
      const WgClashDeed *deed = &g_array_index (self->deeds, WgClashDeed, i);

      if (deed->seat == seat && wg_clash_deed_is_move (deed))
        return i;
    }
  return -1;
}
