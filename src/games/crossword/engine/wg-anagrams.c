/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-anagrams.h"

#include <string.h>

/* At least 11 bits for each key. */
#define KEYS_IN_BLOCK 6

/* How far to shift a key so that it picks one of at least @count places. */
static int
get_shift (gsize count)
{
  return 64 - (int) g_bit_storage (MAX (count, 1));
}

static gsize
count_places (int shift)
{
  return (gsize) 1 << (64 - shift);
}

static WgKeyFilter
make_filter (gsize n_keys)
{
  int shift = get_shift (n_keys / KEYS_IN_BLOCK);

  return (WgKeyFilter){ g_new0 (guint64, count_places (shift)), shift };
}

static void
add_key (WgKeyFilter *filter, WgAnagramKey key)
{
  filter->blocks[key >> filter->shift] |= wg_key_filter_get_bits (key);
}

static WgAnagramKey
get_key (const WgAnagrams *self, const WgSpelling *word)
{
  WgAnagramKey key = 0;

  for (int i = 0; i < word->length; i++)
    key += self->keys[word->letters[i]];
  return key;
}

static void
make_shelves (WgAnagrams *self, const GArray *spellings)
{
  gsize counts[G_N_ELEMENTS (self->shelves)] = { 0 };

  for (guint i = 0; i < spellings->len; i++)
    counts[g_array_index (spellings, WgSpelling, i).length]++;
  for (gsize length = 0; length < G_N_ELEMENTS (self->shelves); length++)
    {
      WgAnagramShelf *shelf = &self->shelves[length];

      shelf->filters[0] = make_filter (counts[length] * 2);
      shelf->filters[1] = make_filter (counts[length] * length * 2 / 3);
      shelf->words = g_new (WgAnagram, counts[length] + 1);
      shelf->bucket_shift = get_shift (counts[length]);
      shelf->bucket_starts = g_new0 (guint32, count_places (shelf->bucket_shift) + 1);
    }
}

void
wg_anagrams_init (WgAnagrams *self, const GArray *spellings)
{
  guint64 state = 0;

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    self->keys[kind] = kind != WG_CROSSWORD_BLANK ? wg_bits_scramble (&state) : 0;
  make_shelves (self, spellings);

  /* A counting sort: each start is first its bucket's size, then its end, and at last its start. */
  for (guint i = 0; i < spellings->len; i++)
    {
      const WgSpelling *word = &g_array_index (spellings, WgSpelling, i);
      WgAnagramShelf *shelf = &self->shelves[word->length];
      WgAnagramKey key = get_key (self, word);

      shelf->bucket_starts[key >> shelf->bucket_shift]++;
      add_key (&shelf->filters[0], key);
      for (int left_out = 0; left_out < word->length; left_out++)
        add_key (&shelf->filters[1], key - self->keys[word->letters[left_out]]);
    }
  for (gsize length = 0; length < G_N_ELEMENTS (self->shelves); length++)
    for (gsize i = 0; i < count_places (self->shelves[length].bucket_shift); i++)
      self->shelves[length].bucket_starts[i + 1] += self->shelves[length].bucket_starts[i];
  for (guint i = 0; i < spellings->len; i++)
    {
      const WgSpelling *word = &g_array_index (spellings, WgSpelling, i);
      WgAnagramShelf *shelf = &self->shelves[word->length];
      WgAnagramKey key = get_key (self, word);
      WgAnagram *anagram = &shelf->words[--shelf->bucket_starts[key >> shelf->bucket_shift]];

      memcpy (anagram->letters, word->letters, sizeof anagram->letters);
      anagram->tag = (guint8) key;
    }
}

void
wg_anagrams_clear (WgAnagrams *self)
{
  for (gsize length = 0; length < G_N_ELEMENTS (self->shelves); length++)
    {
      g_free (self->shelves[length].filters[0].blocks);
      g_free (self->shelves[length].filters[1].blocks);
      g_free (self->shelves[length].words);
      g_free (self->shelves[length].bucket_starts);
    }
}
