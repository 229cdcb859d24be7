/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-threats.h"

#include "wg-generator.h"

#include <string.h>

typedef struct
{
  guint whole;
  WgPlay plays[WG_MAX_THREATS + 1]; /* the best first */
  int count;
} Finder;

static void
consider (const WgPlay *play, gpointer user_data)
{
  Finder *finder = user_data;
  int place = finder->count;

  if (play->part != finder->whole)
    return;
  /* One for each spot, since the same moves spoil them all. */
  for (int i = 0; i < finder->count; i++)
    if (finder->plays[i].line == play->line && finder->plays[i].first == play->first)
      place = i;
  if (place < finder->count && finder->plays[place].points >= play->points)
    return;

  finder->count = MIN (MAX (finder->count, place + 1), WG_MAX_THREATS);
  for (; place > 0 && finder->plays[place - 1].points < play->points; place--)
    finder->plays[place] = finder->plays[place - 1];
  finder->plays[place] = *play;
}

/* Marks @squares of @line, and the squares at both ends of the word that they make. */
static void
mark_word (guint16 *spoilers, const WgLines *lines, int line, guint squares)
{
  guint taken = lines->taken[line] | squares;
  int start = wg_line_find_start (taken, wg_bits_first (squares));

  squares |= 1U << start >> 1 | 1U << wg_line_find_end (taken, start);
  for (squares &= WG_WHOLE_LINE; squares != 0; squares &= squares - 1)
    {
      spoilers[line] |= 1U << wg_bits_first (squares);
      spoilers[wg_line_get_crossing (line, wg_bits_first (squares))] |=
          1U << wg_line_get_offset (line);
    }
}

void
wg_threats_init (WgThreats *self,
                 const WgLexicon *lexicon,
                 const WgLines *lines,
                 const WgSortedRack *rival)
{
  Finder finder = { .whole = wg_sorted_rack_get_whole (rival) };
  WgWorth worth;

  wg_worth_init_plain (&worth, rival);
  /* On an empty board any play spoils them all, by covering the star. */
  wg_generate_plays (lexicon, lines, &worth, consider, &finder);

  self->count = finder.count;
  for (int i = 0; i < finder.count; i++)
    {
      const WgPlay *play = &finder.plays[i];
      guint squares = wg_lines_get_squares (lines, play);

      self->list[i].points = play->points;
      memset (self->list[i].spoilers, 0, sizeof self->list[i].spoilers);
      mark_word (self->list[i].spoilers, lines, play->line, squares);
      for (; squares != 0; squares &= squares - 1)
        mark_word (self->list[i].spoilers, lines,
                   wg_line_get_crossing (play->line, wg_bits_first (squares)),
                   1U << wg_line_get_offset (play->line));
    }
}

int
wg_threats_get_standing (const WgThreats *self, const WgLines *lines, const WgPlay *play)
{
  guint squares = wg_lines_get_squares (lines, play);

  for (int i = 0; i < self->count; i++)
    if ((self->list[i].spoilers[play->line] & squares) == 0)
      return self->list[i].points;
  return -1;
}
