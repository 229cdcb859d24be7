/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-language.h"
#include "wg-test-support.h"

#define MAX_LETTERS 8

static const WgAlphabet *
alphabet_of (const char *language)
{
  return wg_language_get_alphabet (wg_language_find (language, NULL));
}

static void
test_find (void)
{
  static const char *const strangers[] = { "", "a", "AB", "Å", "?" };

  g_assert_cmpint (wg_alphabet_get_size (alphabet_of ("en")), ==, 26);
  g_assert_cmpint (wg_alphabet_get_size (alphabet_of ("sv")), ==, 29);
  g_assert_cmpint (wg_alphabet_find (alphabet_of ("sv"), "Å"), ==, 26);
  g_assert_cmpstr (wg_alphabet_get_text (alphabet_of ("sv"), 28), ==, "Ö");
  for (gsize i = 0; i < G_N_ELEMENTS (strangers); i++)
    g_assert_cmpint (wg_alphabet_find (alphabet_of ("en"), strangers[i]), ==, WG_NO_LETTER);
}

static void
test_spell (void)
{
  static const WgLetter expected[] = { 1, 26, 19 };
  const WgAlphabet *swedish = alphabet_of ("sv");
  WgLetter letters[3];

  g_assert_cmpint (wg_alphabet_spell (swedish, "BÅT", letters, 3), ==, 3);
  g_assert_cmpmem (letters, sizeof letters, expected, sizeof expected);
  g_assert_cmpint (wg_alphabet_spell (swedish, "", letters, 3), ==, 0);
  g_assert_cmpint (wg_alphabet_spell (swedish, "BÅTS", letters, 3), ==, -1);
  g_assert_cmpint (wg_alphabet_spell (swedish, "B T", letters, 3), ==, -1);
  g_assert_cmpint (wg_alphabet_spell (swedish, "B\xC3", letters, 3), ==, -1);
}

static void
test_fold (void)
{
  g_autoptr (WgAlphabet) hindi = new_akshara_alphabet ();

  assert_new_string (wg_alphabet_fold (alphabet_of ("en"), "Café"), "CAFE");
  assert_new_string (wg_alphabet_fold (alphabet_of ("en"), "cafe\u0301"), "CAFE");
  assert_new_string (wg_alphabet_fold (alphabet_of ("en"), "ångström"), "ANGSTROM");
  assert_new_string (wg_alphabet_fold (alphabet_of ("sv"), "a\u030Angström"), "ÅNGSTRÖM");
  assert_new_string (wg_alphabet_fold (alphabet_of ("sv"), "idé"), "IDE");
  assert_new_string (wg_alphabet_fold (alphabet_of ("sv"), "øl-2"), "ØL-2");
  assert_new_string (wg_alphabet_fold (hindi, "क्रिकेट"), "क्रिकेट");
  /* Vowels that are typed as another vowel and a sign. */
  assert_new_string (wg_alphabet_fold (hindi, "\u0906\u0945फिस"), "\u0911फिस");
  assert_new_string (wg_alphabet_fold (hindi, "\u090F\u0945 \u0909\u0941"), "\u090D \u090A");
}

static void
test_longest_letter_wins (void)
{
  g_autoptr (WgAlphabet) alphabet = new_akshara_alphabet ();
  WgLetter letters[MAX_LETTERS] = { 0 };

  g_assert_cmpint (wg_alphabet_spell (alphabet, "क्रिकेट", letters, MAX_LETTERS), ==, 3);
  g_assert_cmpstr (wg_alphabet_get_text (alphabet, letters[0]), ==, "क्रि");
  g_assert_cmpstr (wg_alphabet_get_text (alphabet, letters[1]), ==, "के");
  g_assert_cmpstr (wg_alphabet_get_text (alphabet, letters[2]), ==, "ट");
  g_assert_cmpint (wg_alphabet_spell (alphabet, "िक", letters, MAX_LETTERS), ==, -1);
}

static void
test_large_alphabet_round_trip (void)
{
  g_autoptr (WgAlphabet) alphabet = new_akshara_alphabet ();

  g_assert_cmpint (wg_alphabet_get_size (alphabet), ==, N_AKSHARAS);
  for (int first = 0; first < N_AKSHARAS; first++)
    {
      WgLetter letters[MAX_LETTERS] = { first }, spelled[MAX_LETTERS];
      g_autofree char *word = NULL;

      for (int i = 1; i < MAX_LETTERS; i++)
        letters[i] = g_test_rand_int_range (0, N_AKSHARAS);
      word = wg_alphabet_join (alphabet, letters, MAX_LETTERS);
      g_assert_cmpint (wg_alphabet_find (alphabet, wg_alphabet_get_text (alphabet, first)), ==,
                       first);
      g_assert_cmpint (wg_alphabet_spell (alphabet, word, spelled, MAX_LETTERS), ==, MAX_LETTERS);
      g_assert_cmpmem (spelled, sizeof spelled, letters, sizeof letters);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/alphabet/find", test_find);
  g_test_add_func ("/alphabet/spell", test_spell);
  g_test_add_func ("/alphabet/fold", test_fold);
  g_test_add_func ("/alphabet/longest-letter-wins", test_longest_letter_wins);
  g_test_add_func ("/alphabet/large-round-trip", test_large_alphabet_round_trip);
  return g_test_run ();
}
