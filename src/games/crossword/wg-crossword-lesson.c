/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-lesson.h"

#include "wg-crossword-advice.h"
#include "wg-crossword-answers.h"
#include "wg-crossword-coach.h"
#include "wg-crossword-draft.h"
#include "wg-crossword-scene.h"

#include <glib/gi18n.h>
#include <string.h>

/* The moves of a turn, from the best down. */
typedef struct
{
  WgCrosswordChoice all[WG_MAX_LESSON_MOVES];
  int count;
  int played;
  int shown;
} Choices;

static gboolean
is_same_move (const WgCrosswordMove *a, const WgCrosswordMove *b)
{
  WgCrosswordBoard laid[2] = { 0 };

  if (a->kind != b->kind || memcmp (&a->tiles, &b->tiles, sizeof a->tiles) != 0)
    return FALSE;
  if (a->kind != WG_CROSSWORD_MOVE_PLAY)
    return TRUE;
  wg_crossword_board_place (&laid[0], &a->placement);
  wg_crossword_board_place (&laid[1], &b->placement);
  return memcmp (&laid[0], &laid[1], sizeof laid[0]) == 0;
}

static WgCrosswordChoice
get_played (const WgCrosswordTurn *made, const WgCrosswordAdvice *advice)
{
  WgCrosswordChoice choice = { made->move,    made->word,
                               made->n_tiles, made->is_withdrawn ? 0 : made->points,
                               WG_NO_COST,    made->rack,
                               TRUE };

  if (advice != NULL)
    {
      choice.cost = wg_crossword_round_cost (advice->cost);
      wg_tiles_remove (&choice.kept, &advice->played.move.tiles);
    }
  return choice;
}

static WgCrosswordChoice
get_advised (const WgCrosswordOption *option,
             int best_value,
             const WgTiles *rack,
             const WgCrosswordBoard *board,
             const WgTileSet *set)
{
  WgCrosswordChoice choice = { .move = option->move,
                               .n_tiles = wg_tiles_count (&option->move.tiles),
                               .points = option->points,
                               .cost = wg_crossword_round_cost (best_value - option->value),
                               .kept = *rack };
  WgCrosswordOutcome outcome;

  wg_tiles_remove (&choice.kept, &option->move.tiles);
  if (option->move.kind == WG_CROSSWORD_MOVE_PLAY
      && wg_crossword_board_try (board, set, &option->move.placement, &outcome, NULL))
    choice.word = outcome.words[0];
  return choice;
}

static Choices
list_choices (const WgCrosswordStudy *study, const WgBookmark *at, const WgCrosswordBoard *board)
{
  const WgCrosswordTurn *made = wg_crossword_study_get_turn (study, at->turn);
  const WgCrosswordAdvice *advice = at->advice;
  WgCrosswordChoice played = get_played (made, advice);
  Choices choices = { 0 };

  for (int i = 0; advice != NULL && i < advice->n_best && choices.count + 1 < WG_MAX_LESSON_MOVES;
       i++)
    if (made->is_withdrawn || !is_same_move (&advice->best[i].move, &made->move))
      {
        /* A word from outside the list may beat all that are in it. */
        choices.all[choices.count] =
            get_advised (&advice->best[i], MAX (advice->best[0].value, advice->played.value),
                         &made->rack, board, &study->history->set);
        choices.played += choices.all[choices.count++].cost < played.cost;
      }

  for (int i = choices.count++; i > choices.played; i--)
    choices.all[i] = choices.all[i - 1];
  choices.all[choices.played] = played;
  choices.shown = at->move == WG_PLAYED_MOVE ? choices.played : at->move;
  return choices;
}

/* A record may give less of a rack than the move took from it. */
static WgHand
hold (const WgTiles *rack, const WgCrosswordMove *move)
{
  const WgPlacement *placement = &move->placement;
  WgHand hand = { 0 };

  wg_hand_refill (&hand, wg_tiles_contain (rack, &move->tiles) ? rack : &move->tiles);
  for (int i = 0; move->kind == WG_CROSSWORD_MOVE_PLAY && i < placement->count; i++)
    {
      int slot = wg_hand_find_free (&hand, wg_piece_get_kind (placement->tiles[i].piece));

      wg_hand_lay (&hand, slot, placement->tiles[i].cell);
      hand.tiles[slot].letter = placement->tiles[i].piece.letter;
    }
  return hand;
}

/* The whole rack stays in sight, with the tiles that @move takes from it marked. */
static void
show_rack (const WgHand *hand, const WgCrosswordMove *move, const WgTileSet *set, WgScene *scene)
{
  WgTiles taken = move->tiles;
  WgHand whole = *hand;

  wg_hand_recall_all (&whole);
  for (int slot = 0; slot < whole.count; slot++)
    if (taken.counts[whole.tiles[slot].kind] > 0)
      {
        taken.counts[whole.tiles[slot].kind]--;
        whole.tiles[slot].is_marked = TRUE;
      }
  wg_crossword_fill_rack (&scene->rack, &whole, _ ("Rack"), set, scene);
}

static void
mark_last_play (const WgCrosswordStudy *study, int turn, WgScene *scene)
{
  while (turn-- > 0)
    {
      const WgCrosswordTurn *made = wg_crossword_study_get_turn (study, turn);

      if (made->kind != WG_CROSSWORD_TURN_PLAY || made->is_withdrawn)
        continue;
      for (int i = 0; i < made->move.placement.count; i++)
        scene->cells[made->move.placement.tiles[i].cell].marks |= WG_MARK_LAST_PLAY;
      return;
    }
}

static void
fill_standings (const WgCrosswordStudy *study, WgScene *scene)
{
  WgCrosswordMoment moment = wg_crossword_history_get_moment (study->history, 0);
  guint next = 0;

  for (int turn = 0; turn <= wg_crossword_study_count_turns (study); turn++)
    {
      for (; next < wg_crossword_study_get_start (study, turn); next++)
        {
          const WgCrosswordTurn *line = wg_crossword_history_get_turn (study->history, next);

          moment.scores[line->seat] = line->total;
        }
      g_array_append_vals (scene->standings, moment.scores, 1);
    }
  g_array_append_vals (scene->standings, study->history->scores, 1);
}

static void
fill_turn (const WgCrosswordStudy *study,
           const WgBookmark *at,
           const WgCrosswordMoment *moment,
           WgLesson *lesson)
{
  const WgCrosswordTurn *made = wg_crossword_study_get_turn (study, at->turn);
  const WgTileSet *set = &study->history->set;
  Choices choices = list_choices (study, at, &moment->board);
  const WgCrosswordChoice *shown = &choices.all[choices.shown];
  WgHand hand = hold (&made->rack, &shown->move);
  WgStatus status = { WG_PHASE_PLAYING, made->seat };
  WgScene *scene = lesson->scene;

  memcpy (status.scores, moment->scores, sizeof status.scores);
  wg_scene_set_status (scene, &status);
  wg_crossword_fill_squares (&moment->board, &hand, set, scene);
  if (shown->move.kind == WG_CROSSWORD_MOVE_PLAY)
    wg_crossword_show_points (&shown->word, shown->points, scene);
  show_rack (&hand, &shown->move, set, scene);
  scene->note = wg_scene_printf (
      scene, ngettext ("%d tile in the bag", "%d tiles in the bag", moment->bag_size),
      moment->bag_size);

  for (int i = 0; i < choices.count; i++)
    lesson->moves[i] = wg_crossword_tell_choice (&choices.all[i], set, scene);
  lesson->n_moves = choices.count;
  lesson->played = choices.played;
  lesson->shown = choices.shown;
  wg_crossword_coach_turn (study, at, &choices.all[0], lesson);
}

static void
fill_end (const WgCrosswordStudy *study, const WgCrosswordMoment *moment, WgLesson *lesson)
{
  const WgCrosswordHistory *history = study->history;
  WgStatus status = { WG_PHASE_OVER, WG_NO_SEAT,
                      .round_winners = wg_crossword_history_get_winners (history) };

  memcpy (status.scores, history->scores, sizeof status.scores);
  wg_scene_set_status (lesson->scene, &status);
  wg_crossword_fill_squares (&moment->board, &(WgHand){ 0 }, &history->set, lesson->scene);
  wg_crossword_coach_end (study, lesson);
}

void
wg_crossword_fill_lesson (const WgStudy *any_study, const WgBookmark *at, WgLesson *lesson)
{
  const WgCrosswordStudy *study = any_study;
  WgCrosswordMoment moment = wg_crossword_study_get_moment (study, at->turn);
  WgScene *scene = lesson->scene;

  if (at->turn < wg_crossword_study_count_turns (study))
    fill_turn (study, at, &moment, lesson);
  else
    fill_end (study, &moment, lesson);
  mark_last_play (study, at->turn, scene);
  fill_standings (study, scene);
  for (int seat = 0; seat < scene->n_players; seat++)
    scene->players[seat].is_out = moment.has_resigned[seat];
  scene->cursor = at->cursor;
  scene->status = wg_scene_take (scene, wg_crossword_tell_judge (study));
}

/* As the player on turn would have been answered. */
void
wg_crossword_answer_in_lesson (const WgStudy *any_study,
                               const WgBookmark *at,
                               const WgQuestion *question,
                               GString *answer)
{
  const WgCrosswordStudy *study = any_study;
  const WgCrosswordTurn *made = wg_crossword_study_get_turn (study, at->turn);
  WgCrosswordView view = { .table = { study->setup, study->history->set }, .seat = WG_NO_SEAT };
  WgCrosswordDraft draft = { .view = &view };
  gboolean is_about_rack = made != NULL && question->kind == WG_QUESTION_RACK;

  view.table.board = wg_crossword_study_get_moment (study, at->turn).board;
  if (made != NULL)
    {
      view.seat = made->seat;
      view.rack = made->rack;
    }
  wg_hand_refill (&draft.hand, &view.rack);
  if (!is_about_rack || draft.hand.count > 0)
    wg_crossword_answer (&draft, question, answer);
  if (is_about_rack && !wg_crossword_study_knows_rack (study, at->turn))
    wg_say (answer, "%s", _ ("The rest of the rack is not known."));
}
