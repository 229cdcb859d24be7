/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-coach.h"

#include "wg-crossword-advice.h"
#include "wg-crossword-story.h"
#include "wg-phrases.h"
#include "wg-text.h"

#include <glib/gi18n.h>

/* Below this cost, a move is as good as the values can tell. */
#define CLOSE_COST 4

/* "E, R, Blank", which a screen reader does not try to say as a word. */
static char *
list_tiles (const WgTiles *tiles, const WgTileSet *set)
{
  GString *text = g_string_new (NULL);

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < tiles->counts[kind]; i++)
      wg_list (text, "%s", wg_crossword_tell_kind (set, kind));
  return g_string_free (text, FALSE);
}

static char *
describe (const WgCrosswordChoice *choice, const WgTileSet *set)
{
  g_autofree char *word = wg_crossword_word_spell (&choice->word, set);
  g_autofree char *tiles = list_tiles (&choice->move.tiles, set);
  WgSquareName square = wg_square_name (choice->word.first_cell, WG_CROSSWORD_SIZE);

  if (choice->move.kind == WG_CROSSWORD_MOVE_PASS)
    return g_strdup (_ ("Pass"));
  if (choice->move.kind == WG_CROSSWORD_MOVE_SWAP && *tiles == '\0')
    return g_strdup_printf (ngettext ("Swap %d Tile", "Swap %d Tiles", choice->n_tiles),
                            choice->n_tiles);
  if (choice->move.kind == WG_CROSSWORD_MOVE_SWAP)
    /* Translators: a move in a list; %s is letters. */
    return g_strdup_printf (_ ("Swap %s"), tiles);
  if (choice->word.is_down)
    /* Translators: a word, a square and the points. */
    return g_strdup_printf (_ ("%s down from %s for %d"), word, square.text, choice->points);
  /* Translators: a word, a square and the points. */
  return g_strdup_printf (_ ("%s across from %s for %d"), word, square.text, choice->points);
}

static char *
speak (const WgCrosswordChoice *choice, const WgTileSet *set)
{
  g_autofree char *description = describe (choice, set);
  g_autofree char *kept = list_tiles (&choice->kept, set);
  GString *text = g_string_new (NULL);

  /* Translators: %s is the move that a player made, among those that they could have made. */
  wg_say (text, choice->is_played ? _ ("Played: %s.") : "%s.", description);
  if (choice->cost == WG_NO_COST)
    return g_string_free (text, FALSE);
  if (*kept != '\0')
    /* Translators: %s is the letters that a move leaves on the rack. */
    wg_say (text, _ ("Keeps %s."), kept);
  if (choice->cost > 0)
    wg_say (text, ngettext ("Costs %d point.", "Costs %d points.", choice->cost), choice->cost);
  else
    wg_say (text, "%s", _ ("No move is better."));
  return g_string_free (text, FALSE);
}

WgLessonMove
wg_crossword_tell_choice (const WgCrosswordChoice *choice, const WgTileSet *set, WgScene *scene)
{
  g_autofree char *tiles = wg_tiles_format (&choice->move.tiles, set);
  WgLessonMove told = { .points = choice->points,
                        .cost = choice->cost,
                        .sentence = wg_scene_take (scene, speak (choice, set)) };

  if (choice->move.kind == WG_CROSSWORD_MOVE_PLAY)
    {
      told.name = wg_scene_take (scene, wg_crossword_word_spell (&choice->word, set));
      told.aside = wg_scene_take (scene, wg_crossword_word_format_place (&choice->word));
    }
  else if (*tiles != '\0')
    told.name = wg_scene_printf (scene, _ ("Swap %s"), tiles);
  else
    told.name = wg_scene_take (scene, describe (choice, set));
  if (choice->cost != WG_NO_COST)
    told.kept = wg_scene_take (scene, wg_tiles_format (&choice->kept, set));
  return told;
}

/* What a line of the score sheet says, unless it is a move. */
static void
remark_on (const WgCrosswordTurn *line, const char *name, const WgTileSet *set, GString *text)
{
  g_autofree char *tiles = list_tiles (&line->move.tiles, set);
  int points = ABS (line->points);

  if (line->kind == WG_CROSSWORD_TURN_WITHDRAWAL)
    wg_say (text, "%s", _ ("The play was withdrawn, and scored nothing."));
  else if (line->kind == WG_CROSSWORD_TURN_BONUS)
    wg_say (text,
            ngettext ("%s gained %d point from a challenge.",
                      "%s gained %d points from a challenge.", points),
            name, line->points);
  else if (line->kind == WG_CROSSWORD_TURN_TIME)
    wg_say (text, ngettext ("%s lost %d point on time.", "%s lost %d points on time.", points),
            name, points);
  else if (line->kind == WG_CROSSWORD_TURN_WENT_OUT)
    /* Translators: a player, points, and the letters left on the others' racks. */
    wg_say (text, _ ("%s gained %d for the tiles left: %s."), name, points, tiles);
  else if (line->kind == WG_CROSSWORD_TURN_LEFT_OVER)
    /* Translators: a player, points, and the letters left on their rack. */
    wg_say (text, _ ("%s lost %d for the tiles left: %s."), name, points, tiles);
  else if (line->kind == WG_CROSSWORD_TURN_RESIGN)
    wg_say (text, _ ("%s resigned."), name);
}

/* Adds the lines of @turn to @text, and makes that the lesson's remarks. */
static void
finish_remarks (const WgCrosswordStudy *study, int turn, GString *text, WgLesson *lesson)
{
  for (guint i = turn > 0 ? wg_crossword_study_get_start (study, turn) : 0;
       i < wg_crossword_study_get_start (study, turn + 1); i++)
    {
      const WgCrosswordTurn *line = wg_crossword_history_get_turn (study->history, i);

      remark_on (line, lesson->scene->players[line->seat].name, &study->history->set, text);
      if (line->note != NULL)
        /* Translators: %s is what the author of a game record wrote about a turn. */
        wg_say (text, _ ("Note: “%s”"), line->note);
    }
  if (text->len > 0)
    lesson->remarks = wg_scene_printf (lesson->scene, "%s", text->str);
}

static void
give_verdict (const WgCrosswordStudy *study, const WgCrosswordChoice *best, WgLesson *lesson)
{
  g_autofree char *better = describe (best, &study->history->set);
  int cost = lesson->moves[lesson->played].cost;

  if (cost == 0)
    {
      lesson->verdict = lesson->spoken_verdict = _ ("The best move!");
      return;
    }
  lesson->verdict = wg_scene_printf (
      lesson->scene,
      cost < CLOSE_COST
          ? ngettext ("Close: %d point from the best", "Close: %d points from the best", cost)
          : ngettext ("%d point from the best", "%d points from the best", cost),
      cost);
  lesson->spoken_verdict =
      /* Translators: %s is a move, such as "QUILT across from D8 for 48". */
      wg_scene_printf (lesson->scene,
                       ngettext ("Better by %d point: %s.", "Better by %d points: %s.", cost), cost,
                       better);
}

static const char *
explain_cost (const WgCrosswordAdvice *advice)
{
  if (advice != NULL && advice->is_endgame)
    return _ (
        "The bag is empty, so cost is how much worse the game ends than after the best move.");
  return _ ("Cost is how far a move falls short of the best, in points scored plus the worth of "
            "the tiles kept.");
}

void
wg_crossword_coach_turn (const WgCrosswordStudy *study,
                         const WgBookmark *at,
                         const WgCrosswordChoice *best,
                         WgLesson *lesson)
{
  const WgCrosswordTurn *made = wg_crossword_study_get_turn (study, at->turn);
  const WgCrosswordTable table = { study->setup, study->history->set };
  static const WgCrosswordDeedKind deeds[] = {
    [WG_CROSSWORD_MOVE_PLAY] = WG_CROSSWORD_DEED_PLAY,
    [WG_CROSSWORD_MOVE_SWAP] = WG_CROSSWORD_DEED_SWAP,
    [WG_CROSSWORD_MOVE_PASS] = WG_CROSSWORD_DEED_PASS,
  };
  WgCrosswordDeed deed = { deeds[made->move.kind], made->seat, made->n_tiles,
                           made->move.placement,   made->word, made->points };
  WgCrosswordMoment moment = wg_crossword_study_get_moment (study, at->turn);
  g_autoptr (GString) remarks = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  WgCrosswordOutcome outcome;

  lesson->deed = wg_scene_take (lesson->scene, wg_crossword_tell_deed (&table, &deed));
  if (at->advice != NULL)
    {
      give_verdict (study, best, lesson);
      lesson->legend = explain_cost (at->advice);
    }
  else if (!wg_crossword_study_can_judge (study, at->turn))
    {
      lesson->verdict = _ ("Not judged");
      lesson->legend = lesson->spoken_verdict =
          wg_crossword_study_knows_rack (study, at->turn)
              ? _ ("The record does not say which tiles were swapped, so the turn is not judged.")
              : _ ("The record does not give the whole rack, so the turn is not judged.");
    }

  if (made->move.kind == WG_CROSSWORD_MOVE_PLAY
      && !wg_crossword_judge_move (&moment.board, &made->move.tiles, moment.bag_size, &table.set,
                                   study->words, &made->move, &outcome, &error))
    wg_say (remarks, "%s", error->message);
  finish_remarks (study, at->turn, remarks, lesson);
}

static const char *
find_best_word (const WgCrosswordHistory *history, int seat, WgScene *scene)
{
  const WgCrosswordTurn *best = NULL;
  g_autofree char *word = NULL;

  for (guint i = 0; i < history->turns->len; i++)
    {
      const WgCrosswordTurn *line = wg_crossword_history_get_turn (history, i);

      if (line->kind == WG_CROSSWORD_TURN_PLAY && line->seat == seat && !line->is_withdrawn
          && (best == NULL || line->points > best->points))
        best = line;
    }
  if (best == NULL)
    return NULL;
  word = wg_crossword_word_spell (&best->word, &history->set);
  return wg_scene_printf (scene, _ ("%s for %d"), word, best->points);
}

void
wg_crossword_coach_end (const WgCrosswordStudy *study, WgLesson *lesson)
{
  const WgCrosswordHistory *history = study->history;
  guint winners = wg_crossword_history_get_winners (history);
  g_autoptr (GString) remarks = g_string_new (NULL);
  WgScene *scene = lesson->scene;

  scene->headline = _ ("Summary");
  lesson->verdict = winners != 0 ? wg_scene_take (scene, wg_phrase_winners (study->setup, winners))
                                 : _ ("The record ends before the game does");
  lesson->deed = wg_scene_take (scene, wg_phrase_scores (study->setup, history->scores));
  lesson->spoken_verdict = wg_scene_printf (scene, "%s.", lesson->verdict);
  lesson->legend = explain_cost (NULL);
  for (int seat = 0; seat < history->n_seats; seat++)
    scene->players[seat].best_word = find_best_word (history, seat, scene);

  if (history->lexicon != NULL && history->list == NULL && history->word_file == NULL)
    /* Translators: %s is the name of a word list, such as NWL2020. */
    wg_say (remarks, _ ("It was played with %s, whose words may differ."), history->lexicon);
  finish_remarks (study, wg_crossword_study_count_turns (study), remarks, lesson);
}

char *
wg_crossword_tell_judge (const WgCrosswordStudy *study)
{
  const char *name = wg_word_list_get_name (study->words);
  g_autofree char *file = NULL;
  g_autofree char *excerpt = NULL;

  if (name != NULL)
    /* Translators: %s is Easy, Normal, Hard or Clash. */
    return g_strdup_printf (_ ("Judged by the %s word list"), name);
  file = study->setup->list_name != NULL ? g_strdup (study->setup->list_name)
                                         : g_filename_display_basename (study->setup->word_file);
  excerpt = wg_text_excerpt (file);
  /* Translators: %s is a file of words. */
  return g_strdup_printf (_ ("Judged by the words in “%s”"), excerpt);
}
