/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-alphabet.h"

#include "wg-text.h"

#include <string.h>

struct _WgAlphabet
{
  GStrv texts;
  int size;
  gsize longest;
  gboolean *is_half;
  GHashTable *by_text;   /* text → its slot in texts */
  WgLetter by_byte[256]; /* where a byte is a letter and begins no other */
};

WgAlphabet *
wg_alphabet_new (const char *letters)
{
  WgAlphabet *self = g_new0 (WgAlphabet, 1);

  self->texts = wg_text_split (letters);
  self->size = (int) g_strv_length (self->texts);
  self->by_text = g_hash_table_new (g_str_hash, g_str_equal);
  self->is_half = g_new (gboolean, self->size);
  for (int i = 0; i < self->size; i++)
    {
      self->is_half[i] = wg_text_ends_in_virama (self->texts[i]);
      self->longest = MAX (self->longest, strlen (self->texts[i]));
      g_hash_table_insert (self->by_text, self->texts[i], &self->texts[i]);
    }
  for (gsize byte = 0; byte < G_N_ELEMENTS (self->by_byte); byte++)
    self->by_byte[byte] = wg_alphabet_find (self, (char[]){ (char) byte, '\0' });
  for (int i = 0; i < self->size; i++)
    if (self->texts[i][1] != '\0')
      self->by_byte[(guchar) self->texts[i][0]] = WG_NO_LETTER;
  self->longest = MIN (self->longest, WG_LETTER_SIZE - 1);
  return self;
}

void
wg_alphabet_free (WgAlphabet *self)
{
  g_hash_table_unref (self->by_text);
  g_strfreev (self->texts);
  g_free (self->is_half);
  g_free (self);
}

int
wg_alphabet_get_size (const WgAlphabet *self)
{
  return self->size;
}

const char *
wg_alphabet_get_text (const WgAlphabet *self, WgLetter letter)
{
  g_return_val_if_fail (letter < self->size, "");

  return self->texts[letter];
}

WgLetter
wg_alphabet_find (const WgAlphabet *self, const char *text)
{
  char **slot = g_hash_table_lookup (self->by_text, text);

  return slot != NULL ? (WgLetter) (slot - self->texts) : WG_NO_LETTER;
}

/* The longest letter that @word begins with. Sets @length to its bytes. */
static WgLetter
find_first (const WgAlphabet *self, const char *word, gsize *length)
{
  char candidate[WG_LETTER_SIZE];
  WgLetter letter = self->by_byte[(guchar) *word];

  *length = 1;
  if (letter != WG_NO_LETTER)
    return letter;
  *length = strnlen (word, self->longest);
  memcpy (candidate, word, *length);
  for (; *length > 0; --*length)
    {
      candidate[*length] = '\0';
      letter = wg_alphabet_find (self, candidate);
      if (letter != WG_NO_LETTER)
        break;
    }
  return letter;
}

int
wg_alphabet_spell (const WgAlphabet *self, const char *word, WgLetter *letters, int max)
{
  int count = 0;

  while (*word != '\0')
    {
      gsize length = 0;
      WgLetter letter = find_first (self, word, &length);

      if (letter == WG_NO_LETTER || count == max)
        return -1;
      letters[count++] = letter;
      word += length;
    }
  return count;
}

gboolean
wg_alphabet_is_half (const WgAlphabet *self, WgLetter letter)
{
  return self->is_half[letter];
}

int
wg_alphabet_count_tiles (const WgAlphabet *self, const WgLetter *letters, int length)
{
  int count = length;

  for (int i = 0; i < length - 1; i++)
    count -= self->is_half[letters[i]];
  return count;
}

char *
wg_alphabet_join (const WgAlphabet *self, const WgLetter *letters, int length)
{
  GString *word = g_string_new (NULL);

  for (int i = 0; i < length; i++)
    g_string_append (word, wg_alphabet_get_text (self, letters[i]));
  return g_string_free (word, FALSE);
}

static gboolean
has_character (const WgAlphabet *self, gunichar c)
{
  char text[8] = "";

  g_unichar_to_utf8 (c, text);
  return wg_alphabet_find (self, text) != WG_NO_LETTER;
}

char *
wg_alphabet_fold (const WgAlphabet *self, const char *text)
{
  g_autofree char *upper = wg_text_upper (text);
  GString *folded;

  if (g_str_is_ascii (upper))
    return g_steal_pointer (&upper);

  folded = g_string_new (NULL);
  for (const char *p = upper; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

      g_unichar_fully_decompose (c, FALSE, parts, G_N_ELEMENTS (parts));
      if (!has_character (self, c) && parts[0] < 0x80 && has_character (self, parts[0]))
        c = parts[0];
      g_string_append_unichar (folded, c);
    }
  return g_string_free (folded, FALSE);
}
