/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-lines.h"

#include <string.h>

WG_INLINE void
put (WgLines *self, const WgLexicon *lexicon, int line, int place, int piece)
{
  int crossing = wg_line_get_crossing (line, place), offset = wg_line_get_offset (line);
  int letter = piece & WG_PIECE_LETTER;

  self->letters[line][place] = self->letters[crossing][offset] = letter;
  self->points[line][place] = self->points[crossing][offset] =
      piece & WG_PIECE_BLANK ? 0 : lexicon->set.points[letter];
  self->fits[line][place] = self->fits[crossing][offset] = 1U << letter;
  self->taken[line] |= 1U << place;
  self->taken[crossing] |= 1U << offset;
  self->changed |= 1U << line | 1U << crossing;
}

/* Sets the cross set of the empty square at @place, for the line that crosses there. @node has
 * read the tiles on one side, worth @points, and any on the other lie a @step away. */
WG_INLINE void
set_cross_set (WgLines *self,
               const WgGaddag *gaddag,
               int line,
               int place,
               WgNode node,
               int points,
               int step)
{
  int crossing = wg_line_get_crossing (line, place), offset = wg_line_get_offset (line);
  int end = step > 0 ? wg_line_find_end (self->taken[line], place + 1)
                     : wg_line_find_start (self->taken[line], place) - 1;
  const WgNode *child = &gaddag->nodes[node.children];
  guint32 fits = 0;

  if (end == place + step)
    for (guint32 left = node.letters & WG_GADDAG_LETTERS; left != 0; left &= left - 1)
      fits |= left & -left & -(guint32) child++->is_word;
  else
    for (guint32 left = node.letters & WG_GADDAG_LETTERS; left != 0; left &= left - 1)
      {
        WgNode last = *child++;

        for (int beyond = place + step; beyond != end; beyond += step)
          last = wg_gaddag_follow (gaddag, last, self->letters[line][beyond]);
        fits |= left & -left & -(guint32) last.is_word;
      }
  for (int beyond = place + step; beyond != end; beyond += step)
    points += self->points[line][beyond];

  self->fits[crossing][offset] = fits;
  self->cross_points[crossing][offset] = (gint16) points;
  self->changed |= 1U << crossing;
}

/* Updates the squares at both ends of the tiles around @place. */
WG_INLINE void
update_ends (WgLines *self, const WgGaddag *gaddag, int line, int place)
{
  int start = wg_line_find_start (self->taken[line], place);
  int end = wg_line_find_end (self->taken[line], place);
  WgNode node = gaddag->root;
  int points = 0;

  for (int i = end - 1; i >= start; i--)
    {
      node = wg_gaddag_follow (gaddag, node, self->letters[line][i]);
      points += self->points[line][i];
    }
  if (start > 0)
    {
      self->precedes[line][start - 1] = node.letters & WG_GADDAG_LETTERS;
      set_cross_set (self, gaddag, line, start - 1, node, points, -1);
    }
  if (end < WG_CROSSWORD_SIZE)
    {
      node = wg_gaddag_follow (gaddag, node, WG_GADDAG_TURN);
      self->continues[line][end] = node.letters;
      set_cross_set (self, gaddag, line, end, node, points, 1);
    }
}

void
wg_lines_init (WgLines *self, const WgLexicon *lexicon, const WgCrosswordBoard *board)
{
  memset (self, 0, sizeof *self);
  memset (self->letters, WG_NO_PIECE, sizeof self->letters);
  for (int line = 0; line < WG_LINES; line++)
    for (int place = 0; place < WG_LINE_ROOM; place++)
      {
        self->fits[line][place] = self->precedes[line][place] = self->continues[line][place] =
            lexicon->letters;
        self->cross_points[line][place] = WG_NO_CROSS_WORD;
      }

  for (int cell = 0; board != NULL && cell < WG_CROSSWORD_CELLS; cell++)
    if (board->squares[cell].is_present)
      put (self, lexicon, cell / WG_CROSSWORD_SIZE, cell % WG_CROSSWORD_SIZE,
           board->squares[cell].letter | (board->squares[cell].is_blank ? WG_PIECE_BLANK : 0));
  self->is_empty = self->changed == 0;
  self->changed = (1U << WG_LINES) - 1;

  for (int line = 0; line < WG_LINES; line++)
    for (guint starts = self->taken[line] & ~(self->taken[line] << 1); starts != 0;
         starts &= starts - 1)
      update_ends (self, &lexicon->gaddag, line, wg_bits_first (starts));
}

WG_HOT void
wg_lines_place (WgLines *self, const WgLexicon *lexicon, const WgPlay *play)
{
  guint squares = wg_lines_get_squares (self, play);
  const guint8 *piece = play->pieces;

  for (guint left = squares; left != 0; left &= left - 1)
    put (self, lexicon, play->line, wg_bits_first (left), *piece++);
  update_ends (self, &lexicon->gaddag, play->line, play->first);
  for (guint left = squares; left != 0; left &= left - 1)
    update_ends (self, &lexicon->gaddag, wg_line_get_crossing (play->line, wg_bits_first (left)),
                 wg_line_get_offset (play->line));

  if (self->is_empty)
    self->changed |= 1U << WG_CROSSWORD_SIZE / 2;
  self->is_empty = FALSE;
}

WgCrosswordMove
wg_lines_get_move (const WgLines *self, const WgSortedRack *rack, const WgPlay *play)
{
  WgCrosswordMove move = { .kind = play->kind };
  int offset = wg_line_get_offset (play->line);
  const guint8 *piece = play->pieces;

  for (guint part = play->part; part != 0; part &= part - 1)
    move.tiles.counts[rack->kinds[wg_bits_first (part)]]++;
  if (play->kind != WG_CROSSWORD_MOVE_PLAY)
    return move;

  for (guint left = wg_lines_get_squares (self, play); left != 0; left &= left - 1, piece++)
    wg_placement_add (&move.placement,
                      play->line < WG_CROSSWORD_SIZE
                          ? offset * WG_CROSSWORD_SIZE + wg_bits_first (left)
                          : wg_bits_first (left) * WG_CROSSWORD_SIZE + offset,
                      (WgPiece){ TRUE, *piece & WG_PIECE_LETTER, (*piece & WG_PIECE_BLANK) != 0 });
  return move;
}

WgPlay
wg_play_from_move (const WgSortedRack *rack, const WgCrosswordMove *move, int points)
{
  const WgPlacement *placement = &move->placement;
  WgPlay play = { .kind = move->kind, .points = (gint16) points, .first = WG_CROSSWORD_SIZE };
  gboolean is_down =
      placement->count > 1
      && (placement->tiles[0].cell - placement->tiles[1].cell) % WG_CROSSWORD_SIZE == 0;
  WgTiles wanted = move->tiles;

  for (int tile = 0; tile < rack->size; tile++)
    if (wanted.counts[rack->kinds[tile]] > 0)
      {
        wanted.counts[rack->kinds[tile]]--;
        play.part |= 1U << tile;
      }
  for (int i = 0; i < placement->count; i++)
    {
      int row = placement->tiles[i].cell / WG_CROSSWORD_SIZE,
          column = placement->tiles[i].cell % WG_CROSSWORD_SIZE;
      WgPiece piece = placement->tiles[i].piece;
      int n_before = 0;

      for (int other = 0; other < placement->count; other++)
        n_before += placement->tiles[other].cell < placement->tiles[i].cell;
      play.pieces[n_before] = piece.letter | (piece.is_blank ? WG_PIECE_BLANK : 0);
      play.line = is_down ? WG_CROSSWORD_SIZE + column : row;
      play.first = MIN (play.first, is_down ? row : column);
    }
  return play;
}
