/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuzz.h"
#include "wg-house-words.h"
#include "wg-word-import.h"

static void
check_word (const char *word, gpointer words)
{
  g_assert_true (wg_word_list_contains (words, word));
}

static void
import (const WgLanguage *language, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgWordList) words = wg_word_import (language, path, NULL, &error);

  if (words == NULL)
    {
      wg_fuzz_check_error (error);
      return;
    }
  g_assert_true (wg_word_graph_is_sound (words->graph, wg_alphabet_get_size (words->alphabet)));
  wg_word_list_foreach (words, check_word, words);
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    {
      g_autofree char *entries = wg_word_report_name_entries (words->report, flaw, G_MAXINT);

      wg_fuzz_check_text (entries);
    }
}

static void
add_house_words (const WgLanguage *language, const char *text)
{
  g_autoptr (WgHouseWords) house = wg_house_words_new (language);
  g_autoptr (GError) error = NULL;

  if (g_utf8_validate (text, -1, NULL) && !wg_house_words_set (house, text, WG_HOUSE_ADDED, &error))
    wg_fuzz_check_error (error);
}

void
wg_fuzz (const char *text, gsize size)
{
  g_autofree char *path = wg_fuzz_write ("words.txt", text, size);

  for (const WgLanguage *language = wg_languages; language->id != NULL; language++)
    {
      wg_fuzz_get_words (language);
      import (language, path);
      add_house_words (language, text);
    }
}
