/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-claim.h"

#include "wg-durable.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define HASH_DIGITS 15

/* A lock on a file would be lost at each save, which replaces it, and a lock file would litter the
 * user's folders. So the lock is on one byte of the folder, chosen by the file's name. */
struct _WgClaim
{
  int folder; /* a descriptor that all claims in that folder share, or -1 */
  dev_t device;
  ino_t inode;
  off_t byte;
};

static GMutex mutex;
static GSList *claims;

static off_t
choose_byte (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  hash[HASH_DIGITS] = '\0';
  return (off_t) g_ascii_strtoull (hash, NULL, 16);
}

static WgClaim *
locate (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (target != NULL ? target : path);
  WgClaim *self = g_new0 (WgClaim, 1);
  struct stat info = { 0 };

  self->byte = choose_byte (target != NULL ? target : path);
  self->folder = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (self->folder >= 0 && fstat (self->folder, &info) == 0)
    {
      self->device = info.st_dev;
      self->inode = info.st_ino;
    }
  return self;
}

static void
enlist (WgClaim *self)
{
  for (const GSList *link = claims; link != NULL && self->folder >= 0; link = link->next)
    {
      const WgClaim *other = link->data;

      if (other->device == self->device && other->inode == self->inode)
        {
          close (self->folder);
          self->folder = other->folder;
          break;
        }
    }
  claims = g_slist_prepend (claims, self);
}

/* Returns the type of lock that the call leaves in its argument. */
static int
control (const WgClaim *self, int command, short type)
{
  struct flock lock = { .l_type = type, .l_whence = SEEK_SET, .l_start = self->byte, .l_len = 1 };

  return self->folder >= 0 && fcntl (self->folder, command, &lock) == 0 ? lock.l_type : F_UNLCK;
}

/* A folder can only be locked for reading, which shuts nobody out. So each program takes its lock
 * first, and then looks for another's. */
static WgClaim *
approach (const char *path, gboolean locks, GError **error)
{
  g_autoptr (WgClaim) self = locate (path);
  gboolean is_free;

  g_mutex_lock (&mutex);
  enlist (self);
  if (locks)
    control (self, F_OFD_SETLK, F_RDLCK);
  is_free = control (self, F_OFD_GETLK, F_WRLCK) == F_UNLCK;
  g_mutex_unlock (&mutex);

  if (is_free)
    return g_steal_pointer (&self);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                       _ ("It is open in another WordGrid. Close it there first."));
  return NULL;
}

WgClaim *
wg_claim_new (const char *path, GError **error)
{
  return approach (path, TRUE, error);
}

WgClaim *
wg_claim_new_ahead (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  wg_durable_make_folder (folder);
  return wg_claim_new (path, error);
}

gboolean
wg_claim_check (const char *path, GError **error)
{
  g_autoptr (WgClaim) unlocked = approach (path, FALSE, error);

  return unlocked != NULL;
}

void
wg_claim_free (WgClaim *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gboolean shares_folder = FALSE, shares_byte = FALSE;

  claims = g_slist_remove (claims, self);
  for (const GSList *link = claims; link != NULL; link = link->next)
    {
      const WgClaim *other = link->data;

      shares_folder |= other->folder == self->folder;
      shares_byte |= other->folder == self->folder && other->byte == self->byte;
    }
  if (!shares_byte)
    control (self, F_OFD_SETLK, F_UNLCK);
  if (!shares_folder && self->folder >= 0)
    close (self->folder);
  g_free (self);
}
