/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-mixer.h"

#include <stdlib.h>

#define BLOCK_TIME (10 * G_TIME_SPAN_MILLISECOND)
#define N_SAMPLES WG_SAMPLE_RATE

/* One second, as a device that keeps time would ask for it. */
static gint16 *
render (WgMixer *mixer, gint64 now)
{
  gint16 *samples = g_new (gint16, N_SAMPLES);

  for (int i = 0; i < N_SAMPLES; i += WG_MIXER_BLOCK, now += BLOCK_TIME)
    wg_mixer_render (mixer, samples + i, now);
  return samples;
}

static gint16 *
render_alone (WgSound sound, int delay_ms, double volume)
{
  g_autoptr (WgMixer) mixer = wg_mixer_new ();

  wg_mixer_set_volume (mixer, volume);
  wg_mixer_add (mixer, sound, 0, delay_ms, 0);
  return render (mixer, 0);
}

static int
peak (const gint16 *samples, int count)
{
  int highest = 0;

  for (int i = 0; i < count; i++)
    highest = MAX (highest, abs (samples[i]));
  return highest;
}

static void
assert_plays_only (WgMixer *mixer, gint64 now, WgSound sound)
{
  g_autofree gint16 *expected = render_alone (sound, 0, 1);
  g_autofree gint16 *heard = render (mixer, now);

  g_assert_cmpint (peak (heard, N_SAMPLES), >, 0);
  g_assert_cmpmem (heard, N_SAMPLES * sizeof *heard, expected, N_SAMPLES * sizeof *expected);
}

static void
test_overlap (void)
{
  g_autoptr (WgMixer) mixer = wg_mixer_new ();
  g_autofree gint16 *chime = render_alone (WG_SOUND_CHIME, 0, 1);
  g_autofree gint16 *tick = render_alone (WG_SOUND_TICK, 25, 1);
  g_autofree gint16 *both = NULL;

  wg_mixer_add (mixer, WG_SOUND_CHIME, 0, 0, 0);
  wg_mixer_add (mixer, WG_SOUND_TICK, 0, 25, 0);
  both = render (mixer, 0);
  for (int i = 0; i < N_SAMPLES; i++)
    g_assert_cmpint (abs (both[i] - chime[i] - tick[i]), <=, 1);
}

static void
test_delay_is_exact (void)
{
  int delay = WG_MS_TO_SAMPLES (537);
  g_autofree gint16 *at_once = render_alone (WG_SOUND_TICK, 0, 1);
  g_autofree gint16 *delayed = render_alone (WG_SOUND_TICK, 537, 1);

  g_assert_cmpint (peak (at_once, WG_MS_TO_SAMPLES (2)), >, 3000);
  g_assert_cmpint (peak (delayed, delay), ==, 0);
  for (int i = delay; i < N_SAMPLES; i++)
    g_assert_cmpint (abs (delayed[i] - at_once[i - delay]), <=, 1);
}

static void
test_crowd_does_not_clip (void)
{
  g_autoptr (WgMixer) mixer = wg_mixer_new ();
  g_autofree gint16 *one = render_alone (WG_SOUND_CHIME, 0, 1);
  g_autofree gint16 *crowd = NULL;

  for (int i = 0; i < 10 * WG_MIXER_MAX_VOICES; i++)
    wg_mixer_add (mixer, WG_SOUND_CHIME, 0, 0, 0);
  crowd = render (mixer, 0);
  g_assert_cmpint (peak (crowd, N_SAMPLES), >, 2 * peak (one, N_SAMPLES));
  g_assert_cmpint (peak (crowd, N_SAMPLES), <, G_MAXINT16);
  for (int i = 0; i < N_SAMPLES; i++)
    g_assert_cmpint (crowd[i] * one[i], >=, 0);
}

static void
test_volume (void)
{
  g_autofree gint16 *full = render_alone (WG_SOUND_TICK, 0, 1);
  g_autofree gint16 *half = render_alone (WG_SOUND_TICK, 0, 0.5);
  g_autofree gint16 *none = render_alone (WG_SOUND_TICK, 0, 0);

  g_assert_cmpint (abs (peak (half, N_SAMPLES) - peak (full, N_SAMPLES) / 4), <=, 1);
  g_assert_cmpint (peak (none, N_SAMPLES), ==, 0);
}

static void
test_silencing_fades_and_forgets (void)
{
  g_autoptr (WgMixer) mixer = wg_mixer_new ();
  gint16 block[WG_MIXER_BLOCK];

  wg_mixer_add (mixer, WG_SOUND_CHIME, 0, 0, 0);
  wg_mixer_add (mixer, WG_SOUND_LOCK, 0, 500, 0);
  wg_mixer_render (mixer, block, 0);
  wg_mixer_set_volume (mixer, 0);
  wg_mixer_render (mixer, block, BLOCK_TIME);
  g_assert_cmpint (peak (block, 60), >, 3000);
  g_assert_cmpint (peak (block + WG_MIXER_BLOCK - 5, 5), <, 100);

  wg_mixer_set_volume (mixer, 1);
  wg_mixer_add (mixer, WG_SOUND_TICK, 0, 0, 2 * BLOCK_TIME);
  assert_plays_only (mixer, 2 * BLOCK_TIME, WG_SOUND_TICK);
}

static void
test_slow_start_loses_nothing (void)
{
  g_autoptr (WgMixer) mixer = wg_mixer_new ();

  wg_mixer_add (mixer, WG_SOUND_CHIME, 0, 0, 0);
  assert_plays_only (mixer, WG_MIXER_MAX_LATENESS, WG_SOUND_CHIME);
}

static void
test_stall_drops_stale_sounds (void)
{
  g_autoptr (WgMixer) mixer = wg_mixer_new ();
  gint64 now = 0;

  for (int i = 0; i < 10 * WG_MIXER_MAX_VOICES; i++, now += BLOCK_TIME)
    wg_mixer_add (mixer, WG_SOUND_FANFARE, 0, 0, now);
  wg_mixer_add (mixer, WG_SOUND_TICK, 0, 0, now + WG_MIXER_MAX_LATENESS / 2);
  assert_plays_only (mixer, now + WG_MIXER_MAX_LATENESS, WG_SOUND_TICK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mixer/overlap", test_overlap);
  g_test_add_func ("/mixer/delay-is-exact", test_delay_is_exact);
  g_test_add_func ("/mixer/crowd-does-not-clip", test_crowd_does_not_clip);
  g_test_add_func ("/mixer/volume", test_volume);
  g_test_add_func ("/mixer/silencing-fades-and-forgets", test_silencing_fades_and_forgets);
  g_test_add_func ("/mixer/slow-start-loses-nothing", test_slow_start_loses_nothing);
  g_test_add_func ("/mixer/stall-drops-stale-sounds", test_stall_drops_stale_sounds);
  return g_test_run ();
}
