/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-amateur.h"

#include "wg-generator.h"

/* A list this short is a class's or a family's own words, and everyone at the table knows them. */
#define MAX_OWN_WORDS 10000
/* After this many turns without a word, any word will do to keep the game going. */
#define PATIENCE 8

/* Whether the word made by @pieces on @squares of @line is in @tier and short enough.
 * The built-in list @common says how well known a word is, whichever list is played. */
static gboolean
knows_word (const WgWordList *common,
            const WgLines *lines,
            int line,
            guint squares,
            const guint8 *pieces,
            WgTier tier,
            int max_length)
{
  guint taken = lines->taken[line] | squares;
  int start = wg_line_find_start (taken, wg_bits_first (squares));
  int length = wg_line_find_end (taken, start) - start;
  WgLetter letters[WG_CROSSWORD_SIZE] = { 0 };
  const WgEdge *edge;

  for (int i = 0; i < length; i++)
    letters[i] =
        squares >> (start + i) & 1 ? *pieces++ & WG_PIECE_LETTER : lines->letters[line][start + i];
  edge = wg_word_graph_find (common->graph, letters, length);
  return length == 1 || (length <= max_length && edge != NULL && edge->tier <= tier);
}

static gboolean
knows_play (const WgAmateur *self,
            const WgWordList *common,
            const WgLines *lines,
            const WgPlay *play)
{
  guint squares = wg_lines_get_squares (lines, play);
  const guint8 *piece = play->pieces;

  if (!knows_word (common, lines, play->line, squares, piece, self->tier, self->max_length))
    return FALSE;
  for (; squares != 0; squares &= squares - 1)
    if (!knows_word (common, lines, wg_line_get_crossing (play->line, wg_bits_first (squares)),
                     1U << wg_line_get_offset (play->line), piece++, self->cross_tier,
                     WG_MAX_WORD_LENGTH))
      return FALSE;
  return TRUE;
}

WgPlay
wg_amateur_choose (const WgAmateur *self, const WgTurn *turn, guint64 luck)
{
  g_autoptr (WgWordList) common = wg_word_list_open (turn->lexicon->language, "easy", NULL);
  g_autoptr (GArray) plays = g_array_new (FALSE, FALSE, sizeof (WgPlay));
  gboolean knows_all =
      common == NULL || turn->lexicon->n_words <= MAX_OWN_WORDS || turn->idle_turns >= PATIENCE;
  WgWorth worth, plain;
  WgPlay best;
  int n_seen = 0;

  wg_turn_get_worth (turn, &worth);
  best = wg_turn_get_way_out (turn, &worth);
  wg_worth_init_plain (&plain, &turn->rack);
  wg_generate_plays (turn->lexicon, &turn->layout->lines, &plain, wg_collect_play, plays);

  while (plays->len > 0 && n_seen < self->glances)
    {
      int index = wg_bits_pick (&luck, (int) plays->len);
      WgPlay play = g_array_index (plays, WgPlay, index);

      g_array_remove_index_fast (plays, index);
      if (!knows_all && !knows_play (self, common, &turn->layout->lines, &play))
        continue;
      /* It has some feeling for good tiles, but never swaps a word away for them. */
      play.value += worth.after[play.part] / 2;
      if (n_seen++ == 0 || play.value > best.value)
        best = play;
    }
  return best;
}
