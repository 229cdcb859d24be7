/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-devanagari.h"

#include <string.h>

#define NUKTA "\u093C"
#define VIRAMA "\u094D"
#define ANUSVARA "\u0902"
#define CHANDRABINDU "\u0901"
#define VISARGA "\u0903"

static const char vowels[] = "अ आ इ ई उ ऊ ऋ ऍ ए ऐ ऑ ओ औ";
static const char consonants[] =
    "क क़ ख ख़ ग ग़ घ ङ च छ ज ज़ झ झ़ ञ ट ठ ड ड़ ढ ढ़ ण त थ द ध न ऩ प फ फ़ ब भ म य य़ र ऱ ल ळ व श ष स ह";
/* The first is the vowel that a consonant has by itself. */
static const char *const vowel_signs[] = {
  "", "ा", "ि", "ी", "ु", "ू", "ृ", "ॅ", "े", "ै", "ॉ", "ो", "ौ"
};
static const char *const finals[] = { "", CHANDRABINDU, ANUSVARA, VISARGA };

static void
add_with_finals (GString *letters, const char *base, const char *sign)
{
  for (gsize i = 0; i < G_N_ELEMENTS (finals); i++)
    g_string_append_printf (letters, "%s%s%s ", base, sign, finals[i]);
}

char *
wg_devanagari_list_letters (void)
{
  g_auto (GStrv) each_vowel = g_strsplit (vowels, " ", -1);
  g_auto (GStrv) each_consonant = g_strsplit (consonants, " ", -1);
  GString *letters = g_string_new (NULL);

  for (char **vowel = each_vowel; *vowel != NULL; vowel++)
    add_with_finals (letters, *vowel, "");
  for (char **consonant = each_consonant; *consonant != NULL; consonant++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (vowel_signs); i++)
        add_with_finals (letters, *consonant, vowel_signs[i]);
      g_string_append_printf (letters, "%s" VIRAMA " ", *consonant);
    }
  return g_string_free (letters, FALSE);
}

static void
swap (GString *text, const char *first, const char *second)
{
  char wrong[8], right[8];

  g_stpcpy (g_stpcpy (wrong, first), second);
  g_stpcpy (g_stpcpy (right, second), first);
  g_string_replace (text, wrong, right, 0);
}

void
wg_devanagari_mend (GString *text)
{
  /* Typewriters built these from two strokes, and some keyboards still do. */
  static const char *const in_two_strokes[][2] = {
    { "ाे", "ो" },  { "ाै", "ौ" },  { "ाॅ", "ॉ" }, { "अा", "आ" }, { "अो", "ओ" },
    { "अौ", "औ" }, { "अॉ", "ऑ" }, { "आे", "ओ" }, { "आै", "औ" },  { "एे", "ऐ" },
    { "आॅ", "ऑ" },  { "एॅ", "ऍ" },  { "उु", "ऊ" },
  };

  if (strstr (text->str, "\xE0\xA4") == NULL)
    return;
  for (gsize i = 1; i < G_N_ELEMENTS (vowel_signs); i++)
    if (strstr (text->str, vowel_signs[i]) != NULL)
      {
        swap (text, ANUSVARA, vowel_signs[i]);
        swap (text, CHANDRABINDU, vowel_signs[i]);
        swap (text, vowel_signs[i], NUKTA);
      }
  for (gsize i = 0; i < G_N_ELEMENTS (in_two_strokes); i++)
    g_string_replace (text, in_two_strokes[i][0], in_two_strokes[i][1], 0);
}
