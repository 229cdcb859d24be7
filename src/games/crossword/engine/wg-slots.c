/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-slots.h"

#include <string.h>

WG_INLINE void
set_letters (WgSlotLetters *self, int slot, guint32 letters)
{
  letters |= (guint32) (letters != 0) << WG_CROSSWORD_BLANK;
  self->halves[0][slot] = (guint16) letters;
  self->halves[1][slot] = letters >> WG_LANES;
}

WG_INLINE void
make_slots (WgSlotLine *self,
            const WgLexicon *lexicon,
            const WgLines *lines,
            int line,
            guint anchors)
{
  guint taken = lines->taken[line];
  WgAnagramKey run_keys[WG_LINE_ROOM] = { 0 };
  WgSlotTotals totals = { 0 };
  int slot = 0;

  self->admits = self->admits_first = (WgSlotLetters){ 0 };
  for (guint empty = ~taken & WG_WHOLE_LINE; empty != 0; empty &= empty - 1, slot++)
    {
      int place = wg_bits_first (empty);
      int cross_points = lines->cross_points[line][place];
      int word_factor = lexicon->word_factors[line][place];
      int factor_across = cross_points != WG_NO_CROSS_WORD ? word_factor : 0;
      guint32 letters = lines->fits[line][place] & lines->precedes[line][place];

      set_letters (&self->admits, slot, letters);
      set_letters (&self->admits_first, slot, letters & lines->continues[line][place]);
      self->is_anchor[slot] = (gint16) - (anchors >> place & 1);
      self->letter_factor[slot] = lexicon->letter_factors[line][place];
      self->word_factor[slot] = word_factor;
      self->cross_factor[slot] = factor_across * lexicon->letter_factors[line][place];
      self->cross_points[slot] = factor_across * cross_points;
      self->place[slot] = place;
    }

  memset (self->run_length, 0, sizeof self->run_length);
  memset (self->run_points, 0, sizeof self->run_points);
  for (guint left = taken; left != 0; left &= left - 1)
    {
      int place = wg_bits_first (left);

      slot = wg_bits_count (~taken & ((1U << place) - 1));
      self->run_length[slot]++;
      self->run_points[slot] += lines->points[line][place];
      run_keys[slot] += lexicon->anagrams.keys[lines->letters[line][place]];
    }
  for (slot = 0; slot < WG_LINE_ROOM; slot++)
    {
      totals.key += run_keys[slot];
      totals.run_points += self->run_points[slot];
      totals.cross_points += self->cross_points[slot];
      totals.cross_factor += self->cross_factor[slot];
      totals.letter_factor += self->letter_factor[slot];
      self->before[slot + 1] = totals;
    }
}

WG_HOT void
wg_layout_refresh (WgLayout *self, const WgLexicon *lexicon)
{
  for (guint32 left = self->lines.changed; left != 0; left &= left - 1)
    {
      int line = wg_bits_first (left);
      guint anchors = wg_lines_get_anchors (&self->lines, line);

      self->anchored = (self->anchored & ~(1U << line)) | (guint32) (anchors != 0) << line;
      if (anchors != 0)
        make_slots (&self->slots[line], lexicon, &self->lines, line, anchors);
    }
  /* Threads may share a layout that is up to date, so that is only read. */
  if (self->lines.changed != 0)
    self->lines.changed = 0;
}

WgLayout *
wg_layout_allocate (int count)
{
  return g_new (WgLayout, count);
}

void
wg_layout_init (WgLayout *self, const WgLexicon *lexicon, const WgCrosswordBoard *board)
{
  wg_lines_init (&self->lines, lexicon, board);
  memset (self->slots, 0, sizeof self->slots);
  self->anchored = 0;
}
