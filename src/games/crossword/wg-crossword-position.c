/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-position.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SCORE 1000000

enum
{
  FIELD_BOARD,
  FIELD_RACKS,
  FIELD_SCORES,
  FIELD_PASSES,
  N_FIELDS
};

static gboolean
parse_row (WgPiece *squares, const char *text, int row, const WgTileSet *set, GError **error)
{
  int column = 0;

  while (*text != '\0' && column < WG_CROSSWORD_SIZE)
    {
      gboolean is_lower = FALSE;
      WgLetter letter = 0;

      if (g_ascii_isdigit (*text) && *text != '0')
        {
          int run = *text++ - '0';

          column += g_ascii_isdigit (*text) ? run * 10 + (*text++ - '0') : run;
        }
      else if (wg_tile_set_read_letter (set, &text, &letter, &is_lower, error))
        squares[column++] = (WgPiece){ TRUE, letter, is_lower };
      else
        return FALSE;
    }
  if (*text != '\0' || column != WG_CROSSWORD_SIZE)
    return wg_invalid (error, _ ("Row %d of the board does not add up to 15 squares."), row + 1);
  return TRUE;
}

static gboolean
parse_board (WgCrosswordBoard *board, const char *text, const WgTileSet *set, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", WG_CROSSWORD_SIZE + 1);

  if (g_strv_length (rows) != WG_CROSSWORD_SIZE)
    return wg_invalid (error, _ ("The board must have 15 rows, separated by “/”."));
  for (int row = 0; row < WG_CROSSWORD_SIZE; row++)
    if (!parse_row (&board->squares[row * WG_CROSSWORD_SIZE], rows[row], row, set, error))
      return FALSE;
  return TRUE;
}

static gboolean
parse_seats (WgCrosswordPosition *self, GStrv fields, const WgTileSet *set, GError **error)
{
  g_auto (GStrv) racks = g_strsplit (fields[FIELD_RACKS], "/", WG_MAX_SEATS + 1);
  g_auto (GStrv) scores = g_strsplit (fields[FIELD_SCORES], "/", WG_MAX_SEATS + 1);

  self->n_seats = (int) g_strv_length (racks);
  if (self->n_seats < WG_CROSSWORD_MIN_SEATS || self->n_seats > WG_MAX_SEATS)
    return wg_invalid (error, _ ("There must be 2 to 4 racks, separated by “/”."));

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      if (!wg_tiles_parse (&self->racks[seat], racks[seat], set, error))
        return FALSE;
      if ((int) g_strv_length (scores) != self->n_seats
          || !wg_text_to_int (scores[seat], -MAX_SCORE, MAX_SCORE, &self->scores[seat]))
        return wg_invalid (error, _ ("There must be a score for each rack, separated by “/”."));
    }
  return TRUE;
}

/* A composed position may use more of a tile than the set has. The bag then has none of it. */
static void
fill_bag (WgCrosswordPosition *self, const WgTileSet *set)
{
  WgTiles used = wg_crossword_board_get_tiles (&self->board);

  for (int seat = 0; seat < self->n_seats; seat++)
    wg_tiles_add (&used, &self->racks[seat]);
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    self->bag.counts[kind] = MAX (set->all.counts[kind] - used.counts[kind], 0);
}

gboolean
wg_crossword_position_parse (WgCrosswordPosition *self,
                             const char *text,
                             const WgTileSet *set,
                             GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) fields = wg_text_split (valid);

  *self = (WgCrosswordPosition){ 0 };
  /* Operations such as "lex NWL23;" may follow, and are ignored. */
  if (g_strv_length (fields) < N_FIELDS)
    return wg_invalid (error,
                       _ ("A Crossword position has four parts: board, racks, scores and passes."));
  if (!parse_board (&self->board, fields[FIELD_BOARD], set, error)
      || !parse_seats (self, fields, set, error))
    return FALSE;
  if (!wg_text_to_int (fields[FIELD_PASSES], 0, WG_CROSSWORD_PASSES_TO_END, &self->passes))
    return wg_invalid (error, _ ("The passes must be a number from 0 to %d."),
                       WG_CROSSWORD_PASSES_TO_END);
  fill_bag (self, set);
  return TRUE;
}

int
wg_crossword_position_count_seats (const char *text)
{
  g_auto (GStrv) fields = wg_text_split (text);
  int count = 1;

  for (const char *p = g_strv_length (fields) > FIELD_RACKS ? fields[FIELD_RACKS] : ""; *p != '\0';
       p++)
    count += *p == '/';
  return CLAMP (count, WG_CROSSWORD_MIN_SEATS, WG_MAX_SEATS);
}

static void
append_row (GString *text, const WgPiece *squares, const WgTileSet *set)
{
  int empty = 0;

  for (int column = 0; column < WG_CROSSWORD_SIZE; column++)
    {
      g_autofree char *letter =
          squares[column].is_present ? wg_piece_format (squares[column], set) : NULL;

      empty += letter == NULL;
      if (empty > 0 && (letter != NULL || column == WG_CROSSWORD_SIZE - 1))
        {
          g_string_append_printf (text, "%d", empty);
          empty = 0;
        }
      if (letter != NULL)
        g_string_append (text, letter);
    }
}

char *
wg_crossword_position_format (const WgCrosswordPosition *self, const WgTileSet *set)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < WG_CROSSWORD_SIZE; row++)
    {
      g_string_append (text, row > 0 ? "/" : "");
      append_row (text, &self->board.squares[row * WG_CROSSWORD_SIZE], set);
    }
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      g_autofree char *rack = wg_tiles_format (&self->racks[seat], set);

      g_string_append_printf (text, "%c%s", seat > 0 ? '/' : ' ', rack);
    }
  for (int seat = 0; seat < self->n_seats; seat++)
    g_string_append_printf (text, "%c%d", seat > 0 ? '/' : ' ', self->scores[seat]);
  g_string_append_printf (text, " %d", self->passes);
  return g_string_free (text, FALSE);
}

static gboolean
check_words (const WgCrosswordOutcome *outcome, const WgWordList *words, GError **error)
{
  g_autoptr (GPtrArray) unknown = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (int i = 0; i < outcome->n_words; i++)
    {
      g_autofree char *word =
          wg_alphabet_join (words->alphabet, outcome->words[i].letters, outcome->words[i].length);

      if (!wg_word_list_contains (words, word)
          && !g_ptr_array_find_with_equal_func (unknown, word, g_str_equal, NULL))
        g_ptr_array_add (unknown, g_steal_pointer (&word));
    }
  return unknown->len == 0
         || wg_word_list_refuse (words, (const char *const *) unknown->pdata, error);
}

gboolean
wg_crossword_judge_move (const WgCrosswordBoard *board,
                         const WgTiles *rack,
                         int bag_size,
                         const WgTileSet *set,
                         const WgWordList *words,
                         const WgCrosswordMove *move,
                         WgCrosswordOutcome *outcome,
                         GError **error)
{
  outcome->n_words = outcome->points = 0;

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    if (move->tiles.counts[kind] > rack->counts[kind])
      /* Translators: %s is a letter, or ? for the blank. */
      return wg_refuse (error, WG_REFUSAL_NOT_ON_RACK, _ ("The rack is short of the tile %s."),
                        wg_tile_set_get_text (set, kind));

  if (move->kind == WG_CROSSWORD_MOVE_SWAP && wg_tiles_count (&move->tiles) > bag_size)
    return wg_refuse (error, WG_REFUSAL_BAG_TOO_SMALL,
                      ngettext ("The bag has only %d tile to swap with.",
                                "The bag has only %d tiles to swap with.", bag_size),
                      bag_size);
  if (move->kind != WG_CROSSWORD_MOVE_PLAY)
    return TRUE;
  return wg_crossword_board_try (board, set, &move->placement, outcome, error)
         && (words == NULL || check_words (outcome, words, error));
}

gboolean
wg_crossword_position_is_over (const WgCrosswordPosition *self)
{
  gboolean is_over = self->passes >= WG_CROSSWORD_PASSES_TO_END;

  for (int seat = 0; seat < self->n_seats; seat++)
    is_over |= wg_tiles_count (&self->bag) == 0 && wg_tiles_count (&self->racks[seat]) == 0;
  return is_over;
}

gboolean
wg_crossword_position_judge (const WgCrosswordPosition *self,
                             const WgTileSet *set,
                             const WgWordList *words,
                             const WgCrosswordMove *move,
                             WgCrosswordOutcome *outcome,
                             GError **error)
{
  int bag_size = wg_tiles_count (&self->bag);

  if (wg_crossword_position_is_over (self))
    return wg_refuse (error, WG_REFUSAL_GAME_OVER, _ ("The game has ended."));
  return wg_crossword_judge_move (&self->board, &self->racks[0], bag_size, set, words, move,
                                  outcome, error);
}
