/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuzz.h"
#include "wg-result.h"
#include "wg-test-random.h"

static void
look_at (const WgRecord *record, WgWordList *words, int seat)
{
  g_autofree char *scene = dump_scene (record, words, seat);

  wg_fuzz_check_text (scene);
}

static void
check_saving (const WgRecord *record)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = wg_record_to_xml (record);
  g_autoptr (WgRecord) loaded = wg_record_parse (saved, &error);
  WgStatus before = wg_record_get_status (record), after;

  g_assert_no_error (error);
  after = wg_record_get_status (loaded);
  g_assert_cmpuint (loaded->log->len, ==, record->log->len);
  g_assert_cmpmem (&after, sizeof after, &before, sizeof before);
}

/* Whatever a bot chooses, the rules must accept. */
static void
let_bot_move (WgRecord *record, const WgReferee *referee, const char *level)
{
  const WgGame *game = record->setup->game;
  int turn = wg_record_get_status (record).turn;
  WgBotRequest request = { level, .threads = 1, .rand = referee->rand };
  g_autofree char *move = NULL;
  WgView *view;

  if (turn == WG_NO_SEAT)
    return;
  view = game->rules->view_new (record->state, turn);
  move = game->choose (view, referee->words, &request);
  game->rules->view_free (view);
  if (!record_move (record, referee, turn, move))
    g_error ("The move %s of the %s bot was refused", move, level);
}

static void
check_export (const WgRecord *record, WgWordList *words)
{
  const WgGame *game = record->setup->game;
  g_autofree char *text = game->notation->format_game (record->setup, record->log, NULL);
  WgStudy *study = game->reviewer->study_game (record->setup, record->log, words, NULL);

  wg_fuzz_check_text (text);
  if (study != NULL)
    wg_fuzz_use_study (game->reviewer, study);
}

void
wg_fuzz_use_game (WgRecord *record)
{
  const WgGame *game = record->setup->game;
  WgWordList *words = wg_fuzz_get_words (wg_setup_get_language (record->setup));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_utc (0);
  WgReferee referee = { words, rand };

  wg_fuzz_check_text (record->notice->str);
  look_at (record, words, MAX (wg_record_get_status (record).turn, 0));
  let_bot_move (record, &referee, game->bot_levels[0].value);
  record_move (record, &referee, 0, "take-back");
  while (wg_record_get_status (record).turn != WG_NO_SEAT)
    g_assert_true (record_move (record, &referee, wg_record_get_status (record).turn, "pass"));

  look_at (record, words, WG_NO_SEAT);
  check_saving (record);
  if (wg_record_get_status (record).phase == WG_PHASE_OVER)
    g_ptr_array_unref (wg_result_list_entries (record, now));
  if (game->notation != NULL)
    check_export (record, words);
}

static void
check_lesson (const WgReviewer *reviewer, const WgStudy *study, const WgBookmark *at)
{
  g_autoptr (WgScene) scene = wg_scene_new (reviewer->get_setup (study));
  g_autofree char *position = reviewer->format_position (study, at->turn);
  WgLesson lesson = { scene };

  reviewer->fill_lesson (study, at, &lesson);
  wg_fuzz_check_text (lesson.deed);
  wg_fuzz_check_text (lesson.remarks);
  wg_fuzz_check_text (lesson.spoken_verdict);
  wg_fuzz_check_text (position);
}

void
wg_fuzz_use_study (const WgReviewer *reviewer, WgStudy *study)
{
  int n_turns = reviewer->count_turns (study), cost = 0;
  /* One turn of each is enough, since the fuzzer varies how many there are. */
  WgBookmark at = { n_turns / 2, NULL, WG_PLAYED_MOVE };
  g_autofree WgAdvice *advice = NULL;

  if (at.turn < n_turns && reviewer->get_turn (study, at.turn).can_be_judged)
    advice = reviewer->advise (study, at.turn, NULL, &cost);
  at.advice = advice;
  check_lesson (reviewer, study, &at);
  check_lesson (reviewer, study, &(WgBookmark){ n_turns, NULL, WG_PLAYED_MOVE });
  reviewer->study_free (study);
}
