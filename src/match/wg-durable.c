/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-durable.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".wordgrid-saving-"

/* Some file systems cannot, and the file is in place all the same. */
static void
flush_folder (const char *folder)
{
  int file = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (file < 0)
    return;
  fsync (file);
  close (file);
}

int
wg_durable_make_folder (const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);
  int problem;

  if (g_file_test (folder, G_FILE_TEST_EXISTS) || g_str_equal (parent, folder))
    return 0;
  problem = wg_durable_make_folder (parent);
  if (problem != 0)
    return problem;
  if (g_mkdir (folder, 0700) != 0 && errno != EEXIST)
    return errno;
  flush_folder (parent);
  return 0;
}

/* Whoever writes a temporary file holds its lock, so one that can be locked was left by a kill. */
static void
delete_if_abandoned (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  int file = open (path, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

  if (file < 0)
    return;
  if (flock (file, LOCK_EX | LOCK_NB) == 0)
    g_unlink (path);
  close (file);
}

static void
sweep_once (const char *folder)
{
  static GMutex mutex;
  static GHashTable *swept;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autoptr (GDir) dir = NULL;
  const char *name;

  if (swept == NULL)
    swept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (g_hash_table_add (swept, g_canonicalize_filename (folder, NULL)))
    dir = g_dir_open (folder, 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, TEMPORARY_PREFIX))
      delete_if_abandoned (folder, name);
}

static int
fill (int file, GBytes *contents)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = write (file, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return errno;
      done += MAX (count, 0);
    }
  return fsync (file) == 0 || errno == EINVAL ? 0 : errno;
}

int
wg_durable_replace (const char *path, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_PREFIX "XXXXXX", NULL);
  int problem = wg_durable_make_folder (folder);
  int file;

  if (problem != 0)
    return problem;
  sweep_once (folder);
  file = g_mkstemp_full (temporary, O_RDWR | O_CLOEXEC, 0600);
  if (file < 0)
    return errno;

  flock (file, LOCK_EX | LOCK_NB);
  problem = fill (file, contents);
  if (problem == 0 && g_rename (temporary, path) != 0)
    problem = errno;
  close (file);
  if (problem == 0)
    flush_folder (folder);
  else
    g_unlink (temporary);
  return problem;
}
