/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into a program to bring it bad luck. Each file in the folder $WORDGRID_MISHAPS, while
 * it is there, turns on one mishap:
 *
 *   full-disk    there is no room for any file under $WORDGRID_DISK
 *   kill         SIGKILL comes at the Nth flush, rename or deletion, N being the file's size
 *   slow-plugin  a GStreamer plugin never finishes loading; "loading" appears when one begins
 */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__ (&(function))) dlsym (RTLD_NEXT, #function))
/* Time for another thread to tell a player what is not on disk yet, if it is so inclined. */
#define LAST_WORDS_MICROSECONDS 30000

static atomic_bool is_loading_plugin;

static void
locate (const char *name, char path[PATH_MAX])
{
  snprintf (path, PATH_MAX, "%s/%s", getenv ("WORDGRID_MISHAPS"), name);
}

/* -1 if that mishap is off. */
static long
read_switch (const char *name)
{
  char path[PATH_MAX];
  struct stat info;

  locate (name, path);
  return stat (path, &info) == 0 ? info.st_size : -1;
}

static void
count_down (void)
{
  static atomic_long n_steps;
  long last = read_switch ("kill");

  if (last >= 0 && ++n_steps >= last)
    {
      usleep (LAST_WORDS_MICROSECONDS);
      kill (getpid (), SIGKILL);
    }
}

static bool
is_on_disk (int file)
{
  const char *disk = getenv ("WORDGRID_DISK");
  char link[PATH_MAX], path[PATH_MAX] = "";

  snprintf (link, sizeof link, "/proc/self/fd/%d", file);
  return disk != NULL && readlink (link, path, sizeof path - 1) > 0
         && strncmp (path, disk, strlen (disk)) == 0;
}

ssize_t
write (int file, const void *data, size_t size)
{
  if (read_switch ("full-disk") < 0 || !is_on_disk (file))
    return REAL (write) (file, data, size);
  errno = ENOSPC;
  return -1;
}

int
fsync (int file)
{
  count_down ();
  return REAL (fsync) (file);
}

int
rename (const char *from, const char *to)
{
  count_down ();
  return REAL (rename) (from, to);
}

int
unlink (const char *path)
{
  count_down ();
  return REAL (unlink) (path);
}

void *
dlopen (const char *name, int flags)
{
  char path[PATH_MAX];

  if (name == NULL || strstr (name, "/libgst") == NULL || read_switch ("slow-plugin") < 0)
    return REAL (dlopen) (name, flags);
  is_loading_plugin = true;
  locate ("loading", path);
  close (creat (path, 0600));
  for (;;)
    pause ();
}

/* What GObject does, now and then, when the libraries are unloaded under a loading plugin. */
__attribute__ ((destructor)) static void
on_unloaded (void)
{
  if (is_loading_plugin)
    abort ();
}
