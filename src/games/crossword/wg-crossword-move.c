/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-move.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const WgCrosswordBoard *board;
  const WgTileSet *set;
  gboolean is_casual;
} Reader;

static gboolean
read_piece (const Reader *reader, const char **text, WgPiece *piece, GError **error)
{
  gboolean asks_for_blank = reader->is_casual && **text == '?';
  gboolean is_lower = FALSE;
  WgLetter letter = 0;

  *text += asks_for_blank;
  if (!wg_tile_set_read_letter (reader->set, text, &letter, &is_lower, error))
    return FALSE;
  *piece = (WgPiece){ TRUE, letter, reader->is_casual ? asks_for_blank : is_lower };
  return TRUE;
}

static gboolean
read_tile_field (const Reader *reader, const char *field, WgPlacement *placement, GError **error)
{
  const char *equals = strchr (field, '=');
  g_autofree char *square = g_strndup (field, strcspn (field, "="));
  g_autofree char *excerpt = wg_text_excerpt (field);
  const char *rest = equals != NULL ? equals + 1 : "";
  WgPiece piece = { 0 };
  int cell = 0;

  if (*rest != '\0'
      && !(wg_square_parse (square, WG_CROSSWORD_SIZE, &cell, error)
           && read_piece (reader, &rest, &piece, error)))
    return FALSE;
  if (!piece.is_present || *rest != '\0')
    return wg_invalid (error, _ ("“%s” is not a square and one letter, such as “h8=A”."), excerpt);
  wg_placement_add (placement, cell, piece);
  return TRUE;
}

/* With the row first, "8G", a word goes across; with the column first, down. */
static gboolean
read_start (const char *text, int *cell, gboolean *is_down, GError **error)
{
  gsize digits = strspn (text, "0123456789");
  g_autofree char *square = g_strdup_printf ("%s%.*s", text + digits, (int) digits, text);

  *is_down = digits == 0;
  if (digits > 0 && strlen (text) == digits + 1
      && wg_square_parse (square, WG_CROSSWORD_SIZE, cell, NULL))
    return TRUE;
  return wg_square_parse (text, WG_CROSSWORD_SIZE, cell, error);
}

/* Tiles already on the board are dots, or spelled out, perhaps in parentheses. */
static gboolean
read_word (const Reader *reader,
           const char *word,
           int cell,
           gboolean is_down,
           WgPlacement *placement,
           GError **error)
{
  gboolean in_parentheses = FALSE;

  while (*word != '\0')
    {
      WgPiece piece = { 0 }, there;

      if (*word == '(' || *word == ')')
        {
          in_parentheses = *word++ == '(';
          continue;
        }
      if (cell == WG_NO_CELL)
        return wg_invalid (error, _ ("The word runs off the board."));
      if (*word == '.')
        word++;
      else if (!read_piece (reader, &word, &piece, error))
        return FALSE;

      there = reader->board->squares[cell];
      if (there.is_present ? piece.is_present && piece.letter != there.letter
                           : !piece.is_present || in_parentheses)
        return wg_invalid (error, _ ("The word does not match what is on %s."),
                           wg_square_name (cell, WG_CROSSWORD_SIZE).text);
      if (!there.is_present)
        wg_placement_add (placement, cell, piece);
      cell = wg_crossword_step (cell, is_down, 1);
    }

  if (placement->count == 0)
    return wg_invalid (error, _ ("The word adds no tile to the board."));
  return TRUE;
}

static gboolean
read_placement (const Reader *reader, GStrv fields, WgPlacement *placement, GError **error)
{
  gboolean is_down = FALSE;
  int cell = 0;

  if (fields[0] != NULL && strchr (fields[0], '=') != NULL)
    {
      for (int i = 0; fields[i] != NULL; i++)
        if (!read_tile_field (reader, fields[i], placement, error))
          return FALSE;
      return TRUE;
    }
  if (g_strv_length (fields) != 2)
    return wg_invalid (
        error,
        _ ("A move is “pass”, a swap such as “swap AE?”, or a play such as “g8=C h8=A i8=t” or “8G CAt”."));
  return read_start (fields[0], &cell, &is_down, error)
         && read_word (reader, fields[1], cell, is_down, placement, error);
}

gboolean
wg_crossword_move_parse (WgCrosswordMove *self,
                         const char *text,
                         const WgCrosswordBoard *board,
                         const WgTileSet *set,
                         GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) fields = wg_text_split (valid);
  guint count = g_strv_length (fields);
  Reader reader = { board, set, FALSE };

  *self = (WgCrosswordMove){ WG_CROSSWORD_MOVE_PLAY };
  if (count == 1 && g_ascii_strcasecmp (fields[0], "pass") == 0)
    {
      self->kind = WG_CROSSWORD_MOVE_PASS;
      return TRUE;
    }
  if (count > 0 && g_ascii_strcasecmp (fields[0], "swap") == 0)
    {
      self->kind = WG_CROSSWORD_MOVE_SWAP;
      if (count != 2)
        return wg_invalid (error, _ ("A swap names 1 to 7 tiles, such as “swap AE?”."));
      return wg_tiles_parse (&self->tiles, fields[1], set, error);
    }

  if (!read_placement (&reader, fields, &self->placement, error))
    return FALSE;
  self->tiles = wg_placement_get_tiles (&self->placement);
  return TRUE;
}

static gboolean
is_direction (const char *field, const char *english, const char *translated, const WgTileSet *set)
{
  g_autofree char *lower = wg_text_lower (field);
  /* The field has lost the accents that the word language lacks. */
  g_autofree char *folded = wg_alphabet_fold (set->alphabet, translated);

  return g_str_has_prefix (english, lower) || g_str_equal (folded, field);
}

gboolean
wg_placement_parse_casual (WgPlacement *self,
                           const char *text,
                           const WgCrosswordBoard *board,
                           const WgTileSet *set,
                           GError **error)
{
  g_autofree char *folded = wg_alphabet_fold (set->alphabet, text);
  g_auto (GStrv) fields = wg_text_split (folded);
  guint count = g_strv_length (fields);
  /* Translators: what people type for a direction, in lower case, as in "h8 across cat". */
  gboolean across = count == 3 && is_direction (fields[1], "across", C_ ("typed", "across"), set);
  gboolean down = count == 3 && is_direction (fields[1], "down", C_ ("typed", "down"), set);
  Reader reader = { board, set, TRUE };
  gboolean is_down = FALSE;
  int cell = 0;

  self->count = 0;
  if (count != 2 && !across && !down)
    return wg_invalid (error,
                       _ ("Write a square, a direction and the word, such as “h8 across cat”."));
  return read_start (fields[0], &cell, &is_down, error)
         && read_word (&reader, fields[count - 1], cell, count == 2 ? is_down : down, self, error);
}

char *
wg_piece_format (WgPiece piece, const WgTileSet *set)
{
  const char *letter = wg_tile_set_get_text (set, piece.letter);

  return piece.is_blank ? wg_text_lower (letter) : g_strdup (letter);
}

char *
wg_placement_format (const WgPlacement *self, const WgTileSet *set)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->count; i++)
    {
      g_autofree char *letter = wg_piece_format (self->tiles[i].piece, set);

      g_string_append_printf (text, "%s%s=%s", i > 0 ? " " : "",
                              wg_square_notation (self->tiles[i].cell, WG_CROSSWORD_SIZE).text,
                              letter);
    }
  return g_string_free (text, FALSE);
}

char *
wg_crossword_move_format (const WgCrosswordMove *self, const WgTileSet *set)
{
  g_autofree char *tiles = wg_tiles_format (&self->tiles, set);

  if (self->kind == WG_CROSSWORD_MOVE_PLAY)
    return wg_placement_format (&self->placement, set);
  return self->kind == WG_CROSSWORD_MOVE_SWAP ? g_strconcat ("swap ", tiles, NULL)
                                              : g_strdup ("pass");
}

char *
wg_crossword_move_describe (const WgCrosswordMove *self,
                            const WgCrosswordBoard *board,
                            const WgTileSet *set)
{
  WgCrosswordBoard after = *board;
  WgCrosswordOutcome outcome;
  const WgCrosswordWord *word = &outcome.words[0];
  gboolean is_through = FALSE;
  WgSquareName start;
  GString *text;

  if (self->kind != WG_CROSSWORD_MOVE_PLAY
      || !wg_crossword_board_try (board, set, &self->placement, &outcome, NULL))
    return wg_crossword_move_format (self, set);

  wg_crossword_board_place (&after, &self->placement);
  start = wg_square_name (word->first_cell, WG_CROSSWORD_SIZE);
  text = g_string_new (word->is_down ? start.text : start.text + 1);
  g_string_append_printf (text, "%.*s ", !word->is_down, start.text);
  for (int i = 0; i < word->length; i++)
    {
      int cell = wg_crossword_step (word->first_cell, word->is_down, i);
      g_autofree char *letter = wg_piece_format (after.squares[cell], set);

      if (is_through != board->squares[cell].is_present)
        g_string_append_c (text, is_through ? ')' : '(');
      is_through = board->squares[cell].is_present;
      g_string_append (text, letter);
    }
  return g_string_free (g_string_append (text, is_through ? ")" : ""), FALSE);
}
