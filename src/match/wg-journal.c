/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-journal.h"

#include "wg-claim.h"
#include "wg-disk.h"
#include "wg-document.h"
#include "wg-error.h"
#include "wg-library.h"
#include "wg-paths.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define ENTRIES_TO_A_FILE 500
#define SUFFIX ".xml"

typedef struct
{
  WgJournal *journal;
  GPtrArray *entries;
} Addition;

/* The journals that have unwritten entries. */
static GSList *waiting;

/* Else another program could write between this one's reading and writing. */
static WgClaim *
claim (const WgJournal *self, GError **error)
{
  g_autofree char *folder = wg_library_build_path (self->name);

  return wg_claim_new_ahead (folder, error);
}

static char *
build_path (const WgJournal *self, int number)
{
  g_autofree char *name = g_strdup_printf ("%s/%d" SUFFIX, self->name, number);

  return wg_library_build_path (name);
}

static int
compare_numbers (gconstpointer first, gconstpointer second)
{
  return *(const int *) first - *(const int *) second;
}

/* Their numbers, in order. */
static GArray *
list_files (const WgJournal *self)
{
  g_autofree char *folder = wg_library_build_path (self->name);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *stem = g_strndup (name, strcspn (name, "."));
      int number = 0;

      if (g_str_equal (name + strlen (stem), SUFFIX)
          && wg_text_to_int (stem, 1, G_MAXINT / 2, &number))
        g_array_append_val (numbers, number);
    }
  g_array_sort (numbers, compare_numbers);
  return numbers;
}

static gboolean
read_file (const WgJournal *self, int number, WgDocument *document, GError **error)
{
  g_autofree char *path = build_path (self, number);

  return wg_document_read (document, path, self->name, self->format, error);
}

static gboolean
write_file (const WgJournal *self,
            int number,
            const WgDocument *document,
            const GPtrArray *more,
            GError **error)
{
  g_autofree char *path = build_path (self, number);
  g_autoptr (GBytes) xml = wg_document_to_xml (document, more);

  return wg_disk_write_now (path, xml, error);
}

static gboolean
write_unwritten (WgJournal *self, GError **error)
{
  g_autoptr (WgClaim) claimed = NULL;
  g_autoptr (GArray) numbers = NULL;
  g_auto (WgDocument) document = { 0 };
  int number;

  if (self->unwritten == NULL)
    return TRUE;
  claimed = claim (self, error);
  if (claimed == NULL)
    return FALSE;
  numbers = list_files (self);
  number = numbers->len > 0 ? g_array_index (numbers, int, numbers->len - 1) : 0;
  if (number == 0 || !read_file (self, number, &document, NULL)
      || document.children->len >= ENTRIES_TO_A_FILE)
    {
      wg_document_clear (&document);
      wg_document_init (&document, self->name, self->format);
      number++;
    }
  if (!write_file (self, number, &document, self->unwritten, error))
    return FALSE;
  g_clear_pointer (&self->unwritten, g_ptr_array_unref);
  waiting = g_slist_remove (waiting, self);
  return TRUE;
}

static void
add_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Addition *addition = task_data;
  WgJournal *self = addition->journal;
  GError *error = NULL;

  if (self->unwritten == NULL)
    {
      self->unwritten = wg_event_array_new ();
      waiting = g_slist_prepend (waiting, self);
    }
  g_ptr_array_extend_and_steal (self->unwritten, addition->entries);
  if (write_unwritten (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
wg_journal_add (WgJournal *self,
                GPtrArray *entries,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Addition addition = { self, entries };

  g_task_set_task_data (task, g_memdup2 (&addition, sizeof addition), g_free);
  wg_disk_run (task, add_in_thread);
}

static void
retry_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  g_autoptr (GSList) journals = g_slist_copy (waiting);

  for (const GSList *link = journals; link != NULL; link = link->next)
    write_unwritten (link->data, NULL);
  g_task_return_boolean (task, TRUE);
}

void
wg_journal_retry_all (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  wg_disk_run (task, retry_in_thread);
}

static gboolean
visit (const GPtrArray *entries, WgJournalFunc func, gpointer user_data, GError **error)
{
  const WgEvent *bad = NULL;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    if (!func (entries->pdata[i], user_data) && bad == NULL)
      bad = entries->pdata[i];
  return bad == NULL || wg_invalid (error, _ ("Its line %d is not understood."), bad->line);
}

char *
wg_journal_read (WgJournal *self, WgJournalFunc func, gpointer user_data)
{
  g_autoptr (GArray) numbers = NULL;
  g_autoptr (GError) problem = NULL;

  write_unwritten (self, NULL);
  numbers = list_files (self);
  for (guint i = 0; i < numbers->len; i++)
    {
      int number = g_array_index (numbers, int, i);
      g_autofree char *path = build_path (self, number);
      g_auto (WgDocument) document = { 0 };
      GError **error = problem == NULL ? &problem : NULL;

      if (!read_file (self, number, &document, error)
          || !visit (document.children, func, user_data, error))
        wg_paths_blame (path, error);
    }
  visit (self->unwritten, func, user_data, NULL);
  return problem != NULL ? g_strdup (problem->message) : NULL;
}

/* Returns whether there were any. */
static gboolean
remove_from (GPtrArray *entries, WgJournalFunc func, gpointer user_data)
{
  guint before = entries->len;

  for (guint i = before; i-- > 0;)
    if (func (entries->pdata[i], user_data))
      g_ptr_array_remove_index (entries, i);
  return entries->len < before;
}

gboolean
wg_journal_remove (WgJournal *self, WgJournalFunc func, gpointer user_data, GError **error)
{
  g_autoptr (WgClaim) claimed = claim (self, error);
  g_autoptr (GArray) numbers = list_files (self);

  if (claimed == NULL)
    return FALSE;
  if (self->unwritten != NULL)
    remove_from (self->unwritten, func, user_data);
  for (guint i = 0; i < numbers->len; i++)
    {
      int number = g_array_index (numbers, int, i);
      g_auto (WgDocument) document = { 0 };

      if (read_file (self, number, &document, NULL)
          && remove_from (document.children, func, user_data)
          && !write_file (self, number, &document, NULL, error))
        return FALSE;
    }
  return TRUE;
}
