/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-paths.h"
#include "wg-test-support.h"
#include "wg-word-file.h"
#include "wg-word-list.h"

#include <unistd.h>

#define CLEAN_WORDS "BLÅBÄR HUND IDE ÖL "

typedef struct
{
  const char *name;
  const char *text;
} Form;

static const Form forms[] = {
  { "clean", "BLÅBÄR\nHUND\nIDE\nÖL\n" },
  { "no-last-line-end", "BLÅBÄR\nHUND\nIDE\nÖL" },
  { "dos-end-of-file", "BLÅBÄR\nHUND\nIDE\nÖL\x1A" },
  { "mixed-case", "Blåbär\nhUND\nidé\nöl\n" },
  { "blank-lines", "\n\nblåbär\n \n\t\nhund\n\nidé\nöl\n\n" },
  { "stray-spaces", "  blåbär \n\thund\t\n\u00A0idé\u00A0\nöl \n" },
  { "duplicates", "öl\nblåbär\nÖl\nhund\nidé\nide\nhund\n" },
  { "comments", "# my words, all four\nblåbär # bär, blå\n  // cat, dog\nhund // djur\nidé\nöl\n" },
  { "numbered", "1. blåbär\n2) hund\n3.idé\n10 öl\n" },
  { "bullets", "- blåbär\n* hund\n- idé\n-\töl\n" },
  { "commas", "blåbär,hund,idé,öl\n" },
  { "commas-on-lines", "blåbär, hund,\nidé , öl\n" },
  { "spaces", "blåbär hund  idé öl\n" },
  { "semicolons", "blåbär; hund; idé; öl" },
  { "quoted-commas", "\"blåbär\", \"hund\", \"idé\", \"öl\"\n" },
  { "definitions", "blåbär ett bär, blått\nhund: djur, husdjur\nidé - tanke\nöl=dryck\n" },
  { "tournament", "BLÅBÄR a berry [n -S]\nHUND a dog, hound [n]\nIDE (fish) orfe\nÖL beer; ale\n" },
  { "tabbed-definitions", "blåbär\tbär\nhund\tdjur, husdjur\nidé\t\"en\nny tanke\"\nöl\tdryck\n" },
  { "hunspell", "blåbär/AB\nhund/D\nidé\nöl/X\n" },
  { "counts", "blåbär,12\nhund,8\nidé,3\nöl,5\n" },
  { "numbered-rows", "1,blåbär,bär\n2,hund,djur\n3,idé,tanke\n4,öl,dryck\n" },
  { "export",
    "\"blåbär\",\"ett \"\"blått\"\", runt\nbär\"\n\"hund\",\"djur\"\nidé,en tanke\nöl,,5\n" },
  { "heading", "Word,Meaning\nblåbär,blueberry\nhund,dog\n,stray\nidé,idea\nöl,beer\n" },
  { "tabbed-heading",
    "# glosor\n\nOrd\tBetydelse\nblåbär\tbär\nhund\tdjur\nidé\ttanke\nöl\tdryck\n" },
  { "title", "Vecka tolv,\n,\nword,points\nblåbär,12\nhund,8\nidé,3\nöl,5\n" },
  { "bare-title", "Vecka 12\nVåra ord:\n\nblåbär\nhund\nidé\nöl\n" },
  { "title-and-total", "Vecka tolv,\n,\nblåbär,12\nhund,8\nidé,3\nöl,5\nTotal,28\n,\n" },
  { "heading-and-total", "Ord;Poäng\nblåbär;12\nhund;8\nidé;3\nöl;5\n\"Summa:\";28,0\n" },
  { "glossary", "English,Svenska\nblueberry,blåbär\ndog,hund\nidea,idé\nbeer,öl\n" },
  { "separator-note", "sep=;\nblåbär;12\nhund;8\nidé;3\nöl;5\n" },
  { "words-last", "Note;Word\nbär, blått;blåbär\ndjur;hund\n;idé\n\"en; två\";öl\n" },
};

static void
append_word (const char *word, gpointer user_data)
{
  g_string_append_printf (user_data, "%s ", word);
}

static char *
load_words (const char *contents, gssize length)
{
  g_autoptr (TestFile) path = write_test_file (contents, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (WgWordList) list = wg_word_list_load (wg_language_find ("sv", NULL), path, &error);
  GString *words = g_string_new (NULL);

  g_assert_no_error (error);
  wg_word_list_foreach (list, append_word, words);
  return g_string_free (words, FALSE);
}

static void
assert_saved_as (const char *text, const char *encoding)
{
  gsize length = 0;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);

  g_assert_nonnull (bytes);
  assert_new_string (load_words (bytes, (gssize) length), CLEAN_WORDS);
}

static void
test_form (gconstpointer data)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  static const char *const unicode[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  const Form *form = data;
  g_auto (GStrv) lines = g_strsplit (form->text, "\n", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
    {
      g_autofree char *text = g_strjoinv (line_ends[i], lines);
      g_autofree char *marked = g_strconcat ("\uFEFF", text, NULL);
      g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_NFD);

      assert_saved_as (text, "ISO-8859-1");
      for (gsize e = 0; e < G_N_ELEMENTS (unicode); e++)
        {
          assert_saved_as (text, unicode[e]);
          assert_saved_as (marked, unicode[e]);
          assert_saved_as (decomposed, unicode[e]);
        }
    }
}

static void
test_word_processor (void)
{
  assert_saved_as ("“blåbär”\n•\thund\n• idé – tanke\nöl—dryck\n", "WINDOWS-1252");
  assert_saved_as ("blåbär\u2028hund\f\uFEFFidé\u200B\xC2\x85öl", "UTF-8");
}

static void
test_headings_can_be_words (void)
{
  assert_new_string (load_words ("word\nmeaning\n", -1), "MEANING WORD ");
  assert_new_string (load_words ("word, score\n", -1), "SCORE WORD ");
  assert_new_string (load_words ("cat,a pet\nword,meaning in sound\ndog,a pet\n", -1),
                     "CAT DOG WORD ");
  assert_new_string (load_words ("hund,dog\nsvenska,Swedish\nhus,house\n", -1),
                     "DOG HOUSE HUND HUS SVENSKA SWEDISH ");
  assert_new_string (load_words ("katt,ett djur\nnote,word\nfisk,ett djur\n", -1),
                     "FISK KATT NOTE ");
}

static void
test_captions_can_be_words (void)
{
  assert_new_string (load_words ("total,9\ncat,3\nsum,a number\n", -1), "CAT SUM TOTAL ");
  assert_new_string (load_words ("cat\ndog\nhen\ntotal\n", -1), "CAT DOG HEN TOTAL ");
  assert_new_string (load_words ("cat - a pet\ndog\nhen\nox\n", -1), "CAT DOG HEN OX ");
  assert_new_string (load_words ("cat a pet\ndog\nhen a bird\nox\n", -1), "CAT DOG HEN OX ");
  assert_new_string (load_words ("english\nswedish\n", -1), "ENGLISH SWEDISH ");
}

static void
test_unclosed_quote (void)
{
  assert_new_string (load_words ("\"blåbär\nhund\nidé\nöl\n", -1), CLEAN_WORDS);
}

static void
count_entry (const char *entry, gpointer user_data)
{
  int *count = user_data;

  g_assert_cmpstr (entry, !=, "");
  g_assert_true (g_utf8_validate (entry, -1, NULL));
  (*count)++;
}

static gboolean
count_entries (const char *path, int *count, GError **error)
{
  g_autoptr (GBytes) bytes = wg_paths_read (path, WG_MAX_WORD_FILE_SIZE, error);
  g_autoptr (WgWordReport) report = wg_word_report_new ();

  return bytes != NULL
         && wg_word_file_parse (bytes, wg_language_find ("sv", NULL), report, count_entry, count,
                                NULL, error);
}

static void
test_jumbles (void)
{
  static const char *const pieces[] = {
    "word", "note", "å", "1",      ".",  "-", "\"", "“",    ",",
    ";",    "\t",   " ", "\u00A0", "\n", "#", "/",  "sep=",
  };
  int count = 0;

  for (int round = 0; round < 2000; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (TestFile) path = NULL;

      for (int i = g_test_rand_int_range (0, 30); i > 0; i--)
        g_string_append (text, pieces[g_test_rand_int_range (0, G_N_ELEMENTS (pieces))]);
      path = write_test_file (text->str, -1);
      g_assert_true (count_entries (path, &count, NULL));
    }
  g_assert_cmpint (count, >, 0);
}

/* Returns how many entries were read first. */
static int
assert_refused (const char *path, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;
  int count = 0;

  g_assert_false (count_entries (path, &count, &error));
  g_assert_error (error, domain, code);
  return count;
}

static void
test_unreadable (void)
{
  static const char picture[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
  g_autoptr (TestFile) path = write_test_file (picture, sizeof picture);

  assert_refused (path, WG_ERROR, WG_ERROR_INVALID);
  g_assert_no_errno (g_unlink (path));
  assert_refused (path, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  assert_refused (g_get_tmp_dir (), G_FILE_ERROR, G_FILE_ERROR_ISDIR);
}

static void
test_too_large (void)
{
  g_autoptr (TestFile) path = write_test_file ("hund\n", -1);

  g_assert_no_errno (truncate (path, WG_MAX_WORD_FILE_SIZE + 1));
  g_assert_cmpint (assert_refused (path, WG_ERROR, WG_ERROR_TOO_LARGE), ==, 0);
  /* It has no end, so only a reader that stops at the limit returns. */
  assert_refused ("/dev/zero", WG_ERROR, WG_ERROR_TOO_LARGE);
}

static void
test_too_many (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (TestFile) path = NULL;

  for (int i = 0; i < 2 * WG_MAX_WORD_FILE_ENTRIES; i++)
    g_string_append_len (text, "ab\n", 3);
  path = write_test_file (text->str, (gssize) text->len);
  g_assert_cmpint (assert_refused (path, WG_ERROR, WG_ERROR_TOO_LARGE), ==,
                   WG_MAX_WORD_FILE_ENTRIES + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = g_strconcat ("/word-file/form/", forms[i].name, NULL);

      g_test_add_data_func (path, &forms[i], test_form);
    }
  g_test_add_func ("/word-file/word-processor", test_word_processor);
  g_test_add_func ("/word-file/headings-can-be-words", test_headings_can_be_words);
  g_test_add_func ("/word-file/captions-can-be-words", test_captions_can_be_words);
  g_test_add_func ("/word-file/unclosed-quote", test_unclosed_quote);
  g_test_add_func ("/word-file/jumbles", test_jumbles);
  g_test_add_func ("/word-file/unreadable", test_unreadable);
  g_test_add_func ("/word-file/too-large", test_too_large);
  g_test_add_func ("/word-file/too-many", test_too_many);
  return g_test_run ();
}
