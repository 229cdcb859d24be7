/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-study.h"

#include "wg-crossword-advice.h"
#include "wg-crossword-lesson.h"
#include "wg-crossword-notation.h"
#include "wg-crossword.h"
#include "wg-gcg.h"

/* The lexicons of clubs are nearest to this one. */
#define LIST_FOR_RECORDS "hard"

static gboolean
is_ending (const WgCrosswordTurn *line)
{
  return line->kind == WG_CROSSWORD_TURN_WENT_OUT || line->kind == WG_CROSSWORD_TURN_LEFT_OVER;
}

static WgStudy *
study_new (WgCrosswordHistory *history, WgSetup *setup, WgWordList *words)
{
  WgCrosswordStudy *self = g_new (WgCrosswordStudy, 1);
  guint end = 0;

  *self = (WgCrosswordStudy){ wg_crossword_history_ref (history), wg_setup_copy (setup),
                              wg_word_list_ref (words), g_array_new (FALSE, FALSE, sizeof end) };
  for (guint line = 0; line < history->turns->len; line++)
    if (wg_crossword_turn_is_move (wg_crossword_history_get_turn (history, line)))
      {
        g_array_append_val (self->starts, line);
        end = line + 1;
      }
  while (end > 0 && end < history->turns->len
         && !is_ending (wg_crossword_history_get_turn (history, end)))
    end++;
  g_array_append_val (self->starts, end);
  return self;
}

static WgStudy *
study_game (WgSetup *setup, const GPtrArray *log, WgWordList *words, GError **error)
{
  g_autoptr (WgCrosswordHistory) history = wg_crossword_history_new_from_log (setup, log, error);

  return history != NULL ? study_new (history, setup, words) : NULL;
}

static WgSetup *
set_up (const WgCrosswordHistory *history, const WgWordsWanted *wanted, GError **error)
{
  g_autoptr (WgSetup) setup = wg_setup_new (&wg_crossword_game);

  wg_setup_set (setup, "language", history->language->id, NULL);
  if (history->list == NULL || !wg_setup_set (setup, "words", history->list, NULL))
    wg_setup_set (setup, "words", LIST_FOR_RECORDS, NULL);
  if (wanted->list != NULL && !wg_setup_set (setup, "words", wanted->list, error))
    return NULL;
  wg_setup_set_word_file (setup, wanted->word_file);
  for (int seat = 0; seat < history->n_seats; seat++)
    wg_setup_add_seat (setup, history->names[seat], NULL, NULL);
  return g_steal_pointer (&setup);
}

static WgStudy *
study_record (const char *path, const WgWordsWanted *wanted, GError **error)
{
  const WgLanguage *language =
      wanted->language != NULL ? wg_language_find (wanted->language, error) : NULL;
  g_autoptr (WgCrosswordHistory) history =
      language != NULL || wanted->language == NULL ? wg_gcg_read (path, language, error) : NULL;
  g_autoptr (WgSetup) setup = history != NULL ? set_up (history, wanted, error) : NULL;
  g_autoptr (WgWordList) words = setup != NULL ? wg_setup_open_words (setup, error) : NULL;

  return words != NULL ? study_new (history, setup, words) : NULL;
}

static void
study_free (WgStudy *study)
{
  WgCrosswordStudy *self = study;

  wg_crossword_history_unref (self->history);
  wg_setup_unref (self->setup);
  wg_word_list_unref (self->words);
  g_array_unref (self->starts);
  g_free (self);
}

const WgCrosswordTurn *
wg_crossword_study_get_turn (const WgCrosswordStudy *self, int turn)
{
  if (turn == wg_crossword_study_count_turns (self))
    return NULL;
  return wg_crossword_history_get_turn (self->history, wg_crossword_study_get_start (self, turn));
}

WgCrosswordMoment
wg_crossword_study_get_moment (const WgCrosswordStudy *self, int turn)
{
  gboolean is_end = turn == wg_crossword_study_count_turns (self);

  return wg_crossword_history_get_moment (self->history,
                                          wg_crossword_study_get_start (self, turn + is_end));
}

gboolean
wg_crossword_study_knows_rack (const WgCrosswordStudy *self, int turn)
{
  WgCrosswordOutlook outlook;

  /* A rack of more tiles than can be left is no more to be trusted than one of fewer. */
  return wg_crossword_history_get_outlook (self->history, wg_crossword_study_get_start (self, turn),
                                           &outlook)
         && wg_tiles_count (&outlook.unseen) >= outlook.bag_size + outlook.rival_tiles;
}

gboolean
wg_crossword_study_can_judge (const WgCrosswordStudy *self, int turn)
{
  const WgCrosswordTurn *made = wg_crossword_study_get_turn (self, turn);

  return wg_crossword_study_knows_rack (self, turn)
         && wg_tiles_count (&made->move.tiles) == made->n_tiles
         && wg_tiles_contain (&made->rack, &made->move.tiles);
}

int
wg_crossword_round_cost (int value)
{
  return (MAX (value, 0) + WG_POINT / 2) / WG_POINT;
}

static const WgSetup *
get_setup (const WgStudy *study)
{
  return ((const WgCrosswordStudy *) study)->setup;
}

static int
count_turns (const WgStudy *study)
{
  return wg_crossword_study_count_turns (study);
}

static WgTurnFacts
get_turn (const WgStudy *study, int turn)
{
  return (WgTurnFacts){ wg_crossword_study_get_turn (study, turn)->seat,
                        wg_crossword_study_can_judge (study, turn) };
}

static WgAdvice *
advise (const WgStudy *study, int turn, GCancellable *cancellable, int *cost)
{
  const WgCrosswordStudy *self = study;
  const WgCrosswordTurn *made = wg_crossword_study_get_turn (self, turn);
  /* A play that is withdrawn comes to the same as a pass. */
  WgCrosswordMove move =
      made->is_withdrawn ? (WgCrosswordMove){ WG_CROSSWORD_MOVE_PASS } : made->move;
  WgCrosswordOutcome outcome = { .points = made->is_withdrawn ? 0 : made->points };
  WgCrosswordOutlook outlook;
  WgCrosswordAdvice advice;

  wg_crossword_history_get_outlook (self->history, wg_crossword_study_get_start (self, turn),
                                    &outlook);
  /* By the rules' own count, as a slip on the score sheet makes no move better. */
  if (move.kind == WG_CROSSWORD_MOVE_PLAY)
    wg_crossword_board_try (&outlook.board, &self->history->set, &move.placement, &outcome, NULL);
  if (!wg_crossword_advise (&outlook, self->words, &move, outcome.points, cancellable, &advice))
    return NULL;
  *cost = wg_crossword_round_cost (advice.cost);
  return g_memdup2 (&advice, sizeof advice);
}

/* A rack stays as it is until its player's next line shows it. */
static WgTiles
find_rack (const WgCrosswordHistory *history, guint from, int seat)
{
  for (guint i = from; i < history->turns->len; i++)
    {
      const WgCrosswordTurn *line = wg_crossword_history_get_turn (history, i);

      if (line->seat == seat
          && (wg_crossword_turn_is_move (line) || wg_tiles_count (&line->rack) > 0))
        return line->rack;
      if (line->seat != seat && line->kind == WG_CROSSWORD_TURN_WENT_OUT && history->n_seats == 2)
        return line->move.tiles;
    }
  return history->last_racks[seat];
}

static int
find_mover (const WgCrosswordStudy *self, int turn)
{
  if (turn < wg_crossword_study_count_turns (self))
    return wg_crossword_study_get_turn (self, turn)->seat;
  return turn > 0 ? (wg_crossword_study_get_turn (self, turn - 1)->seat + 1) % self->setup->n_seats
                  : 0;
}

static char *
format_position (const WgStudy *study, int turn)
{
  const WgCrosswordStudy *self = study;
  guint line = wg_crossword_study_get_start (self, turn);
  WgCrosswordMoment moment = wg_crossword_history_get_moment (self->history, line);
  WgCrosswordView view = { .table = { self->setup, self->history->set }, .seat = WG_NO_SEAT };

  view.table.board = moment.board;
  view.table.turn = find_mover (self, turn);
  view.table.passes = MIN (moment.passes, WG_CROSSWORD_PASSES_TO_END - 1);
  for (int seat = 0; seat < self->setup->n_seats; seat++)
    view.table.seats[seat] =
        (WgCrosswordSeat){ .score = moment.scores[seat],
                           .has_resigned = moment.has_resigned[seat],
                           .open_rack = find_rack (self->history, line, seat) };
  return wg_crossword_notation.format_position (&view);
}

const WgReviewer wg_crossword_reviewer = {
  .study_game = study_game,
  .claims_record = wg_gcg_claims_file,
  .study_record = study_record,
  .study_free = study_free,
  .get_setup = get_setup,
  .count_turns = count_turns,
  .get_turn = get_turn,
  .advise = advise,
  .fill_lesson = wg_crossword_fill_lesson,
  .answer = wg_crossword_answer_in_lesson,
  .format_position = format_position,
};
