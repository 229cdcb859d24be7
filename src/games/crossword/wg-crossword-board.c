/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-board.h"

#include "wg-error.h"

#include <glib/gi18n.h>

#define MIDDLE (WG_CROSSWORD_SIZE / 2)

WgPremium
wg_crossword_get_premium (int cell)
{
  static const char *const quarter[] = {
    "W..l...W", ".w...L..", "..w...l.", "l..w...l", "....w...", ".L...L..", "..l...l.", "W..l...*",
  };

  switch (quarter[MIDDLE - ABS (cell / WG_CROSSWORD_SIZE - MIDDLE)]
                 [MIDDLE - ABS (cell % WG_CROSSWORD_SIZE - MIDDLE)])
    {
    case 'l':
      return WG_PREMIUM_DOUBLE_LETTER;
    case 'L':
      return WG_PREMIUM_TRIPLE_LETTER;
    case 'w':
      return WG_PREMIUM_DOUBLE_WORD;
    case 'W':
      return WG_PREMIUM_TRIPLE_WORD;
    case '*':
      return WG_PREMIUM_STAR;
    default:
      return WG_PREMIUM_NONE;
    }
}

int
wg_crossword_get_letter_factor (int cell)
{
  WgPremium premium = wg_crossword_get_premium (cell);

  return premium == WG_PREMIUM_TRIPLE_LETTER ? 3 : premium == WG_PREMIUM_DOUBLE_LETTER ? 2 : 1;
}

int
wg_crossword_get_word_factor (int cell)
{
  WgPremium premium = wg_crossword_get_premium (cell);

  if (premium == WG_PREMIUM_TRIPLE_WORD)
    return 3;
  return premium == WG_PREMIUM_DOUBLE_WORD || premium == WG_PREMIUM_STAR ? 2 : 1;
}

int
wg_crossword_step (int cell, gboolean down, int steps)
{
  int along = (down ? cell / WG_CROSSWORD_SIZE : cell % WG_CROSSWORD_SIZE) + steps;

  if (cell == WG_NO_CELL || along < 0 || along >= WG_CROSSWORD_SIZE)
    return WG_NO_CELL;
  return cell + steps * (down ? WG_CROSSWORD_SIZE : 1);
}

char *
wg_crossword_word_spell (const WgCrosswordWord *self, const WgTileSet *set)
{
  return wg_alphabet_join (set->alphabet, self->letters, self->length);
}

const char *
wg_crossword_word_get_arrow (const WgCrosswordWord *self)
{
  return self->is_down ? "↓" : "→";
}

char *
wg_crossword_word_format_place (const WgCrosswordWord *self)
{
  return g_strdup_printf ("%s %s", wg_square_name (self->first_cell, WG_CROSSWORD_SIZE).text,
                          wg_crossword_word_get_arrow (self));
}

void
wg_placement_add (WgPlacement *self, int cell, WgPiece piece)
{
  if (self->count == (int) G_N_ELEMENTS (self->tiles))
    return;
  self->tiles[self->count].cell = cell;
  self->tiles[self->count++].piece = piece;
}

WgTiles
wg_placement_get_tiles (const WgPlacement *self)
{
  WgTiles tiles = { 0 };

  for (int i = 0; i < self->count; i++)
    tiles.counts[wg_piece_get_kind (self->tiles[i].piece)]++;
  return tiles;
}

WgTiles
wg_crossword_board_get_tiles (const WgCrosswordBoard *self)
{
  WgTiles tiles = { 0 };

  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    if (self->squares[cell].is_present)
      tiles.counts[wg_piece_get_kind (self->squares[cell])]++;
  return tiles;
}

void
wg_crossword_board_place (WgCrosswordBoard *self, const WgPlacement *placement)
{
  for (int i = 0; i < placement->count; i++)
    self->squares[placement->tiles[i].cell] = placement->tiles[i].piece;
}

void
wg_crossword_board_lift (WgCrosswordBoard *self, const WgPlacement *placement)
{
  for (int i = 0; i < placement->count; i++)
    self->squares[placement->tiles[i].cell] = (WgPiece){ 0 };
}

static gboolean
is_taken (const WgCrosswordBoard *board, int cell)
{
  return cell != WG_NO_CELL && board->squares[cell].is_present;
}

static gboolean
has_neighbour (const WgCrosswordBoard *board, int cell)
{
  return is_taken (board, wg_crossword_step (cell, FALSE, -1))
         || is_taken (board, wg_crossword_step (cell, FALSE, 1))
         || is_taken (board, wg_crossword_step (cell, TRUE, -1))
         || is_taken (board, wg_crossword_step (cell, TRUE, 1));
}

static gboolean
check_line (const WgCrosswordBoard *after,
            const WgPlacement *placement,
            gboolean *is_down,
            GError **error)
{
  int first = placement->tiles[0].cell, last = first;
  gboolean in_row = TRUE, in_column = TRUE;

  for (int i = 1; i < placement->count; i++)
    {
      int cell = placement->tiles[i].cell;

      in_row &= cell / WG_CROSSWORD_SIZE == first / WG_CROSSWORD_SIZE;
      in_column &= cell % WG_CROSSWORD_SIZE == first % WG_CROSSWORD_SIZE;
      first = MIN (first, cell);
      last = MAX (last, cell);
    }
  if (!in_row && !in_column)
    return wg_refuse (error, WG_REFUSAL_NOT_IN_LINE,
                      _ ("The tiles must lie in one row or one column."));

  *is_down = !in_row;
  for (int cell = first; cell != last; cell = wg_crossword_step (cell, *is_down, 1))
    if (!is_taken (after, cell))
      return wg_refuse (error, WG_REFUSAL_GAP, _ ("There is a gap in the word, at %s."),
                        wg_square_name (cell, WG_CROSSWORD_SIZE).text);
  return TRUE;
}

static gboolean
check_joined (const WgCrosswordBoard *before, const WgPlacement *placement, GError **error)
{
  WgTiles played = wg_crossword_board_get_tiles (before);
  gboolean is_first = wg_tiles_count (&played) == 0;

  for (int i = 0; i < placement->count; i++)
    if (is_first ? placement->tiles[i].cell == WG_CROSSWORD_STAR
                 : has_neighbour (before, placement->tiles[i].cell))
      return TRUE;

  if (is_first)
    return wg_refuse (error, WG_REFUSAL_MISSES_STAR,
                      _ ("The first word must cover the star, on H8."));
  return wg_refuse (error, WG_REFUSAL_NOT_TOUCHING,
                    _ ("The word must touch a tile that is already played."));
}

/* Adds the word through @cell, if there is more than that one tile. */
static void
score_word (const WgCrosswordBoard *before,
            const WgCrosswordBoard *after,
            const WgTileSet *set,
            int cell,
            gboolean down,
            WgCrosswordOutcome *outcome)
{
  WgCrosswordWord word = { .is_down = down };
  int sum = 0, factor = 1;

  while (is_taken (after, wg_crossword_step (cell, down, -1)))
    cell = wg_crossword_step (cell, down, -1);

  for (word.first_cell = cell; is_taken (after, cell); cell = wg_crossword_step (cell, down, 1))
    {
      gboolean is_new = !is_taken (before, cell);

      word.letters[word.length++] = after->squares[cell].letter;
      sum += set->points[wg_piece_get_kind (after->squares[cell])]
             * (is_new ? wg_crossword_get_letter_factor (cell) : 1);
      factor *= is_new ? wg_crossword_get_word_factor (cell) : 1;
    }

  if (word.length > 1)
    {
      outcome->words[outcome->n_words++] = word;
      outcome->points += sum * factor;
    }
}

gboolean
wg_crossword_board_try (const WgCrosswordBoard *self,
                        const WgTileSet *set,
                        const WgPlacement *placement,
                        WgCrosswordOutcome *outcome,
                        GError **error)
{
  WgCrosswordBoard after = *self;
  gboolean is_down = FALSE;

  outcome->n_words = outcome->points = 0;
  g_return_val_if_fail (placement->count > 0 && placement->count <= WG_CROSSWORD_RACK_SIZE, FALSE);

  for (int i = 0; i < placement->count; i++)
    {
      int cell = placement->tiles[i].cell;

      if (is_taken (&after, cell))
        return wg_refuse (error, WG_REFUSAL_OCCUPIED, _ ("There is already a tile on %s."),
                          wg_square_name (cell, WG_CROSSWORD_SIZE).text);
      after.squares[cell] = placement->tiles[i].piece;
    }
  if (!check_line (&after, placement, &is_down, error) || !check_joined (self, placement, error))
    return FALSE;

  score_word (self, &after, set, placement->tiles[0].cell, is_down, outcome);
  for (int i = 0; i < placement->count; i++)
    score_word (self, &after, set, placement->tiles[i].cell, !is_down, outcome);
  if (outcome->n_words == 0)
    return wg_refuse (error, WG_REFUSAL_TOO_SHORT, _ ("A word needs at least two letters."));

  if (placement->count == WG_CROSSWORD_RACK_SIZE)
    outcome->points += WG_CROSSWORD_ALL_TILES_BONUS;
  return TRUE;
}
