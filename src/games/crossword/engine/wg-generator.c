/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-generator.h"

#include <string.h>

typedef struct
{
  const WgLexicon *lexicon;
  const WgLines *lines;
  const WgWorth *worth;
  WgPlayFunc func;
  gpointer user_data;

  guint32 letters_left[WG_RACK_PARTS]; /* on the rack, by the part that has been used */
  guint8 tiles_of_kind[WG_CROSSWORD_KINDS];

  int line;
  int leftmost; /* further left is an earlier anchor, whose plays have been found */
  int first;    /* the place of the play's first tile */
  int resume;   /* where the word goes on after the turn */
  guint8 pieces[WG_LINE_ROOM];
} Walk;

/* What the word has come to so far. It fits in one register. */
typedef struct
{
  gint16 along; /* before the word premiums */
  gint16 across;
  gint16 factor;
  guint16 used;
} Tally;

WG_INLINE void
report (const Walk *walk, Tally tally)
{
  const WgLines *lines = walk->lines;
  int count = wg_bits_count (tally.used);
  WgPlay play = {
    .kind = WG_CROSSWORD_MOVE_PLAY, .part = tally.used, .line = walk->line, .first = walk->first
  };
  guint empty = ~(guint) lines->taken[walk->line] >> walk->first << walk->first;

  /* One tile that makes words both ways has been found across. */
  if (count == 1 && walk->line >= WG_CROSSWORD_SIZE
      && lines->cross_points[walk->line][walk->first] != WG_NO_CROSS_WORD)
    return;

  for (int i = 0; i < count; i++, empty &= empty - 1)
    play.pieces[i] = walk->pieces[wg_bits_first (empty)];
  play.points = tally.along * tally.factor + tally.across
                + (count == WG_CROSSWORD_RACK_SIZE ? WG_CROSSWORD_ALL_TILES_BONUS : 0);
  play.value = play.points * WG_POINT + walk->worth->after[tally.used];
  walk->func (&play, walk->user_data);
}

/* Takes the first tile of @kind that is left, and lays it on @place as @piece. */
WG_INLINE Tally
lay (Walk *walk, Tally tally, int place, int kind, int piece)
{
  guint tiles = walk->tiles_of_kind[kind] & ~tally.used;
  int points = walk->lexicon->set.points[kind] * walk->lexicon->letter_factors[walk->line][place];
  int factor = walk->lexicon->word_factors[walk->line][place];
  int cross_points = walk->lines->cross_points[walk->line][place];

  walk->pieces[place] = piece;
  return (Tally){ tally.along + points,
                  tally.across
                      + (cross_points != WG_NO_CROSS_WORD ? (cross_points + points) * factor : 0),
                  tally.factor * factor, tally.used | (tiles & -tiles) };
}

WG_INLINE guint32
get_blank_letters (const Walk *walk, Tally tally)
{
  return walk->tiles_of_kind[WG_CROSSWORD_BLANK] & ~tally.used ? WG_GADDAG_LETTERS : 0;
}

/* Whether the rack has anything for one of @letters. */
WG_INLINE gboolean
can_lay (const Walk *walk, Tally tally, guint32 letters)
{
  return (letters & (walk->letters_left[tally.used] | get_blank_letters (walk, tally))) != 0;
}

WG_HOT static void go_right (Walk *walk, int place, WgNode node, Tally tally);
WG_HOT static void go_left (Walk *walk, int place, WgNode node, Tally tally);

/* @node has read up to a new tile before @place. */
WG_INLINE void
arrive_right (Walk *walk, int place, WgNode node, Tally tally)
{
  const WgLines *lines = walk->lines;

  for (; lines->letters[walk->line][place] != WG_NO_PIECE; place++)
    {
      if (!(node.letters >> lines->letters[walk->line][place] & 1))
        return;
      node = wg_gaddag_get_child (&walk->lexicon->gaddag, node, lines->letters[walk->line][place]);
      tally.along += lines->points[walk->line][place];
    }
  if (node.is_word)
    report (walk, tally);
  if (place < WG_CROSSWORD_SIZE
      && can_lay (walk, tally, node.letters & lines->fits[walk->line][place]))
    go_right (walk, place, node, tally);
}

/* @node has read back to a new tile on @place. */
WG_INLINE void
arrive_left (Walk *walk, int place, WgNode node, Tally tally)
{
  walk->first = place;
  if (node.is_word)
    report (walk, tally);
  if (node.letters >> WG_GADDAG_TURN && walk->resume < WG_CROSSWORD_SIZE)
    {
      WgNode turned = wg_gaddag_get_child (&walk->lexicon->gaddag, node, WG_GADDAG_TURN);

      if (can_lay (walk, tally, turned.letters & walk->lines->fits[walk->line][walk->resume]))
        go_right (walk, walk->resume, turned, tally);
    }
  if (place > walk->leftmost && can_lay (walk, tally, node.letters))
    go_left (walk, place - 1, node, tally);
}

/* Tries each tile of the rack on the empty square at @place. */
WG_INLINE void
branch (Walk *walk, int place, WgNode node, Tally tally, gboolean goes_right)
{
  guint32 letters = node.letters & walk->lines->fits[walk->line][place]
                    & walk->lines->precedes[walk->line][place];
  /* The real tiles, then the same letters again for a blank. */
  guint64 pieces = (letters & walk->letters_left[tally.used])
                   | (guint64) (letters & get_blank_letters (walk, tally)) << WG_PIECE_BLANK;

  for (; pieces != 0; pieces &= pieces - 1)
    {
      int piece = wg_bits_first (pieces), letter = piece & WG_PIECE_LETTER;
      WgNode child = wg_gaddag_get_child (&walk->lexicon->gaddag, node, letter);
      Tally next = lay (walk, tally, place, piece == letter ? letter : WG_CROSSWORD_BLANK, piece);

      if (goes_right)
        arrive_right (walk, place + 1, child, next);
      else
        arrive_left (walk, place, child, next);
    }
}

WG_HOT static void
go_right (Walk *walk, int place, WgNode node, Tally tally)
{
  branch (walk, place, node, tally, TRUE);
}

WG_HOT static void
go_left (Walk *walk, int place, WgNode node, Tally tally)
{
  branch (walk, place, node, tally, FALSE);
}

/* Reads the tiles from before @end back to @start. */
WG_INLINE WgNode
read_back (const Walk *walk, int start, int end, Tally *tally)
{
  WgNode node = walk->lexicon->gaddag.root;

  while (end-- > start)
    {
      node = wg_gaddag_follow (&walk->lexicon->gaddag, node, walk->lines->letters[walk->line][end]);
      tally->along += walk->lines->points[walk->line][end];
    }
  return node;
}

/* Finds the plays whose first anchor is @anchor. The walk begins with tiles on the board where
 * it can, since they narrow it most. */
WG_INLINE void
search_anchor (Walk *walk, guint anchors, int anchor)
{
  const WgLines *lines = walk->lines;
  guint taken = lines->taken[walk->line];
  int start = wg_line_find_start (taken, anchor);
  Tally tally = { .factor = 1 };
  WgNode node;

  if (!can_lay (walk, tally,
                lines->fits[walk->line][anchor] & lines->precedes[walk->line][anchor]
                    & lines->continues[walk->line][anchor]))
    return;

  if (start < anchor)
    {
      node = read_back (walk, start, anchor, &tally);
      walk->first = anchor;
      go_right (walk, anchor, wg_gaddag_follow (&walk->lexicon->gaddag, node, WG_GADDAG_TURN),
                tally);
    }
  else
    {
      walk->resume = wg_line_find_end (taken, anchor + 1);
      walk->leftmost = wg_line_find_start (~anchors, anchor);
      node = read_back (walk, anchor + 1, walk->resume, &tally);
      go_left (walk, anchor, node, tally);
    }
}

WG_HOT void
wg_generate_plays (const WgLexicon *lexicon,
                   const WgLines *lines,
                   const WgWorth *worth,
                   WgPlayFunc func,
                   gpointer user_data)
{
  Walk walk = { lexicon, lines, worth, func, user_data };
  guint whole = wg_sorted_rack_get_whole (&worth->rack);

  for (int tile = 0; tile < worth->rack.size; tile++)
    {
      int kind = worth->rack.kinds[tile];

      walk.tiles_of_kind[kind] |= 1U << tile;
      for (guint kept = 0; kept < 1U << tile; kept++)
        walk.letters_left[whole - kept - (1U << tile)] =
            walk.letters_left[whole - kept] | (1U << kind & WG_GADDAG_LETTERS);
    }

  for (walk.line = 0; walk.line < WG_LINES; walk.line++)
    {
      guint anchors = wg_lines_get_anchors (lines, walk.line);

      for (guint left = anchors; left != 0; left &= left - 1)
        search_anchor (&walk, anchors, wg_bits_first (left));
    }
}

void
wg_collect_play (const WgPlay *play, gpointer array)
{
  g_array_append_vals (array, play, 1);
}

int
wg_compare_plays (gconstpointer first, gconstpointer second)
{
  const WgPlay *a = first, *b = second;

  if (a->value != b->value)
    return b->value - a->value;
  if (a->points != b->points)
    return b->points - a->points;
  return memcmp (&a->kind, &b->kind,
                 offsetof (WgPlay, pieces) + sizeof a->pieces - offsetof (WgPlay, kind));
}
