/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-paths.h"

#include "wg-config.h"
#include "wg-error.h"
#include "wg-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* How far below the build folder a program or test may lie. */
#define MAX_BUILD_DEPTH 4

char *
wg_paths_find (const char *installed, const char *built)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *in_prefix = g_build_filename (folder, "..", "share", installed, NULL);

  if (g_file_test (in_prefix, G_FILE_TEST_EXISTS))
    return g_canonicalize_filename (in_prefix, NULL);

  for (int depth = 0; depth < MAX_BUILD_DEPTH; depth++)
    {
      g_autofree char *marker = g_build_filename (folder, "meson-info", NULL);
      char *parent;

      if (g_file_test (marker, G_FILE_TEST_IS_DIR))
        return g_build_filename (folder, built, NULL);
      parent = g_path_get_dirname (folder);
      g_free (folder);
      folder = parent;
    }
  return g_build_filename (WG_DATADIR, installed, NULL);
}

GBytes *
wg_paths_read (const char *path, gsize limit, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  FILE *file = fopen (path, "rbe");
  int problem = file == NULL ? errno : 0;

  if (file != NULL)
    {
      guint8 block[64 * 1024];
      gsize length;

      while (contents->len <= limit && (length = fread (block, 1, sizeof block, file)) > 0)
        g_byte_array_append (contents, block, length);
      problem = ferror (file) ? errno : 0;
      fclose (file);
    }

  if (problem != 0)
    {
      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (problem), "%s.",
                   g_strerror (problem));
      return NULL;
    }
  if (contents->len > limit)
    {
      g_autofree char *size = g_format_size (limit);

      g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE, _ ("It is larger than the limit of %s."),
                   size);
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

void
wg_paths_blame (const char *path, GError **error)
{
  g_autofree char *name = wg_text_printable (path, G_MAXINT);

  g_prefix_error (error, _ ("“%s” cannot be opened. "), name);
}
