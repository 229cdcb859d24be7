/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-history-text.h"

#include "wg-crossword.h"
#include "wg-phrases.h"
#include "wg-scene-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MOVE_WIDTH 24

static char *
describe_move (const WgCrosswordTurn *turn, const WgTileSet *set)
{
  g_autofree char *word = wg_crossword_word_spell (&turn->word, set);
  g_autofree char *tiles = wg_tiles_format (&turn->move.tiles, set);
  g_autofree char *count = g_strdup_printf ("%d", turn->n_tiles);

  switch (turn->kind)
    {
    case WG_CROSSWORD_TURN_PLAY:
      return g_strdup_printf ("%-3s %s %s",
                              wg_square_name (turn->word.first_cell, WG_CROSSWORD_SIZE).text,
                              wg_crossword_word_get_arrow (&turn->word), word);
    case WG_CROSSWORD_TURN_SWAP:
      /* Translators: %s is the letters, or how many they were. */
      return g_strdup_printf (C_ ("score sheet", "swapped %s"), *tiles != '\0' ? tiles : count);
    case WG_CROSSWORD_TURN_PASS:
      return g_strdup (C_ ("score sheet", "passed"));
    case WG_CROSSWORD_TURN_WITHDRAWAL:
      return g_strdup_printf (C_ ("score sheet", "withdrew %s"), word);
    case WG_CROSSWORD_TURN_BONUS:
      return g_strdup (C_ ("score sheet", "challenge bonus"));
    case WG_CROSSWORD_TURN_TIME:
      return g_strdup (C_ ("score sheet", "time penalty"));
    case WG_CROSSWORD_TURN_WENT_OUT:
      /* Translators: the player used their last tile; %s is the letters that the others hold. */
      return g_strdup_printf (C_ ("score sheet", "went out (%s)"), tiles);
    case WG_CROSSWORD_TURN_LEFT_OVER:
      /* Translators: %s is the letters on the player's rack at the end. */
      return g_strdup_printf (C_ ("score sheet", "tiles left (%s)"), tiles);
    case WG_CROSSWORD_TURN_RESIGN:
    default:
      return g_strdup (C_ ("score sheet", "resigned"));
    }
}

static void
print_column (const char *text, glong width)
{
  printf ("%s%*s  ", text, (int) MAX (width - g_utf8_strlen (text, -1), 0), "");
}

static void
print_sheet (const WgCrosswordHistory *history)
{
  WgCrosswordMoment moment = wg_crossword_history_get_moment (history, 0);
  glong name_width = 0;

  for (int seat = 0; seat < history->n_seats; seat++)
    name_width = MAX (name_width, g_utf8_strlen (history->names[seat], -1));

  for (guint i = 0; i < history->turns->len; i++)
    {
      const WgCrosswordTurn *turn = wg_crossword_history_get_turn (history, i);
      g_autofree char *rack = wg_tiles_format (&turn->rack, &history->set);
      g_autofree char *move = describe_move (turn, &history->set);
      g_auto (GStrv) note = g_strsplit (turn->note != NULL ? turn->note : "", "\n", -1);

      print_column (history->names[turn->seat], name_width);
      print_column (rack, WG_CROSSWORD_RACK_SIZE);
      print_column (move, MOVE_WIDTH);
      printf ("%+4d %5d\n", turn->points, turn->total);
      for (int line = 0; note[line] != NULL; line++)
        printf ("    %s\n", note[line]);

      if (moment.scores[turn->seat] + turn->points != turn->total)
        /* Translators: a player, and then three numbers of points. */
        g_printerr (_ ("Note: %s had %d and scored %d, but the record gives the total %d.\n"),
                    history->names[turn->seat], moment.scores[turn->seat], turn->points,
                    turn->total);
      moment.scores[turn->seat] = turn->total;
    }
  if (history->turns->len > 0)
    putchar ('\n');
}

static WgScene *
build_scene (const WgCrosswordHistory *history)
{
  WgCrosswordMoment end = wg_crossword_history_get_moment (history, history->turns->len);
  g_autoptr (WgSetup) setup = wg_setup_new (&wg_crossword_game);
  guint winners = wg_crossword_history_get_winners (history);
  WgScene *scene;

  for (int seat = 0; seat < history->n_seats; seat++)
    wg_setup_add_seat (setup, history->names[seat], NULL, NULL);
  scene = wg_scene_new (setup);
  for (int seat = 0; seat < history->n_seats; seat++)
    scene->players[seat].score = history->scores[seat];
  scene->headline = winners != 0 ? wg_scene_take (scene, wg_phrase_winners (setup, winners))
                                 : _ ("The record ends before the game does");

  scene->size = WG_CROSSWORD_SIZE;
  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    {
      WgPiece piece = end.board.squares[cell];

      scene->cells[cell].premium = wg_crossword_get_premium (cell);
      if (!piece.is_present)
        continue;
      scene->cells[cell].marks = WG_MARK_TILE | (piece.is_blank ? WG_MARK_BLANK : 0);
      wg_tile_set_text (&scene->cells[cell], wg_tile_set_get_text (&history->set, piece.letter));
    }
  return scene;
}

void
wg_history_print (const WgCrosswordHistory *history)
{
  g_autoptr (WgScene) scene = build_scene (history);

  printf ("%s", _ (wg_crossword_game.name));
  if (history->title != NULL)
    printf (": %s", history->title);
  if (history->lexicon != NULL)
    printf (" (%s)", history->lexicon);
  printf ("\n\n");
  print_sheet (history);
  wg_scene_print (scene, FALSE);
  wg_scene_print_scores (scene);
}
