/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-bits.h"
#include "wg-crossword-tiles.h"
#include "wg-pages.h"
#include "wg-spelling.h"

/* Finds words by their letters in any order. The key of some letters is the sum of theirs, so
 * joining tiles from the rack to those on the board is one addition. */
typedef guint64 WgAnagramKey;

/* A Bloom filter of keys. It may say yes wrongly, about once in a hundred times. */
typedef struct
{
  guint64 *blocks;
  int shift;
} WgKeyFilter;

typedef struct
{
  guint8 letters[WG_MAX_WORD_LENGTH];
  guint8 tag; /* the low bits of its key */
} WgAnagram;

/* The words of one length. Short ones are asked for most, and so stay in the processor's cache. */
typedef struct
{
  WgKeyFilter filters[2]; /* of the words, and of the words less any one letter */
  WgAnagram *words;       /* in the order of their buckets */
  guint32 *bucket_starts;
  int bucket_shift;
} WgAnagramShelf;

typedef struct
{
  WgAnagramKey keys[WG_CROSSWORD_KINDS]; /* 0 for the blank */
  WgAnagramShelf shelves[WG_MAX_WORD_LENGTH + 1];
  WgPages pages; /* hold all the shelves */
} WgAnagrams;

void wg_anagrams_init (WgAnagrams *self, const GArray *spellings);
void wg_anagrams_clear (WgAnagrams *self);

WG_INLINE guint64
wg_key_filter_get_bits (WgAnagramKey key)
{
  return 1ULL << (key >> 8 & 63) | 1ULL << (key >> 14 & 63) | 1ULL << (key >> 20 & 63);
}

WG_INLINE gboolean
wg_key_filter_may_hold (const WgKeyFilter *self, WgAnagramKey key)
{
  return (wg_key_filter_get_bits (key) & ~self->blocks[key >> self->shift]) == 0;
}

/* The words with @key lie from the result up to @end, among a few others. */
WG_INLINE const WgAnagram *
wg_anagram_shelf_get_bucket (const WgAnagramShelf *self, WgAnagramKey key, const WgAnagram **end)
{
  const guint32 *start = &self->bucket_starts[key >> self->bucket_shift];

  *end = self->words + start[1];
  return self->words + start[0];
}
