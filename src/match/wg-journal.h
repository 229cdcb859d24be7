/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-event.h"

#include <gio/gio.h>

/* A list of entries that grows for years. It is a folder of numbered files, of which only the last
 * is added to, so adding takes the same time however long the list is. A file that is damaged or
 * newer is never written to: the next one is begun.
 *
 * Each journal is a static struct. Reading and removing are for the disk thread. */
typedef struct
{
  const char *name; /* of its folder and of each file's root */
  int format;
  GPtrArray *unwritten; /* WgEvent: those whose write failed, until a later one succeeds */
} WgJournal;

/* Returns whether @entry is understood, or is to be removed. */
typedef gboolean (*WgJournalFunc) (const WgEvent *entry, gpointer user_data);

/* Takes @entries, of WgEvent. Finish it with wg_disk_write_finish(). */
void wg_journal_add (WgJournal *self,
                     GPtrArray *entries,
                     GAsyncReadyCallback callback,
                     gpointer user_data);
/* Tries again to write what could not be written, in every journal. */
void wg_journal_retry_all (void);

/* Oldest first. Returns why something was left out, or NULL. */
char *wg_journal_read (WgJournal *self, WgJournalFunc func, gpointer user_data);
/* Files that cannot be read stay as they are. */
gboolean
wg_journal_remove (WgJournal *self, WgJournalFunc func, gpointer user_data, GError **error);
