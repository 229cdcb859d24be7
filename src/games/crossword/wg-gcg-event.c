/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-gcg-event.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_LEFT_OVER ((WG_MAX_SEATS - 1) * WG_CROSSWORD_RACK_SIZE)

/* The actions that are always spelled the same. */
static const char *const spellings[] = {
  [WG_CROSSWORD_TURN_PASS] = "-",
  [WG_CROSSWORD_TURN_WITHDRAWAL] = "--",
  [WG_CROSSWORD_TURN_BONUS] = "(challenge)",
  [WG_CROSSWORD_TURN_TIME] = "(time)",
  [WG_CROSSWORD_TURN_RESIGN] = "(resign)",
};

static gboolean
is_number (const char *field)
{
  const char *digits = field + strspn (field, "+-");

  return *digits != '\0' && digits[strspn (digits, DIGITS)] == '\0';
}

static gboolean
read_score (const char *field, int *score, GError **error)
{
  g_autofree char *excerpt = wg_text_excerpt (field);

  /* A penalty may be written "+-10". */
  if (wg_text_to_int (field + g_str_has_prefix (field, "+-"), -WG_GCG_MAX_SCORE, WG_GCG_MAX_SCORE,
                      score))
    return TRUE;
  return wg_invalid (error, _ ("“%s” is not a possible score."), excerpt);
}

static gboolean
refuse_shape (GError **error)
{
  return wg_invalid (error, _ ("A turn is a rack, a move, its score and the total, such as “%s”."),
                     ">ann: ACEHRST 8G CAT +10 10");
}

/* @action is one or more racks in brackets. */
static gboolean
read_settlement (WgCrosswordTurn *turn, const char *action, const WgTileSet *set, GError **error)
{
  for (const char *p = action + 1; !g_str_equal (p, ")"); turn->n_tiles++)
    {
      WgLetter kind = WG_CROSSWORD_BLANK;
      gboolean is_lower = FALSE;

      if (*p == '\0' || turn->n_tiles == MAX_LEFT_OVER)
        return refuse_shape (error);
      if (*p == '?')
        p++;
      else if (!wg_tile_set_read_letter (set, &p, &kind, &is_lower, error))
        return FALSE;
      turn->move.tiles.counts[kind]++;
    }
  /* A lone blank costs nothing, so the sign does not always tell. */
  turn->kind = turn->points < 0 || (turn->points == 0 && wg_tiles_count (&turn->rack) > 0)
                   ? WG_CROSSWORD_TURN_LEFT_OVER
                   : WG_CROSSWORD_TURN_WENT_OUT;
  return TRUE;
}

static gboolean
read_swap (WgCrosswordTurn *turn, const char *tiles, const WgTileSet *set, GError **error)
{
  turn->kind = WG_CROSSWORD_TURN_SWAP;
  turn->move.kind = WG_CROSSWORD_MOVE_SWAP;
  if (is_number (tiles))
    return wg_text_to_int (tiles, 1, WG_CROSSWORD_RACK_SIZE, &turn->n_tiles)
           || wg_invalid (error, _ ("A swap is of 1 to 7 tiles."));
  if (!wg_tiles_parse (&turn->move.tiles, tiles, set, error))
    return FALSE;
  turn->n_tiles = wg_tiles_count (&turn->move.tiles);
  return TRUE;
}

static gboolean
read_action (WgCrosswordTurn *turn, const char *action, const WgTileSet *set, GError **error)
{
  for (gsize kind = 0; kind < G_N_ELEMENTS (spellings); kind++)
    if (spellings[kind] != NULL && g_ascii_strcasecmp (action, spellings[kind]) == 0)
      {
        turn->kind = (WgCrosswordTurnKind) kind;
        if (kind == WG_CROSSWORD_TURN_PASS)
          turn->move.kind = WG_CROSSWORD_MOVE_PASS;
        return TRUE;
      }
  if (*action == '(')
    return read_settlement (turn, action, set, error);
  return *action == '-' ? read_swap (turn, action + 1, set, error) : refuse_shape (error);
}

/* @fields are the square and the word. */
static gboolean
read_play (WgCrosswordTurn *turn,
           char **fields,
           const WgCrosswordBoard *board,
           const WgTileSet *set,
           int *rule_points,
           GError **error)
{
  g_autofree char *text = g_strconcat (fields[0], " ", fields[1], NULL);
  WgCrosswordOutcome outcome;

  if (!wg_crossword_move_parse (&turn->move, text, board, set, error))
    return FALSE;
  turn->n_tiles = turn->move.placement.count;
  if (turn->n_tiles > WG_CROSSWORD_RACK_SIZE)
    return wg_invalid (error, _ ("A rack holds at most %d tiles."), WG_CROSSWORD_RACK_SIZE);
  if (!wg_crossword_board_try (board, set, &turn->move.placement, &outcome, error))
    return FALSE;
  turn->word = outcome.words[0];
  *rule_points = outcome.points;
  return TRUE;
}

/* A rack that is given in part must also have held the tiles that left it. */
static gboolean
complete_rack (WgCrosswordTurn *turn, const WgTileSet *set, GError **error)
{
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    {
      turn->rack.counts[kind] = MAX (turn->rack.counts[kind], turn->move.tiles.counts[kind]);
      if (wg_tiles_count (&turn->rack) > WG_CROSSWORD_RACK_SIZE)
        return wg_invalid (error, _ ("The rack is short of the tile %s."),
                           wg_tile_set_get_text (set, kind));
    }
  return TRUE;
}

gboolean
wg_gcg_event_parse (WgCrosswordTurn *turn,
                    const char *text,
                    const WgCrosswordBoard *board,
                    const WgTileSet *set,
                    int *rule_points,
                    GError **error)
{
  g_auto (GStrv) fields = wg_text_split (text);
  int end = 0, action;
  gboolean is_play;

  /* The score and the total close the first run of numbers. The words made may follow them. */
  while (fields[end] != NULL && !is_number (fields[end]))
    end++;
  action = end;
  while (fields[end] != NULL && is_number (fields[end]))
    end++;
  if (end - action < 2 || end < 3)
    return refuse_shape (error);

  is_play = end > 3 && strpbrk (fields[end - 4], DIGITS) != NULL;
  action = end - (is_play ? 4 : 3);
  if (action > 1)
    return refuse_shape (error);

  *turn = (WgCrosswordTurn){ .kind = WG_CROSSWORD_TURN_PLAY };
  if (!read_score (fields[end - 2], &turn->points, error)
      || !read_score (fields[end - 1], &turn->total, error))
    return FALSE;
  if (action == 1 && !g_str_equal (fields[0], "UNKNOWN")
      && !wg_tiles_parse (&turn->rack, fields[0], set, error))
    return FALSE;
  if (is_play ? !read_play (turn, fields + action, board, set, rule_points, error)
              : !read_action (turn, fields[action], set, error))
    return FALSE;
  return !wg_crossword_turn_is_move (turn) || complete_rack (turn, set, error);
}

static void
append_play (GString *text, const WgCrosswordTurn *turn, const WgTileSet *set)
{
  const WgCrosswordWord *word = &turn->word;
  int row = word->first_cell / WG_CROSSWORD_SIZE + 1;
  int column = 'A' + word->first_cell % WG_CROSSWORD_SIZE;
  WgCrosswordBoard laid = { 0 };

  if (word->is_down)
    g_string_append_printf (text, "%c%d ", column, row);
  else
    g_string_append_printf (text, "%d%c ", row, column);

  wg_crossword_board_place (&laid, &turn->move.placement);
  for (int step = 0; step < word->length; step++)
    {
      WgPiece piece = laid.squares[wg_crossword_step (word->first_cell, word->is_down, step)];
      g_autofree char *letter = piece.is_present ? wg_piece_format (piece, set) : g_strdup (".");

      g_string_append (text, letter);
    }
}

char *
wg_gcg_event_format (const WgCrosswordTurn *turn, const WgTileSet *set)
{
  g_autofree char *rack = wg_tiles_format (&turn->rack, set);
  g_autofree char *tiles = wg_tiles_format (&turn->move.tiles, set);
  GString *text = g_string_new (rack);
  gboolean is_loss = turn->points < 0 || turn->kind == WG_CROSSWORD_TURN_LEFT_OVER;

  /* MAGPIE takes "(challenge)" for a rack unless the space of the missing one is there. */
  if (text->len > 0 || turn->kind == WG_CROSSWORD_TURN_BONUS)
    g_string_append_c (text, ' ');
  if (turn->kind == WG_CROSSWORD_TURN_PLAY)
    append_play (text, turn, set);
  else if (turn->kind == WG_CROSSWORD_TURN_SWAP && *tiles == '\0')
    g_string_append_printf (text, "-%d", turn->n_tiles);
  else if (turn->kind == WG_CROSSWORD_TURN_SWAP)
    g_string_append_printf (text, "-%s", tiles);
  else if (spellings[turn->kind] != NULL)
    g_string_append (text, spellings[turn->kind]);
  else
    g_string_append_printf (text, "(%s)", tiles);
  g_string_append_printf (text, " %c%d %d", is_loss && turn->points <= 0 ? '-' : '+',
                          ABS (turn->points), turn->total);
  return g_string_free (text, FALSE);
}
