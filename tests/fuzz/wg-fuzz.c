/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-fuzz.h"

#include "wg-disk.h"
#include "wg-library.h"
#include "wg-test-support.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static char *home;

static void
remove_home (void)
{
  wg_fuzz_settle ();
  remove_tree (home);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  home = g_dir_make_tmp ("wordgrid-XXXXXX", NULL);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  /* No thread may end. Once the kernel has reused its id, LeakSanitizer 14 takes the new thread for
   * the old, and calls all that the new one holds a leak. */
  g_thread_pool_set_max_unused_threads (-1);
  g_thread_pool_set_max_idle_time (0);
  return atexit (remove_home);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  char *text = g_malloc0 (size + 1);

  for (size_t i = 0; i < size; i++)
    text[i] = (char) data[i];
  wg_fuzz (text, size);
  g_free (text);
  return 0;
}

void
wg_fuzz_check_text (const char *text)
{
  if (text != NULL && !g_utf8_validate (text, -1, NULL))
    g_error ("This is not UTF-8: %s", g_strescape (text, NULL));
}

void
wg_fuzz_check_error (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  wg_fuzz_check_text (error->message);
}

char *
wg_fuzz_write (const char *name, const char *contents, gsize size)
{
  char *path = wg_library_build_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  /* GLib 2.74 would write over a longer file without cutting it short. */
  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, contents, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
  return path;
}

void
wg_fuzz_settle (void)
{
  do
    wg_disk_flush ();
  while (g_main_context_iteration (NULL, FALSE));
}

WgWordList *
wg_fuzz_get_words (const WgLanguage *language)
{
  static GHashTable *lists;

  if (lists == NULL)
    lists = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (lists, language))
    g_hash_table_insert (lists, (gpointer) language, wg_word_list_open (language, "normal", NULL));
  return g_hash_table_lookup (lists, language);
}
