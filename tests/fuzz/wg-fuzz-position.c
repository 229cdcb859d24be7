/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-deal.h"
#include "wg-fuzz.h"

static void
try_move (WgRecord *record, const WgReferee *referee, const char *move)
{
  g_autoptr (GPtrArray) events = wg_event_array_new ();
  g_autoptr (GError) error = NULL;
  int seat = MAX (wg_record_get_status (record).turn, 0);

  if (record->setup->game->rules->judge (record->state, referee, seat, move, events, &error))
    g_assert_true (wg_record_append (record, events, NULL));
  else
    wg_fuzz_check_error (error);
}

void
wg_fuzz_play_position (const char *game, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (WgSetup) setup = wg_setup_new (wg_deal_find_game (game, NULL));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgRecord) record = NULL;
  WgReferee referee = { NULL, rand };

  if (g_strv_length (lines) < 2 || !wg_setup_set (setup, "language", lines[0], NULL))
    return;
  referee.words = wg_fuzz_get_words (wg_setup_get_language (setup));
  record = wg_deal_begin (&(WgDeal){ setup, lines[1] }, &referee, &error);
  if (record == NULL)
    {
      wg_fuzz_check_error (error);
      return;
    }
  for (char **move = lines + 2; *move != NULL; move++)
    try_move (record, &referee, *move);
  wg_fuzz_use_game (record);
}
