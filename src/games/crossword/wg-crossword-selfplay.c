/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-selfplay.h"

#include "wg-player.h"
#include "wg-rollout.h"

static gboolean
play_game (const WgSelfplay *match, int game, WgDuel *duel, GError **error)
{
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  guint64 deal_luck = (guint64) match->seed << 32 | game / 2;
  guint64 play_luck = ~((guint64) match->seed << 32 | game);
  gint64 before = g_get_monotonic_time ();
  int first_bot = game % 2;
  WgRollout rollout;

  wg_rollout_deal (&rollout, wg_lexicon_get (match->words, match->family), layout, WG_DUEL_BOTS,
                   wg_bits_scramble (&deal_luck));
  while (!rollout.is_over)
    {
      int bot = rollout.turn ^ first_bot;
      /* The games themselves fill the cores, unless there are too few of them. */
      WgBotRequest request = { .level = match->levels[bot],
                               .millis = match->millis[bot],
                               .threads = MAX (match->threads / match->games, 1) };
      gint64 after;
      WgTurn turn;
      WgPlay play;

      wg_rollout_get_turn (&rollout, &turn);
      play = wg_player_choose (&turn, &request, wg_bits_scramble (&play_luck));
      wg_rollout_play (&rollout, &play);

      after = g_get_monotonic_time ();
      duel->longest_thought[bot] = MAX (duel->longest_thought[bot], after - before);
      before = after;
    }
  for (int seat = 0; seat < WG_DUEL_BOTS; seat++)
    duel->points[seat ^ first_bot] = rollout.scores[seat];
  return TRUE;
}

gboolean
wg_crossword_selfplay_run (const WgSelfplay *self, WgDuelTally *tally, GError **error)
{
  /* Now, so that it counts as nobody's thinking. */
  wg_lexicon_get (self->words, self->family);
  return wg_selfplay_run (self, play_game, tally, error);
}
