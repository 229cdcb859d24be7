/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-word-list.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

/* Compares the string that @call returns, and frees it. */
#define assert_new_string(call, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = (call);                                                              \
    g_assert_cmpstr (actual, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END

#define N_AKSHARAS 2000

static inline WgWordList *
open_list (const char *language, const char *id)
{
  WgWordList *words = wg_word_list_open (wg_language_find (language, NULL), id, NULL);

  g_assert_nonnull (words);
  return words;
}

/* A callback whose data is the address of a GAsyncResult pointer. */
static inline void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* The path of a file that is removed along with it. */
typedef char TestFile;

static inline TestFile *
write_test_file (const char *contents, gssize length)
{
  char *path = NULL;

  g_assert_true (g_close (g_file_open_tmp ("wordgrid-XXXXXX-test-file", &path, NULL), NULL));
  g_assert_true (
      g_file_set_contents_full (path, contents, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

static inline void
remove_test_file (TestFile *path)
{
  g_unlink (path);
  g_free (path);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestFile, remove_test_file)

static inline void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

/* Devanagari letters of one to four code points, many of them the beginning of others. */
static inline WgAlphabet *
new_akshara_alphabet (void)
{
  static const char *const joins[] = { "", "्र", "्य", "्व", "्त", "्न", "्म", "्ल", "्क", "्स" };
  static const char *const vowels[] = { "", "ा", "ि", "ी", "ु", "ू", "े", "ै", "ो", "ौ" };
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int i = 0; i < N_AKSHARAS; i++)
    {
      g_string_append_unichar (letters, g_utf8_get_char ("क") + i / 100);
      g_string_append_printf (letters, "%s%s ", joins[i / 10 % 10], vowels[i % 10]);
    }
  return wg_alphabet_new (letters->str);
}
