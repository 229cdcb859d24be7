/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-cache.h"

#include "wg-config.h"
#include "wg-paths.h"

#include <glib/gstdio.h>
#include <string.h>
#include <utime.h>

/* Raise it when the same file would give other words, or the layout changes. */
#define RECIPE "3 " WG_VERSION " " G_STRINGIFY (G_BYTE_ORDER)
/* A file is a seal, and then the edges, the words taken and repeated, and the flawed entries. */
#define LAYOUT "(atiia(ias))"
#define SEAL_LENGTH 64
#define MAX_FILE_SIZE ((gsize) 20 * 1000 * 1000)

G_STATIC_ASSERT (sizeof (WgEdge) == sizeof (guint64));

static void
digest (GChecksum *checksum, gconstpointer data, gsize size)
{
  g_checksum_update (checksum, (const guchar *) &size, sizeof size);
  g_checksum_update (checksum, data, (gssize) size);
}

char *
wg_word_cache_make_key (GBytes *file, const WgAlphabet *alphabet, const WgWordGraph *model)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  digest (checksum, RECIPE, strlen (RECIPE));
  for (int letter = 0; letter < wg_alphabet_get_size (alphabet); letter++)
    {
      const char *text = wg_alphabet_get_text (alphabet, letter);

      digest (checksum, text, strlen (text));
    }
  digest (checksum, model->edges, g_bytes_get_size (model->storage));
  digest (checksum, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  return g_strdup (g_checksum_get_string (checksum));
}

/* With the key in it, so that a file under the wrong name is found out too. */
static char *
make_seal (const char *key, GVariant *contents)
{
  return g_compute_hmac_for_data (G_CHECKSUM_SHA256, (const guchar *) key, strlen (key),
                                  g_variant_get_data (contents), g_variant_get_size (contents));
}

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "wordgrid", "word-graphs", name, NULL);
}

/* Read, not mapped, so that it cannot change once it has been checked. */
static GVariant *
read_sealed (const char *path, const char *key)
{
  g_autoptr (GBytes) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? wg_paths_read (path, MAX_FILE_SIZE, NULL) : NULL;
  g_autoptr (GBytes) rest = NULL;
  g_autoptr (GVariant) contents = NULL;
  g_autofree char *seal = NULL;

  if (file == NULL || g_bytes_get_size (file) <= SEAL_LENGTH)
    return NULL;
  rest = g_bytes_new_from_bytes (file, SEAL_LENGTH, g_bytes_get_size (file) - SEAL_LENGTH);
  contents = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (LAYOUT), rest, FALSE));
  seal = make_seal (key, contents);
  return memcmp (seal, g_bytes_get_data (file, NULL), SEAL_LENGTH) == 0
             ? g_steal_pointer (&contents)
             : NULL;
}

static WgWordReport *
unpack_report (GVariant *contents)
{
  WgWordReport *report = wg_word_report_new ();
  g_autoptr (GVariantIter) flaws = NULL;

  g_variant_get (contents, "(@atiia(ias))", NULL, &report->n_taken, &report->n_repeated, &flaws);
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    {
      g_auto (GStrv) entries = NULL;
      int count = 0;

      if (!g_variant_iter_next (flaws, "(i^as)", &count, &entries))
        break;
      for (int i = 0; entries[i] != NULL; i++)
        wg_word_report_add (report, flaw, entries[i]);
      report->flawed[flaw].count = count;
    }
  return report;
}

WgWordGraph *
wg_word_cache_find (const char *key, const WgAlphabet *alphabet, WgWordReport **report)
{
  g_autofree char *path = build_path (key);
  g_autoptr (GVariant) contents = read_sealed (path, key);
  g_autoptr (GVariant) edges = contents != NULL ? g_variant_get_child_value (contents, 0) : NULL;
  g_autoptr (WgWordGraph) graph =
      edges != NULL ? wg_word_graph_new (g_variant_get_data_as_bytes (edges)) : NULL;

  if (graph == NULL || !wg_word_graph_is_sound (graph, wg_alphabet_get_size (alphabet)))
    return NULL;
  g_utime (path, NULL);
  *report = unpack_report (contents);
  return g_steal_pointer (&graph);
}

/* Returns whether there were too many. */
static gboolean
drop_least_used (const char *folder, const char *kept)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *oldest = NULL;
  gint64 oldest_time = G_MAXINT64;
  const char *name;
  int count = 1;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = build_path (name);
      GStatBuf facts;

      if (g_str_equal (name, kept) || g_stat (path, &facts) != 0)
        continue;
      count++;
      if (facts.st_mtime < oldest_time)
        {
          oldest_time = facts.st_mtime;
          g_free (oldest);
          oldest = g_steal_pointer (&path);
        }
    }
  return count > WG_WORD_CACHE_FILES && g_unlink (oldest) == 0;
}

static GVariant *
pack (const WgWordGraph *graph, const WgWordReport *report)
{
  GVariantBuilder flaws;

  g_variant_builder_init (&flaws, G_VARIANT_TYPE ("a(ias)"));
  for (int flaw = 0; flaw < WG_N_FLAWS; flaw++)
    {
      const GPtrArray *entries = report->flawed[flaw].entries;

      g_variant_builder_add (
          &flaws, "(i@as)", report->flawed[flaw].count,
          g_variant_new_strv ((const char *const *) entries->pdata, entries->len));
    }
  return g_variant_new ("(@atiia(ias))",
                        g_variant_new_from_bytes (G_VARIANT_TYPE ("at"), graph->storage, TRUE),
                        report->n_taken, report->n_repeated, &flaws);
}

void
wg_word_cache_keep (const char *key, const WgWordGraph *graph, const WgWordReport *report)
{
  g_autoptr (GVariant) contents = g_variant_ref_sink (pack (graph, report));
  g_autofree char *seal = make_seal (key, contents);
  g_autofree char *path = build_path (key);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GString) file = g_string_new (seal);

  g_string_append_len (file, g_variant_get_data (contents), (gssize) g_variant_get_size (contents));
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, file->str, (gssize) file->len,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0600, NULL);
  while (drop_least_used (folder, key))
    continue;
}
