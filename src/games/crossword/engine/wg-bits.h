/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Compiles a function a second time for processors with AVX2 and bit counting, and picks one when
 * the program starts. The sanitized build has only the portable one, so that both are tested. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__SANITIZE_ADDRESS__)  \
    && !defined(__SANITIZE_THREAD__) && !defined(WG_PORTABLE)
#define WG_HOT __attribute__ ((target_clones ("arch=x86-64-v3", "default")))
#else
#define WG_HOT
#endif

/* For the parts of a WG_HOT function, so that they are compiled with it. */
#define WG_INLINE static inline __attribute__ ((always_inline))

/* Loops of this many 16-bit numbers become vector instructions. */
#define WG_LANES 16

WG_INLINE int
wg_bits_count (guint64 bits)
{
  return __builtin_popcountll (bits);
}

/* @bits is not 0. */
WG_INLINE int
wg_bits_first (guint64 bits)
{
  return __builtin_ctzll (bits);
}

WG_INLINE int
wg_bits_last (guint64 bits)
{
  return 63 - __builtin_clzll (bits);
}

/* A bit for each of WG_LANES @numbers that is above @limit. */
WG_INLINE guint
wg_lanes_above (const gint16 *numbers, int limit)
{
#if defined(__SSE2__) && !defined(WG_PORTABLE)
  __m128i limits = _mm_set1_epi16 (limit);
  __m128i low = _mm_cmpgt_epi16 (_mm_loadu_si128 ((const __m128i *) numbers), limits);
  __m128i high = _mm_cmpgt_epi16 (_mm_loadu_si128 ((const __m128i *) numbers + 1), limits);

  return _mm_movemask_epi8 (_mm_packs_epi16 (low, high));
#else
  guint bits = 0;

  for (int lane = 0; lane < WG_LANES; lane++)
    bits |= (guint) (numbers[lane] > limit) << lane;
  return bits;
#endif
}

/* SplitMix64: quick enough for rollouts, and seeded by a mere assignment. */
WG_INLINE guint64
wg_bits_scramble (guint64 *state)
{
  guint64 bits = *state += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

/* From 0 to @count - 1. */
WG_INLINE int
wg_bits_pick (guint64 *state, int count)
{
  return (int) ((wg_bits_scramble (state) >> 32) * count >> 32);
}
