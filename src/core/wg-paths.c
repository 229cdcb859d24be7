/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-paths.h"

#include "wg-config.h"
#include "wg-error.h"
#include "wg-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <unistd.h>

/* How far below the build folder a program or test may lie. */
#define MAX_BUILD_DEPTH 4
/* How long a named pipe may be without a writer. One that is there may take its time. */
#define WRITER_MILLIS 1500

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

/* Stops once past @limit. Returns an errno, which is EPIPE if no writer came, or 0. */
static int
read_into (GByteArray *contents, int file, gsize limit)
{
  struct pollfd wanted = { file, POLLIN };

  while (contents->len <= limit)
    {
      guint8 block[64 * 1024];
      int n_ready = poll (&wanted, 1, WRITER_MILLIS);
      gssize length = n_ready >= 0 ? read (file, block, sizeof block) : -1;

      if (length == 0)
        return n_ready == 0 && contents->len == 0 ? EPIPE : 0;
      if (length > 0)
        g_byte_array_append (contents, block, length);
      else if (errno != EAGAIN && errno != EINTR)
        return errno;
    }
  return 0;
}

GBytes *
wg_paths_read (const char *path, gsize limit, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  int file = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  int problem = file >= 0 ? read_into (contents, file, limit) : errno;

  if (file >= 0)
    close (file);
  if (problem == EPIPE)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_PIPE,
                           _ ("Nothing is writing to this pipe."));
      return NULL;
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
