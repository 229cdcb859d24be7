/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing bytes blindly mostly breaks the XML or JSON around them, and tests only the library
 * that reads those. These changes keep it whole. */

#include <glib.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed);

#define ROOM_TO_GROW 16

typedef struct
{
  int start;
  int length;
} Span;

/* The stretch around a random byte that has none of @delimiters. */
static Span
pick_span (const GString *text, const char *delimiters, GRand *rand)
{
  int start = g_rand_int_range (rand, 0, (int) text->len), end = start;

  while (start > 0 && strchr (delimiters, text->str[start - 1]) == NULL)
    start--;
  while (strchr (delimiters, text->str[end]) == NULL)
    end++;
  return (Span){ start, end - start };
}

static void
replace (GString *text, Span span, const char *with, gssize length)
{
  g_string_insert_len (g_string_erase (text, span.start, span.length), span.start, with, length);
}

static void
mutate_span (GString *text, Span span)
{
  g_autoptr (GString) part = g_string_new_len (text->str + span.start, span.length);
  size_t size;

  g_string_set_size (part, span.length + ROOM_TO_GROW);
  size = LLVMFuzzerMutate ((uint8_t *) part->str, span.length, part->len);
  replace (text, span, part->str, (gssize) size);
}

static void
copy_span (GString *text, Span from, Span to)
{
  g_autofree char *copy = g_strndup (text->str + from.start, from.length);

  replace (text, to, copy, -1);
}

static void
copy_line (GString *text, Span from, int to)
{
  g_autofree char *copy = g_strdup_printf ("%.*s\n", from.length, text->str + from.start);

  g_string_insert (text, to, copy);
}

size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed)
{
  static const char *const numbers[] = { "0",  "1",  "2",   "3",     "4",          "7",
                                         "-1", "15", "225", "65536", "2147483647", "-2147483648" };
  static const char word_ends[] = "\n\" =:,/{}[]<>";
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Span line, word;

  if (size == 0 || g_rand_int_range (rand, 0, 4) == 0)
    return LLVMFuzzerMutate (data, size, max_size);

  line = pick_span (text, "\n", rand);
  word = pick_span (text, word_ends, rand);
  switch (g_rand_int_range (rand, 0, 6))
    {
    case 0:
      g_string_erase (text, line.start, MIN (line.length + 1, (int) size - line.start));
      break;
    case 1:
      copy_line (text, line, pick_span (text, "\n", rand).start);
      break;
    case 2:
      copy_span (text, pick_span (text, word_ends, rand), word);
      break;
    case 3:
      replace (text, word, numbers[g_rand_int (rand) % G_N_ELEMENTS (numbers)], -1);
      break;
    case 4:
      mutate_span (text, word);
      break;
    default:
      mutate_span (text, pick_span (text, "\n\"", rand));
    }

  size = MIN (text->len, max_size);
  for (size_t i = 0; i < size; i++)
    data[i] = text->str[i];
  return size;
}
