/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-synth.h"

#include <complex.h>
#include <glib.h>
#include <math.h>

#define MAX_PARTIALS 4
#define MAX_NOTES 9

/* Every sound is in G major, so any of them may overlap. Degree 0 is G4. */
#define TONIC_HZ 392.0
#define OCTAVE 7

/* A partial fades by this many factors of e within its share of the note. */
#define FADE 4.5
/* The part of a note over which what still rings is brought to zero. */
#define RELEASE_SHARE 0.3

typedef struct
{
  double ratio; /* to the note's frequency */
  double gain;
  double share; /* of the note's length; high partials die first */
} Partial;

typedef struct
{
  double attack_ms;
  Partial partials[MAX_PARTIALS];
} Timbre;

/* The modes of a struck bar, a clay pot, a glass bell and a latch; and a soft horn. */
static const Timbre wood = { 1, { { 1, 1, 1 }, { 2.76, 0.32, 0.3 }, { 5.4, 0.12, 0.12 } } };
static const Timbre clay = { 3, { { 1, 1, 1 }, { 2.02, 0.5, 0.6 }, { 3.1, 0.25, 0.35 } } };
static const Timbre bell = { 3, { { 1, 1, 1 }, { 2, 0.25, 0.6 }, { 4.07, 0.08, 0.25 } } };
static const Timbre latch = { 1, { { 1, 1, 1 }, { 1.59, 0.6, 0.7 }, { 2.65, 0.35, 0.4 } } };
static const Timbre horn = {
  12,
  { { 1, 1, 1.8 }, { 2, 0.45, 1.4 }, { 3, 0.22, 1 }, { 4, 0.08, 0.7 } }
};

typedef struct
{
  const Timbre *timbre; /* NULL for a rush of air that rises from the note */
  int start_ms;
  int length_ms;
  int degree;
  double gain;
} Note;

typedef struct
{
  Note notes[MAX_NOTES];
  gboolean follows_step;
} Score;

static const Score scores[WG_N_SOUNDS] = {
  [WG_SOUND_TICK] = { { { &wood, 0, 90, 0, 0.24 } }, TRUE },
  [WG_SOUND_UNTICK] = { { { &clay, 0, 70, -3, 0.11 } }, TRUE },
  [WG_SOUND_CHIME] = { {
      { &bell, 0, 450, 7, 0.15 },
      { &bell, 80, 600, 11, 0.14 },
  } },
  [WG_SOUND_BIG_CHIME] = { {
      { &bell, 0, 900, 0, 0.08 },
      { &bell, 0, 450, 7, 0.12 },
      { &bell, 75, 450, 9, 0.12 },
      { &bell, 150, 550, 11, 0.12 },
      { &bell, 225, 800, 14, 0.12 },
      { &bell, 340, 700, 16, 0.06 },
  } },
  [WG_SOUND_SWISH] = { { { NULL, 0, 170, 4, 0.09 } } },
  [WG_SOUND_LOCK] = { {
      { &latch, 0, 22, 14, 0.07 },
      { &latch, 42, 40, 11, 0.12 },
  } },
  [WG_SOUND_KNOCK] = { {
      { &clay, 0, 110, -7, 0.22 },
      { &clay, 115, 150, -9, 0.22 },
  } },
  [WG_SOUND_BUMP] = { { { &clay, 0, 80, -6, 0.15 } } },
  [WG_SOUND_FUSE] = { { { &clay, 0, 40, 16, 0.11 } } },
  [WG_SOUND_FANFARE] = { {
      { &horn, 0, 150, 0, 0.14 },
      { &horn, 130, 150, 2, 0.14 },
      { &horn, 260, 150, 4, 0.14 },
      { &horn, 390, 260, 7, 0.15 },
      { &horn, 640, 130, 4, 0.13 },
      { &horn, 770, 850, 7, 0.12 },
      { &horn, 770, 850, 2, 0.06 },
      { &horn, 770, 850, -3, 0.06 },
      { &bell, 770, 850, 14, 0.05 },
  } },
};

static double
frequency_of (int degree)
{
  static const int semitones[OCTAVE] = { 0, 2, 4, 5, 7, 9, 11 };
  int octave = (int) floor ((double) degree / OCTAVE);

  return TONIC_HZ * exp2 (octave + semitones[degree - octave * OCTAVE] / 12.0);
}

/* From 0 to 1 with no corner at either end: a corner is heard as a click. */
static double
ease (double x)
{
  return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

static void
add_tone (const Note *note, double hz, int offset, float *samples, int count)
{
  double length = WG_MS_TO_SAMPLES (note->length_ms);
  double attack = WG_MS_TO_SAMPLES (note->timbre->attack_ms);
  double complex phasors[MAX_PARTIALS], turns[MAX_PARTIALS];
  int n_partials = 0;

  /* A fading sine is one complex multiplication a sample. */
  for (; n_partials < MAX_PARTIALS && note->timbre->partials[n_partials].gain > 0; n_partials++)
    {
      const Partial *partial = &note->timbre->partials[n_partials];
      double complex rate =
          -FADE / (partial->share * length) + I * 2 * G_PI * hz * partial->ratio / WG_SAMPLE_RATE;

      phasors[n_partials] = partial->gain * cexp (rate * offset);
      turns[n_partials] = cexp (rate);
    }

  for (int i = 0; i < count; i++)
    {
      double age = offset + i;
      double envelope = ease (age / attack) * ease ((length - age) / (length * RELEASE_SHARE));
      double sum = 0;

      for (int p = 0; p < n_partials; p++)
        {
          sum += cimag (phasors[p]);
          phasors[p] *= turns[p];
        }
      samples[i] += (float) (note->gain * envelope * sum);
    }
}

/* The same number from -1 to 1 each time for @key, by MurmurHash3's finalizer. */
static double
scatter (guint32 key)
{
  key = (key ^ (key >> 16)) * 0x85EBCA6BU;
  key = (key ^ (key >> 13)) * 0xC2B2AE35U;
  return (key ^ (key >> 16)) * 2.0 / G_MAXUINT32 - 1;
}

/* Noise with little in it above one cycle for each unit of @x. */
static double
smooth_noise (double x, guint32 seed)
{
  guint32 key = (seed << 16) + (guint32) x;

  return scatter (key) + (scatter (key + 1) - scatter (key)) * ease (x - floor (x));
}

/* Bands of noise that swell and glide upwards. */
static void
add_air (const Note *note, double hz, int offset, float *samples, int count)
{
  static const double bands[] = { 1, 1.5, 2.1, 2.9 };
  double length = WG_MS_TO_SAMPLES (note->length_ms);

  for (int i = 0; i < count; i++)
    {
      double progress = (offset + i) / length;
      double cycles = hz * (offset + i) / WG_SAMPLE_RATE * (1 + 0.7 * progress);
      double envelope = ease (progress / 0.3) * ease ((1 - progress) / 0.7);
      double sum = 0;

      for (guint b = 0; b < G_N_ELEMENTS (bands); b++)
        sum += smooth_noise (cycles * bands[b] / 2, b) * sin (2 * G_PI * cycles * bands[b])
               / sqrt (bands[b]);
      samples[i] += (float) (note->gain * envelope * sum);
    }
}

int
wg_synth_get_length (WgSound sound)
{
  const Note *notes = scores[sound].notes;
  int end_ms = 0;

  for (int i = 0; i < MAX_NOTES; i++)
    end_ms = MAX (end_ms, notes[i].start_ms + notes[i].length_ms);
  return WG_MS_TO_SAMPLES (end_ms);
}

void
wg_synth_add (WgSound sound, int step, int offset, float *samples, int count)
{
  const Score *score = &scores[sound];
  int rise = score->follows_step ? CLAMP (step, 0, WG_SOUND_MAX_STEP) : 0;

  for (const Note *note = score->notes; note < score->notes + MAX_NOTES; note++)
    {
      int start = WG_MS_TO_SAMPLES (note->start_ms);
      int from = MAX (offset, start);
      int to = MIN (offset + count, start + WG_MS_TO_SAMPLES (note->length_ms));

      if (from < to)
        (note->timbre != NULL ? add_tone : add_air) (note, frequency_of (note->degree + rise),
                                                     from - start, samples + (from - offset),
                                                     to - from);
    }
}
