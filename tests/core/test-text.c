/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-test-support.h"
#include "wg-text.h"

#define decode_literal(bytes) wg_text_decode (bytes, sizeof (bytes) - 1)

static void
test_case (void)
{
  assert_new_string (wg_text_upper ("quiz"), "QUIZ");
  assert_new_string (wg_text_upper ("blåbär i"), "BLÅBÄR I");
  assert_new_string (wg_text_upper ("a\u030Al"), "ÅL");
  assert_new_string (wg_text_upper ("क्षि"), "क्षि");
  assert_new_string (wg_text_upper ("a\xFFz"), "A\uFFFDZ");
  assert_new_string (wg_text_lower ("QUIZ"), "quiz");
  assert_new_string (wg_text_lower ("O\u0308L I"), "öl i");
  assert_new_string (wg_text_lower (""), "");
}

static void
test_printable (void)
{
  g_autofree char *reversed = g_strdup_printf ("a%c%c%cb", 0xE2, 0x80, 0xAE);

  assert_new_string (wg_text_printable ("  Åsa\n", 10), "Åsa");
  assert_new_string (wg_text_printable ("a\033[2Jb\tc", 10), "a [2Jb c");
  assert_new_string (wg_text_printable ("a\u2028b\uFFFEc", 10), "a b c");
  assert_new_string (wg_text_printable (reversed, 10), "a b");
  assert_new_string (wg_text_printable ("\xC3", 10), "\uFFFD");
  assert_new_string (wg_text_printable ("\001\002", 10), "");
}

static void
test_shortening (void)
{
  g_autofree char *long_text = g_strnfill (10000, 'x');
  g_autofree char *excerpt = wg_text_excerpt (long_text);

  assert_new_string (wg_text_printable ("åäöå", 4), "åäöå");
  assert_new_string (wg_text_printable ("åäöåä", 4), "åäö…");
  assert_new_string (wg_text_printable ("åäöå  ", 4), "åäöå");
  g_assert_cmpint (g_utf8_strlen (excerpt, -1), ==, 40);
}

static void
test_split (void)
{
  static const char *const expected[] = { "play", "c3", "å", NULL };
  g_auto (GStrv) fields = wg_text_split ("  play\tc3 \r\n å ");
  g_auto (GStrv) none = wg_text_split (" \n");

  g_assert_cmpstrv (fields, expected);
  g_assert_null (none[0]);
}

static void
test_to_int (void)
{
  static const char *const refused[] = {
    NULL, "", " 1", "1 ", "1x", "1.0", "0x1", "11", "-6", "4294967297", "99999999999999999999",
  };
  int value = 0;

  g_assert_true (wg_text_to_int ("-5", -5, 10, &value));
  g_assert_cmpint (value, ==, -5);
  g_assert_true (wg_text_to_int ("010", -5, 10, &value));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (wg_text_to_int (refused[i], -5, 10, &value));
  g_assert_cmpint (value, ==, 10);
}

static void
test_decode (void)
{
  assert_new_string (decode_literal ("öl"), "öl");
  assert_new_string (decode_literal ("\xEF\xBB\xBFöl"), "öl");
  assert_new_string (decode_literal ("\xFF\xFE\xF6\0l\0"), "öl");
  assert_new_string (decode_literal ("\xFE\xFF\0\xF6\0l"), "öl");
  assert_new_string (decode_literal ("\xF6\0l\0"), "öl");
  assert_new_string (decode_literal ("\0\xF6\0l"), "öl");
  assert_new_string (decode_literal ("\xFF\xFE\0\0\xF6\0\0\0"), "ö");
  assert_new_string (decode_literal ("\0\0\xFE\xFF\0\0\0\xF6"), "ö");
  assert_new_string (decode_literal ("\x93\xF6l\x94"), "“öl”");
  assert_new_string (decode_literal ("\xF6l\x81"), "öl\xC2\x81");
  assert_new_string (decode_literal ("\xFF\xFE"), "");
}

static void
test_decode_without_mark (void)
{
  assert_new_string (decode_literal ("\xF6\0\0\0l\0\0\0"), "öl");
  assert_new_string (decode_literal ("\0\0\0\xF6\0\0\0l"), "öl");
  /* The zero byte of Ā is in the other half of its pair. */
  assert_new_string (decode_literal ("\0\x01s\0i\0a\0n\0"), "Āsian");
}

static void
test_decode_refuses (void)
{
  assert_new_string (decode_literal ("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), NULL);
  assert_new_string (decode_literal ("PK\3\4\x14\0\0\0"), NULL);
  assert_new_string (decode_literal ("one\0two\n"), NULL);
  assert_new_string (decode_literal ("\xEF\xBB\xBF\xF4\x90\x80\x80"), NULL);
  assert_new_string (decode_literal ("\xEF\xBB\xBF\xF8\x88\x80\x80\x80"), NULL);
  assert_new_string (decode_literal ("\xFF\xFEo\0l"), NULL);
}

static void
test_devanagari_has_one_spelling (void)
{
  static const char *const same[][2] = {
    { "\u095Bरा", "\u091C\u093Cरा" }, /* a nukta in one code point with its letter */
    { "क्\u200Dष", "क्ष" },
    { "क्\u200Cष", "क्ष" },
    { "म\u0901\u093E", "माँ" }, /* the chandrabindu before its vowel */
    { "ह\u0902\u0948", "हैं" },
    { "बड\u093E\u093C", "बड\u093C\u093E" }, /* the nukta after it */
    { "क\u093E\u0947", "को" },
    { "अ\u093Eम", "आम" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (same); i++)
    assert_new_string (wg_text_upper (same[i][0]), same[i][1]);
}

static void
test_tiles (void)
{
  static const char *const words[] = {
    "", "C A T", "B Å T", "क्ष मा", "स्त्रि यों", "ज़ रू र", "आँ ख", "दुः ख", "अ र्था त्", "फ़्ला इ ट",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_auto (GStrv) tiles = wg_text_split (words[i]);
      g_autofree char *word = g_strjoinv ("", tiles);
      const char *p = word;

      g_assert_cmpint (wg_text_count_tiles (word), ==, g_strv_length (tiles));
      for (char **tile = tiles; *tile != NULL; tile++, p = wg_text_next_tile (p))
        assert_new_string (g_strndup (p, wg_text_next_tile (p) - p), *tile);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/case", test_case);
  g_test_add_func ("/text/printable", test_printable);
  g_test_add_func ("/text/shortening", test_shortening);
  g_test_add_func ("/text/split", test_split);
  g_test_add_func ("/text/to-int", test_to_int);
  g_test_add_func ("/text/decode", test_decode);
  g_test_add_func ("/text/decode-without-mark", test_decode_without_mark);
  g_test_add_func ("/text/decode-refuses", test_decode_refuses);
  g_test_add_func ("/text/devanagari-has-one-spelling", test_devanagari_has_one_spelling);
  g_test_add_func ("/text/tiles", test_tiles);
  return g_test_run ();
}
