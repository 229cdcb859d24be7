/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-bounds.h"

/* Every loop over lanes here has 16-bit numbers and no branch, so that it is one vector wide. */

WG_INLINE void
fit_rack (WgLineBounds *restrict self,
          const WgSlotLine *restrict slots,
          const WgLexicon *lexicon,
          const WgSortedRack *rack)
{
  gint16 part[WG_LANES] = { 0 }, dearest[WG_LANES] = { 0 };

  for (int tile = 0; tile < rack->size; tile++)
    {
      const guint16 *admits = slots->admits.halves[rack->kinds[tile] / WG_LANES];
      guint16 letter = 1U << rack->kinds[tile] % WG_LANES;
      gint16 points = lexicon->set.points[rack->kinds[tile]], bit = (gint16) (1 << tile);

#pragma GCC unroll 1
      for (int lane = 0; lane < WG_LANES; lane++)
        {
          gint16 fits = (admits[lane] & letter) != 0 ? -1 : 0;

          part[lane] |= fits & bit;
          dearest[lane] = MAX (dearest[lane], (gint16) (fits & points));
        }
    }
  for (int lane = 0; lane < WG_LANES; lane++)
    {
      self->part[lane] = part[lane];
      self->dearest[lane] = dearest[lane];
    }
  for (int lane = WG_LANES; lane < WG_SLOT_ROOM; lane++)
    self->part[lane] = self->dearest[lane] = 0;
}

/* Each lane is a first slot, and each step adds a tile. A tile counts once for each word factor,
 * which the choices' ceiling covers; what it counts beyond that is bounded by the dearest that
 * fits. */
WG_INLINE gint16
bound_line (WgLineBounds *restrict self,
            const WgSlotLine *restrict slots,
            int rack_size,
            guint32 kinds,
            const WgChoiceGroup *restrict by_size)
{
  gint16 is_open[WG_LANES], touches[WG_LANES], through[WG_LANES];
  gint16 along[WG_LANES], across[WG_LANES], factor[WG_LANES], highest[WG_LANES], best = WG_NO_BOUND;
  guint16 low_kinds = (guint16) kinds, high_kinds = kinds >> WG_LANES;

#pragma GCC unroll 1
  for (int lane = 0; lane < WG_LANES; lane++)
    {
      guint16 first = (slots->admits_first.halves[0][lane] & low_kinds)
                      | (slots->admits_first.halves[1][lane] & high_kinds);

      is_open[lane] = first != 0 ? -1 : 0;
      touches[lane] = across[lane] = 0;
      through[lane] = slots->run_length[lane];
      along[lane] = slots->run_points[lane];
      factor[lane] = 1;
      highest[lane] = WG_NO_BOUND;
    }

  for (gsize tile = 0; tile < (gsize) rack_size; tile++)
    {
      WgCeiling words = by_size[tile + 1].of_words, all = by_size[tile + 1].of_all;

#pragma GCC unroll 1
      for (gsize lane = 0; lane < WG_LANES; lane++)
        {
          gsize slot = lane + tile;
          gint16 dearest = self->dearest[slot], plain, doubled, points, tiles, bound;

          is_open[lane] &= self->part[slot] != 0 ? -1 : 0;
          touches[lane] |= slots->is_anchor[slot];
          through[lane] += slots->run_length[slot + 1];
          along[lane] += (slots->letter_factor[slot] - 1) * dearest + slots->run_points[slot + 1];
          across[lane] += slots->cross_factor[slot] * dearest + slots->cross_points[slot];
          factor[lane] *= slots->word_factor[slot];

          plain = through[lane] == 0 ? words.plain : all.plain;
          doubled = through[lane] == 0 ? words.doubled : all.doubled;
          points = through[lane] == 0 ? words.points : all.points;
          doubled += (factor[lane] - 2) * points;
          tiles = factor[lane] == 1 ? plain : doubled;
          self->word_factor[tile][lane] = factor[lane];
          self->beyond_tiles[tile][lane] = factor[lane] * along[lane] + across[lane];
          bound = self->beyond_tiles[tile][lane] + tiles;
          bound = (gint16) (is_open[lane] & touches[lane]) != 0 ? bound : WG_NO_BOUND;
          self->of_spot[tile][lane] = bound;
          highest[lane] = MAX (highest[lane], bound);
        }
    }

  for (int tile = rack_size; tile < WG_CROSSWORD_RACK_SIZE; tile++)
    for (int lane = 0; lane < WG_LANES; lane++)
      self->of_spot[tile][lane] = WG_NO_BOUND;
#pragma GCC unroll 1
  for (int lane = 0; lane < WG_LANES; lane++)
    best = MAX (best, highest[lane]);
  return best;
}

WG_HOT int
wg_bounds_init (WgBounds *self,
                const WgLexicon *lexicon,
                const WgLayout *layout,
                const WgSortedRack *rack,
                const WgChoices *choices)
{
  int highest = WG_NO_BOUND;
  guint32 kinds = 0;

  for (int tile = 0; tile < rack->size; tile++)
    kinds |= 1U << rack->kinds[tile];
  for (gsize line = 0; line < G_N_ELEMENTS (self->highest); line++)
    self->highest[line] = WG_NO_BOUND;
  for (guint32 left = layout->anchored; left != 0; left &= left - 1)
    fit_rack (&self->lines[wg_bits_first (left)], &layout->slots[wg_bits_first (left)], lexicon,
              rack);
  for (guint32 left = layout->anchored; left != 0; left &= left - 1)
    {
      int line = wg_bits_first (left);

      self->highest[line] = bound_line (&self->lines[line], &layout->slots[line], rack->size, kinds,
                                        choices->by_size);
      highest = MAX (highest, self->highest[line]);
    }
  return highest;
}
