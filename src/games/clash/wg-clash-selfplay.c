/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-selfplay.h"

#include "wg-clash-bots.h"
#include "wg-clash-dealer.h"

typedef enum
{
  LUCK_OF_DEAL,
  LUCK_OF_PLAY,
} Luck;

static GRand *
new_rand (guint32 seed, Luck luck, int index)
{
  const guint32 parts[] = { seed, luck, index };

  return g_rand_new_with_seed_array (parts, G_N_ELEMENTS (parts));
}

static gboolean
play_game (const WgSelfplay *match, int game, WgDuel *outcome, GError **error)
{
  g_autoptr (GRand) deal_rand = new_rand (match->seed, LUCK_OF_DEAL, game / 2);
  g_autoptr (GRand) play_rand = new_rand (match->seed, LUCK_OF_PLAY, game);
  g_auto (WgClashPosition) position = { 0 };
  int red_bot = game % 2;
  WgClashGrid grid;

  wg_clash_grid_init (&grid, match->size, match->golden);
  if (!wg_clash_deal (&grid, match->words, deal_rand, error))
    return FALSE;
  wg_clash_position_init (&position, &grid);

  while (!wg_clash_board_is_over (&position.board, &grid))
    {
      int bot = position.board.turn ^ red_bot;
      WgBotRequest request = { .level = match->levels[bot],
                               .millis = match->millis[bot],
                               .family = match->family,
                               .rand = play_rand };
      gint64 start = g_get_monotonic_time ();
      g_autofree char *move = wg_clash_choose (&position, match->words, &request);
      WgClashPath path;

      outcome->longest_thought[bot] =
          MAX (outcome->longest_thought[bot], g_get_monotonic_time () - start);
      if (!wg_clash_path_parse (&path, move, grid.size, error)
          || !wg_clash_position_judge (&position, match->words, &path, error))
        return FALSE;
      wg_clash_position_play (&position, &path);
    }
  for (int seat = 0; seat < WG_CLASH_SEATS; seat++)
    outcome->points[seat ^ red_bot] = wg_clash_grid_score (&grid, position.board.owned[seat]);
  return TRUE;
}

gboolean
wg_clash_selfplay_run (const WgSelfplay *self, WgDuelTally *tally, GError **error)
{
  return wg_selfplay_run (self, play_game, tally, error);
}
