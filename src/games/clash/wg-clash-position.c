/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-position.h"

#include "wg-error.h"
#include "wg-setup.h"
#include "wg-square.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  FIELD_LETTERS,
  FIELD_OWNERS,
  FIELD_TURN,
  FIELD_PASSES,
  FIELD_WORDS,
  N_FIELDS
};

static const char seat_letters[] = "rb";

gboolean
wg_clash_path_parse (WgClashPath *self, const char *text, int size, GError **error)
{
  g_auto (GStrv) squares = wg_text_split (text);

  self->length = 0;
  if (squares[0] == NULL)
    return wg_invalid (error, _ ("A move is “pass” or a path, such as “c1 b1 a1”."));
  if (squares[1] == NULL && g_ascii_strcasecmp (squares[0], "pass") == 0)
    return TRUE;

  for (int i = 0; squares[i] != NULL; i++)
    {
      int cell = 0;

      if (!wg_square_parse (squares[i], size, &cell, error))
        return FALSE;
      if (self->length < (int) G_N_ELEMENTS (self->cells))
        self->cells[self->length++] = cell;
    }
  return TRUE;
}

char *
wg_clash_path_format (const WgClashPath *self, int size)
{
  GString *text = g_string_new (self->length == 0 ? "pass" : "");

  for (int i = 0; i < self->length; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            wg_square_notation (self->cells[i], size).text);
  return g_string_free (text, FALSE);
}

char *
wg_clash_path_spell (const WgClashPath *self, const WgClashGrid *grid)
{
  GString *word = g_string_new (NULL);

  for (int i = 0; i < self->length; i++)
    g_string_append (word, grid->tiles[self->cells[i]]);
  return g_string_free (word, FALSE);
}

WgCells
wg_clash_path_get_cells (const WgClashPath *self)
{
  WgCells cells = 0;

  for (int i = 0; i < self->length; i++)
    cells |= WG_CELL (self->cells[i]);
  return cells;
}

gboolean
wg_clash_path_check (const WgClashPath *self, const WgClashGrid *grid, GError **error)
{
  WgCells seen = 0;

  for (int i = 0; i < self->length; i++)
    {
      if (seen & WG_CELL (self->cells[i]))
        return wg_refuse (error, WG_REFUSAL_TILE_TWICE, _ ("The tile on %s is used twice."),
                          wg_square_name (self->cells[i], grid->size).text);
      seen |= WG_CELL (self->cells[i]);
    }
  for (int i = 1; i < self->length; i++)
    if (!(grid->touching[self->cells[i - 1]] & WG_CELL (self->cells[i])))
      return wg_refuse (error, WG_REFUSAL_NOT_TOUCHING, _ ("%s and %s do not touch."),
                        wg_square_name (self->cells[i - 1], grid->size).text,
                        wg_square_name (self->cells[i], grid->size).text);
  if (self->length < grid->shortest_word)
    return wg_refuse (error, WG_REFUSAL_TOO_SHORT,
                      _ ("Too short: a word needs at least %d letters."), grid->shortest_word);
  if (self->length > WG_CLASH_MAX_WORD)
    return wg_refuse (error, WG_REFUSAL_TOO_LONG, _ ("Too long: a word has at most %d letters."),
                      WG_CLASH_MAX_WORD);
  return TRUE;
}

gboolean
wg_clash_board_is_over (const WgClashBoard *self, const WgClashGrid *grid)
{
  return self->passes >= WG_CLASH_PASSES_TO_END
         || (self->owned[WG_CLASH_RED] | self->owned[WG_CLASH_BLUE]) == grid->all;
}

int
wg_clash_board_get_leader (const WgClashBoard *self, const WgClashGrid *grid)
{
  int lead = wg_clash_grid_score (grid, self->owned[WG_CLASH_RED])
             - wg_clash_grid_score (grid, self->owned[WG_CLASH_BLUE]);

  if (lead == 0)
    return WG_NO_SEAT;
  return lead > 0 ? WG_CLASH_RED : WG_CLASH_BLUE;
}

WgClashBoard
wg_clash_board_after (const WgClashBoard *self, const WgClashGrid *grid, const WgClashPath *path)
{
  WgClashBoard after = { .turn = !self->turn, .passes = path->length == 0 ? self->passes + 1 : 0 };
  WgCells rival = self->owned[after.turn];
  /* Locks are read from before the word: a steal does not open the next tile on the path. */
  WgCells stealable = rival & ~wg_clash_grid_get_locked (grid, rival);
  WgCells taken = wg_clash_path_get_cells (path) & ~rival;
  int steals = path->length - (grid->shortest_word - 1);

  for (int i = 0; i < path->length && steals > 0; i++)
    if (stealable & WG_CELL (path->cells[i]))
      {
        taken |= WG_CELL (path->cells[i]);
        steals--;
      }
  after.owned[self->turn] = self->owned[self->turn] | taken;
  after.owned[after.turn] = rival & ~taken;
  return after;
}

void
wg_clash_position_init (WgClashPosition *self, const WgClashGrid *grid)
{
  *self = (WgClashPosition){ .grid = *grid, .played = g_ptr_array_new_with_free_func (g_free) };
}

static gboolean
parse_owners (WgClashPosition *self, const char *text, GError **error)
{
  int size = self->grid.size;
  gboolean is_valid = (int) strlen (text) == size * (size + 1) - 1;

  for (int i = 0; is_valid && text[i] != '\0'; i++)
    {
      int row = i / (size + 1), column = i % (size + 1);
      const char *owner = strchr (seat_letters, text[i]);

      is_valid = column == size ? text[i] == '/' : owner != NULL || text[i] == '.';
      if (is_valid && owner != NULL)
        self->board.owned[owner - seat_letters] |= WG_CELL (row * size + column);
    }
  if (!is_valid)
    return wg_invalid (
        error, _ ("The owners must be %d rows of “r”, “b” or “.”, one for each tile."), size);
  return TRUE;
}

static gboolean
parse_played (WgClashPosition *self, const char *text, const WgAlphabet *alphabet, GError **error)
{
  g_autofree char *upper = wg_text_upper (text);
  g_auto (GStrv) words = g_strsplit (g_str_equal (text, "-") ? "" : upper, ",", -1);

  for (int i = 0; words[i] != NULL; i++)
    {
      WgLetter letters[WG_MAX_WORD_LENGTH];

      if (wg_alphabet_spell (alphabet, words[i], letters, WG_MAX_WORD_LENGTH) <= 0)
        return wg_invalid (error,
                           _ ("The played words must be joined by commas, or be “-” for none."));
      g_ptr_array_add (self->played, g_strdup (words[i]));
    }
  return TRUE;
}

gboolean
wg_clash_position_parse (WgClashPosition *self,
                         const char *text,
                         const WgLanguage *language,
                         gboolean golden,
                         GError **error)
{
  g_auto (GStrv) fields = wg_text_split (text);
  WgClashGrid grid;

  if (g_strv_length (fields) != N_FIELDS)
    return wg_invalid (
        error,
        _ ("A Clash position has five parts: letters, owners, who is to play, passes and played words."));
  if (!wg_clash_grid_parse (&grid, fields[FIELD_LETTERS], language, golden, error))
    return FALSE;

  wg_clash_position_clear (self);
  wg_clash_position_init (self, &grid);
  if (!parse_owners (self, fields[FIELD_OWNERS], error))
    return FALSE;
  if (!g_str_equal (fields[FIELD_TURN], "r") && !g_str_equal (fields[FIELD_TURN], "b"))
    return wg_invalid (error, _ ("Who is to play must be “r” or “b”."));
  self->board.turn = fields[FIELD_TURN][0] == 'r' ? WG_CLASH_RED : WG_CLASH_BLUE;
  if (!wg_text_to_int (fields[FIELD_PASSES], 0, WG_CLASH_PASSES_TO_END, &self->board.passes))
    return wg_invalid (error, _ ("The passes must be a number from 0 to %d."),
                       WG_CLASH_PASSES_TO_END);
  return parse_played (self, fields[FIELD_WORDS], wg_language_get_alphabet (language), error);
}

void
wg_clash_position_copy (WgClashPosition *self, const WgClashPosition *source)
{
  wg_clash_position_init (self, &source->grid);
  self->board = source->board;
  for (guint i = 0; i < source->played->len; i++)
    g_ptr_array_add (self->played, g_strdup (source->played->pdata[i]));
}

void
wg_clash_position_clear (WgClashPosition *self)
{
  g_clear_pointer (&self->played, g_ptr_array_unref);
}

char *
wg_clash_position_format (const WgClashPosition *self)
{
  g_autofree char *letters = wg_clash_grid_format (&self->grid);
  GString *text = g_string_new (letters);

  for (int cell = 0; cell < self->grid.n_cells; cell++)
    {
      char owner = '.';

      for (int seat = 0; seat < WG_CLASH_SEATS; seat++)
        if (self->board.owned[seat] & WG_CELL (cell))
          owner = seat_letters[seat];
      if (cell % self->grid.size == 0)
        g_string_append_c (text, cell == 0 ? ' ' : '/');
      g_string_append_c (text, owner);
    }
  g_string_append_printf (text, " %c %d %s", seat_letters[self->board.turn], self->board.passes,
                          self->played->len == 0 ? "-" : "");
  for (guint i = 0; i < self->played->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", (const char *) self->played->pdata[i]);
  return g_string_free (text, FALSE);
}

gboolean
wg_clash_position_has_played (const WgClashPosition *self, const char *word)
{
  return g_ptr_array_find_with_equal_func (self->played, word, g_str_equal, NULL);
}

gboolean
wg_clash_position_judge (const WgClashPosition *self,
                         const WgWordList *words,
                         const WgClashPath *path,
                         GError **error)
{
  g_autofree char *word = wg_clash_path_spell (path, &self->grid);

  if (wg_clash_board_is_over (&self->board, &self->grid))
    return wg_refuse (error, WG_REFUSAL_GAME_OVER, _ ("This grid has ended."));
  if (path->length == 0)
    return TRUE;
  if (!wg_clash_path_check (path, &self->grid, error))
    return FALSE;
  if (wg_text_count_tiles (word) != path->length)
    return wg_refuse (error, WG_REFUSAL_NOT_A_WORD, _ ("A half letter can only end a word."));
  if (!wg_word_list_contains (words, word))
    return wg_word_list_refuse (words, (const char *[]){ word, NULL }, error);
  if (wg_clash_position_has_played (self, word))
    return wg_refuse (error, WG_REFUSAL_ALREADY_PLAYED,
                      _ ("%s has already been played on this grid."), word);
  return TRUE;
}

void
wg_clash_position_play (WgClashPosition *self, const WgClashPath *path)
{
  self->board = wg_clash_board_after (&self->board, &self->grid, path);
  if (path->length > 0)
    g_ptr_array_add (self->played, wg_clash_path_spell (path, &self->grid));
}

WgCells
wg_clash_position_get_locked (const WgClashPosition *self)
{
  return wg_clash_grid_get_locked (&self->grid, self->board.owned[WG_CLASH_RED])
         | wg_clash_grid_get_locked (&self->grid, self->board.owned[WG_CLASH_BLUE]);
}
