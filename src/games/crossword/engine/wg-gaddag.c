/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-gaddag.h"

#include <string.h>

#define MAX_CHILDREN (WG_GADDAG_TURN + 1)
#define NO_PREFIX 0

/* What follows the turn depends only on the prefix before it. So the graph is built from the
 * distinct prefixes, a quarter as many as there are letters in the list. */
typedef struct
{
  guint32 shorter : 27; /* this prefix less its last letter */
  guint32 letter : 5;
  WgNode rest; /* the ways to finish it */
} Prefix;

/* A prefix being read backwards. */
typedef struct
{
  guint32 whole;
  guint32 unread;
} Reading;

typedef struct
{
  guint32 hash;
  guint32 first; /* 0 in a free place */
} KnownRun;

typedef struct
{
  WgNode *nodes;
  guint n_nodes;
  gboolean is_full;
  Prefix *prefixes;
  guint n_prefixes;
  KnownRun *runs;
  guint n_runs;
  guint run_room;
} Builder;

static void
grow_runs (Builder *self)
{
  guint old_room = self->run_room;
  KnownRun *old = self->runs;

  self->run_room = old_room * 2;
  self->runs = g_new0 (KnownRun, self->run_room);
  for (guint i = 0; i < old_room; i++)
    if (old[i].first != 0)
      {
        guint place = old[i].hash & (self->run_room - 1);

        while (self->runs[place].first != 0)
          place = (place + 1) & (self->run_room - 1);
        self->runs[place] = old[i];
      }
  g_free (old);
}

/* Stores @count siblings, or finds an equal run. GHashTable would take thrice the memory. */
static guint32
store_run (Builder *self, const WgNode *run, int count)
{
  guint64 state = 0;
  guint32 hash;
  guint place;

  self->is_full |= self->n_nodes + count > WG_GADDAG_MAX_NODES;
  if (count == 0 || self->is_full)
    return 0;
  if (self->n_runs >= self->run_room / 8 * 7)
    grow_runs (self);

  for (int i = 0; i < count; i++)
    {
      state ^= (guint64) run[i].letters << 32 | (guint64) run[i].children << 1 | run[i].is_word;
      state = wg_bits_scramble (&state);
    }
  hash = state >> 32;
  for (place = hash & (self->run_room - 1); self->runs[place].first != 0;
       place = (place + 1) & (self->run_room - 1))
    {
      KnownRun known = self->runs[place];

      if (known.hash == hash && known.first + count <= self->n_nodes
          && memcmp (self->nodes + known.first, run, count * sizeof *run) == 0)
        return known.first;
    }
  self->runs[place] = (KnownRun){ hash, self->n_nodes };
  self->n_runs++;
  memcpy (self->nodes + self->n_nodes, run, count * sizeof *run);
  self->n_nodes += count;
  return self->runs[place].first;
}

/* The words from @word to @end are those that begin with @prefix, which has @length letters. */
static WgNode
build_forwards (Builder *self,
                const WgSpelling *word,
                const WgSpelling *end,
                guint32 prefix,
                int length)
{
  WgNode node = { .is_word = word < end && word->length == length }, children[MAX_CHILDREN];
  int count = 0;

  for (word += node.is_word; word < end;)
    {
      const WgSpelling *first = word;
      Prefix longer = { .shorter = prefix, .letter = word->letters[length] };

      while (word < end && word->letters[length] == longer.letter)
        word++;
      self->prefixes[self->n_prefixes++] = longer;
      node.letters |= 1U << longer.letter;
      children[count++] = build_forwards (self, first, word, self->n_prefixes - 1, length + 1);
    }
  node.children = store_run (self, children, count);
  self->prefixes[prefix].rest = node;
  return node;
}

/* Sorts @readings into @sorted by their next letter, and moves them past it. Sets where each
 * letter's end, and returns the letters. */
static guint32
read_next_letter (const Prefix *prefixes,
                  const Reading *readings,
                  guint count,
                  Reading *sorted,
                  guint *ends)
{
  guint32 letters = 0;
  guint total = 0;

  for (guint i = 0; i < count; i++)
    {
      int letter = prefixes[readings[i].unread].letter;

      ends[letter] = letters >> letter & 1 ? ends[letter] + 1 : 1;
      letters |= 1U << letter;
    }
  for (guint32 left = letters; left != 0; left &= left - 1)
    {
      guint size = ends[wg_bits_first (left)];

      ends[wg_bits_first (left)] = total;
      total += size;
    }
  for (guint i = 0; i < count; i++)
    {
      const Prefix *unread = &prefixes[readings[i].unread];

      sorted[ends[unread->letter]++] = (Reading){ readings[i].whole, unread->shorter };
    }
  return letters;
}

/* @readings have all read the same letters so far. @spare has as much room. */
static WgNode
build_backwards (Builder *self, Reading *readings, Reading *spare, guint count)
{
  const Prefix *prefixes = self->prefixes;
  guint ends[MAX_CHILDREN], start = 0;
  guint32 letters = read_next_letter (prefixes, readings, count, spare, ends);
  WgNode node = { .letters = letters & WG_GADDAG_LETTERS }, children[MAX_CHILDREN];
  int n_children = 0;

  for (guint32 left = node.letters; left != 0 && !self->is_full; left &= left - 1)
    {
      guint end = ends[wg_bits_first (left)];

      children[n_children++] = build_backwards (self, spare + start, readings + start, end - start);
      start = end;
    }
  if (letters >> WG_GADDAG_TURN && !self->is_full)
    {
      WgNode rest = prefixes[spare[start].whole].rest;

      node.is_word = rest.is_word;
      if (rest.letters != 0)
        {
          node.letters = letters;
          children[n_children++] = rest;
        }
    }
  node.children = store_run (self, children, n_children);
  return node;
}

/* One letter at a time, to need less memory. */
static WgNode
build_root (Builder *self)
{
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (Reading));
  WgNode root = { 0 }, children[MAX_CHILDREN];
  int count = 0;

  for (int letter = 0; letter < WG_GADDAG_TURN && !self->is_full; letter++)
    {
      const Prefix *prefixes = self->prefixes;
      guint size;

      g_array_set_size (readings, 0);
      for (guint i = 0; i < self->n_prefixes; i++)
        if (prefixes[i].letter == letter)
          g_array_append_vals (readings, &(Reading){ i, prefixes[i].shorter }, 1);
      size = readings->len;
      if (size == 0)
        continue;
      g_array_set_size (readings, size * 2);
      root.letters |= 1U << letter;
      children[count++] = build_backwards (self, &g_array_index (readings, Reading, 0),
                                           &g_array_index (readings, Reading, size), size);
    }
  root.children = store_run (self, children, count);
  return root;
}

/* The empty one among them. */
static guint
count_prefixes (const WgSpelling *words, guint n_words)
{
  guint count = 1;

  for (guint i = 0; i < n_words; i++)
    {
      int shared = 0;

      while (i > 0 && shared < words[i - 1].length
             && words[i - 1].letters[shared] == words[i].letters[shared])
        shared++;
      count += words[i].length - shared;
    }
  return count;
}

int
wg_gaddag_get_word_cost (int length)
{
  /* Forwards once, and from each letter back to the turn. */
  return length + length * (length + 3) / 2;
}

gboolean
wg_gaddag_init (WgGaddag *self, const GArray *spellings)
{
  const WgSpelling *words = (const WgSpelling *) spellings->data;
  guint n_prefixes = count_prefixes (words, spellings->len);
  Builder builder = { .n_nodes = 1, .n_prefixes = 1, .run_room = 1U << g_bit_storage (n_prefixes) };
  gsize n_possible = 1 + (gsize) spellings->len * wg_gaddag_get_word_cost (WG_MAX_WORD_LENGTH);

  if (n_prefixes > WG_GADDAG_MAX_PREFIXES)
    return FALSE;
  g_assert (n_prefixes > NO_PREFIX);
  /* Room that is never touched costs nothing, and nothing is copied as it grows. */
  builder.nodes = g_new0 (WgNode, MIN (n_possible, WG_GADDAG_MAX_NODES));
  builder.prefixes = g_new (Prefix, n_prefixes);
  builder.runs = g_new0 (KnownRun, builder.run_room);
  builder.prefixes[NO_PREFIX] = (Prefix){ .shorter = NO_PREFIX, .letter = WG_GADDAG_TURN };
  if (spellings->len > 0)
    build_forwards (&builder, words, words + spellings->len, NO_PREFIX, 0);
  self->root = build_root (&builder);
  g_free (builder.prefixes);
  g_free (builder.runs);
  wg_pages_release_spare ();

  if (!builder.is_full)
    {
      wg_pages_init (&self->pages, builder.n_nodes * sizeof (WgNode));
      self->nodes = memcpy (self->pages.data, builder.nodes, builder.n_nodes * sizeof (WgNode));
    }
  g_free (builder.nodes);
  wg_pages_release_spare ();
  return !builder.is_full;
}

void
wg_gaddag_clear (WgGaddag *self)
{
  wg_pages_clear (&self->pages);
}
