/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-palette.h"

#include <math.h>

static double
linear (float channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (WgColour colour)
{
  GdkRGBA rgba = wg_colour_to_rgba (colour, 1);

  return 0.2126 * linear (rgba.red) + 0.7152 * linear (rgba.green) + 0.0722 * linear (rgba.blue);
}

/* As WCAG defines it. */
static double
contrast (WgColour a, WgColour b)
{
  double first = luminance (a) + 0.05, second = luminance (b) + 0.05;

  return MAX (first, second) / MIN (first, second);
}

static void
assert_legible (const WgFinish *finishes, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_assert_cmpfloat (contrast (finishes[i].ink, finishes[i].face), >=, 4.5);
}

static void
test_letters_are_legible (void)
{
  g_assert_cmpfloat_with_epsilon (contrast (0x000000, 0xffffff), 21, 0.01);
  for (int style = 0; style < 4; style++)
    {
      const WgPalette *palette = wg_palette_get (style & 1, style & 2);
      const WgFinish others[] = {
        palette->free,
        palette->golden,
        palette->ivory,
        palette->pending,
        { palette->ivory.face, .ink = palette->blank_ink },
        { palette->pending.face, .ink = palette->blank_ink },
        { palette->board, .ink = palette->board_ink },
      };

      assert_legible (palette->squares, G_N_ELEMENTS (palette->squares));
      assert_legible (palette->claimable, WG_MAX_SEATS);
      assert_legible (palette->owned, WG_MAX_SEATS);
      assert_legible (palette->locked, WG_MAX_SEATS);
      assert_legible (others, G_N_ELEMENTS (others));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/letters-are-legible", test_letters_are_legible);
  return g_test_run ();
}
