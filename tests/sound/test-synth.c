/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-synth.h"

#include <glib.h>
#include <math.h>

static float *
render (WgSound sound, int step)
{
  int length = wg_synth_get_length (sound);
  float *samples = g_new0 (float, length);

  wg_synth_add (sound, step, 0, samples, length);
  return samples;
}

static double
peak (const float *samples, int count)
{
  float highest = 0;

  for (int i = 0; i < count; i++)
    highest = MAX (highest, fabsf (samples[i]));
  return highest;
}

/* By the zero crossings of the second half, where only the lowest partial is left. */
static double
pitch (WgSound sound, int step)
{
  g_autofree float *samples = render (sound, step);
  int length = wg_synth_get_length (sound);
  int first = 0, last = 0, count = 0;

  for (int i = length / 2; i < length; i++)
    if (samples[i - 1] < 0 && samples[i] >= 0)
      {
        first = count++ == 0 ? i : first;
        last = i;
      }
  g_assert_cmpint (count, >, 1);
  return (count - 1.0) * WG_SAMPLE_RATE / (last - first);
}

static void
test_short_and_soft (void)
{
  for (WgSound sound = 0; sound < WG_N_SOUNDS; sound++)
    {
      g_autofree float *samples = render (sound, 0);
      int length = wg_synth_get_length (sound);

      g_assert_cmpint (length, <, 2 * WG_SAMPLE_RATE);
      g_assert_cmpfloat (peak (samples, length), >, 0.08);
      g_assert_cmpfloat (peak (samples, length), <, 0.4);
    }
}

/* A jump in the wave stands out in its eighth difference, which all but removes the notes:
 * one of a thousandth of full scale gives 0.035. */
static void
test_no_clicks (void)
{
  enum
  {
    MARGIN = 16
  };

  for (WgSound sound = 0; sound < WG_N_SOUNDS; sound++)
    {
      int count = wg_synth_get_length (sound) + 2 * MARGIN;
      g_autofree float *samples = g_new0 (float, count);

      wg_synth_add (sound, 0, -MARGIN, samples, count);
      for (int order = 0; order < 8; order++, count--)
        for (int i = 0; i + 1 < count; i++)
          samples[i] = samples[i + 1] - samples[i];
      g_assert_cmpfloat (peak (samples, count), <, 0.02);
    }
}

static void
test_ticks_rise (void)
{
  g_assert_cmpfloat_with_epsilon (pitch (WG_SOUND_TICK, 0), 392, 2);
  g_assert_cmpfloat_with_epsilon (pitch (WG_SOUND_TICK, 7), 784, 4);
  for (int step = 1; step <= WG_SOUND_MAX_STEP; step++)
    {
      g_assert_cmpfloat (pitch (WG_SOUND_TICK, step), >, 1.05 * pitch (WG_SOUND_TICK, step - 1));
      g_assert_cmpfloat (pitch (WG_SOUND_UNTICK, step), <, pitch (WG_SOUND_TICK, step - 1));
    }
}

static void
test_steps_are_clamped (void)
{
  g_assert_cmpfloat (pitch (WG_SOUND_TICK, G_MININT), ==, pitch (WG_SOUND_TICK, 0));
  g_assert_cmpfloat (pitch (WG_SOUND_TICK, G_MAXINT), ==, pitch (WG_SOUND_TICK, WG_SOUND_MAX_STEP));
}

static void
test_pieces_join (void)
{
  enum
  {
    PIECE = 333
  };

  for (WgSound sound = 0; sound < WG_N_SOUNDS; sound++)
    {
      g_autofree float *whole = render (sound, 3);
      int length = wg_synth_get_length (sound);

      for (int offset = -2 * PIECE + 1; offset < length + PIECE; offset += PIECE)
        {
          float piece[PIECE] = { 0 };

          wg_synth_add (sound, 3, offset, piece, PIECE);
          for (int i = 0, at = offset; i < PIECE; i++, at++)
            g_assert_cmpfloat_with_epsilon (piece[i], at >= 0 && at < length ? whole[at] : 0, 1e-5);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/synth/short-and-soft", test_short_and_soft);
  g_test_add_func ("/synth/no-clicks", test_no_clicks);
  g_test_add_func ("/synth/ticks-rise", test_ticks_rise);
  g_test_add_func ("/synth/steps-are-clamped", test_steps_are_clamped);
  g_test_add_func ("/synth/pieces-join", test_pieces_join);
  return g_test_run ();
}
