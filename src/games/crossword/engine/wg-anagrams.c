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

/* Takes @size bytes after the @used ones. Until there are pages, it only counts. */
static gpointer
take (const WgPages *pages, gsize *used, gsize size)
{
  gsize start = *used;

  *used += (size + sizeof (WgAnagram) - 1) / sizeof (WgAnagram) * sizeof (WgAnagram);
  return pages->data != NULL ? (char *) pages->data + start : NULL;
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

/* Returns the bytes that they take. */
static gsize
lay_out_shelves (WgAnagrams *self, const gsize *counts)
{
  gsize used = 0;

  for (gsize length = 0; length < G_N_ELEMENTS (self->shelves); length++)
    {
      WgAnagramShelf *shelf = &self->shelves[length];

      /* Many keys are equal, and the filter of whole words is asked most, so it gets more room. */
      shelf->filters[0].shift = get_shift (counts[length] * 2 / KEYS_IN_BLOCK);
      shelf->filters[1].shift = get_shift (counts[length] * length * 2 / 3 / KEYS_IN_BLOCK);
      shelf->bucket_shift = get_shift (counts[length]);
      for (gsize i = 0; i < G_N_ELEMENTS (shelf->filters); i++)
        shelf->filters[i].blocks =
            take (&self->pages, &used, count_places (shelf->filters[i].shift) * sizeof (guint64));
      shelf->bucket_starts =
          take (&self->pages, &used, (count_places (shelf->bucket_shift) + 1) * sizeof (guint32));
      shelf->words = take (&self->pages, &used, counts[length] * sizeof (WgAnagram));
    }
  return used;
}

static void
make_shelves (WgAnagrams *self, const GArray *spellings)
{
  gsize counts[G_N_ELEMENTS (self->shelves)] = { 0 };

  for (guint i = 0; i < spellings->len; i++)
    counts[g_array_index (spellings, WgSpelling, i).length]++;
  self->pages = (WgPages){ 0 };
  wg_pages_init (&self->pages, lay_out_shelves (self, counts));
  lay_out_shelves (self, counts);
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
  wg_pages_clear (&self->pages);
}
