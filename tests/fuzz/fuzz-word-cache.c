/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A real cache file is damaged by the input, three bytes at a time: two for a place and one for
 * what is put there. It is then sealed anew, or the seal alone would turn nearly all away. */

#include "wg-fuzz.h"
#include "wg-word-cache.h"
#include "wg-word-import.h"

#include <string.h>

#define KEY "key"
#define CACHE_FILE "word-graphs/" KEY
#define SEAL_LENGTH 64
#define WORDS "at cat cats coat coats dog dogs doggedly overenthusiasts x née"

static const WgLanguage *const language = wg_languages;

static GBytes *
make_contents (void)
{
  g_autoptr (GString) lines = g_string_new (WORDS);
  g_autofree char *path =
      wg_fuzz_write ("words.txt", g_strdelimit (lines->str, " ", '\n'), lines->len);
  g_autofree char *cached = wg_fuzz_write (CACHE_FILE, "", 0);
  g_autoptr (WgWordList) words = wg_word_import (language, path, NULL, NULL);
  g_autofree char *file = NULL;
  gsize size = 0;

  wg_word_cache_keep (KEY, words->graph, words->report);
  g_assert_true (g_file_get_contents (cached, &file, &size, NULL));
  g_assert_cmpuint (size, >, SEAL_LENGTH);
  return g_bytes_new (file + SEAL_LENGTH, size - SEAL_LENGTH);
}

static void
write_damaged (GBytes *contents, const guchar *damage, gsize size)
{
  g_autoptr (GString) file =
      g_string_new_len (g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents));
  g_autofree char *seal = NULL;
  gsize i = 0;

  for (; i + 3 <= size; i += 3)
    file->str[(damage[i] << 8 | damage[i + 1]) % file->len] = (char) damage[i + 2];
  if (i < size)
    g_string_truncate (file, file->len - damage[i] % file->len);
  seal = g_compute_hmac_for_data (G_CHECKSUM_SHA256, (const guchar *) KEY, strlen (KEY),
                                  (const guchar *) file->str, file->len);
  g_string_prepend (file, seal);
  g_free (wg_fuzz_write (CACHE_FILE, file->str, file->len));
}

static void
check_word (const char *word, gpointer words)
{
  g_assert_true (wg_word_list_contains (words, word));
}

void
wg_fuzz (const char *text, gsize size)
{
  static GBytes *contents;
  const WgAlphabet *alphabet = wg_language_get_alphabet (language);
  g_autoptr (WgWordReport) report = NULL;
  g_autoptr (WgWordList) words = NULL;
  WgWordGraph *graph;

  if (contents == NULL)
    contents = make_contents ();
  write_damaged (contents, (const guchar *) text, size);
  graph = wg_word_cache_find (KEY, alphabet, &report);
  g_assert_true (graph != NULL || size > 0);
  if (graph == NULL)
    return;

  words = wg_word_list_new (language, alphabet, graph);
  wg_word_list_foreach (words, check_word, words);
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    {
      g_autofree char *entries = wg_word_report_name_entries (report, flaw, G_MAXINT);

      wg_fuzz_check_text (entries);
    }
}
