/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-own-lists.h"

#include "wg-disk.h"
#include "wg-document.h"
#include "wg-error.h"
#include "wg-library.h"
#include "wg-text.h"
#include "wg-word-import.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define FOLDER "lists"
#define ROOT "word-list"
#define FORMAT 1
/* A list is two files of one name. It exists from when its label is written until that is gone. */
#define WORDS_SUFFIX ".txt"
#define LABEL_SUFFIX ".xml"
#define PROGRESS_WHEN_BUILT 0.9

WgOwnList *
wg_own_list_copy (const WgOwnList *self)
{
  WgOwnList *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->path = g_strdup (self->path);
  return copy;
}

void
wg_own_list_free (WgOwnList *self)
{
  g_free (self->name);
  g_free (self->path);
  g_free (self);
}

static char *
change_suffix (const char *path, const char *suffix)
{
  return g_strdup_printf ("%.*s%s", (int) (strrchr (path, '.') - path), path, suffix);
}

static WgOwnList *
read_label (const char *path)
{
  g_auto (WgDocument) label = { 0 };
  WgOwnList list = { 0 };

  if (!wg_document_read (&label, path, ROOT, FORMAT, NULL)
      || !wg_event_get_int (label.root, "words", 0, G_MAXINT, &list.n_words, NULL))
    return NULL;
  list.language = wg_language_find (wg_event_get (label.root, "language"), NULL);
  if (list.language == NULL)
    return NULL;
  list.name = wg_text_printable (wg_event_get (label.root, "name"), WG_MAX_LIST_NAME_LENGTH);
  list.path = change_suffix (path, WORDS_SUFFIX);
  list.deals_grids = g_str_equal (wg_event_get (label.root, "deals-grids"), "yes");
  return g_memdup2 (&list, sizeof list);
}

static gboolean
write_label (const WgOwnList *self, GError **error)
{
  g_autofree char *path = change_suffix (self->path, LABEL_SUFFIX);
  g_auto (WgDocument) label = { 0 };
  g_autoptr (GBytes) xml = NULL;

  wg_document_init (&label, ROOT, FORMAT);
  wg_event_set (label.root, "name", self->name);
  wg_event_set (label.root, "language", self->language->id);
  wg_event_set_int (label.root, "words", self->n_words);
  wg_event_set (label.root, "deals-grids", self->deals_grids ? "yes" : "no");
  xml = wg_document_to_xml (&label, NULL);
  return wg_disk_write_now (path, xml, error);
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  return g_utf8_collate ((*(WgOwnList *const *) first)->name, (*(WgOwnList *const *) second)->name);
}

GPtrArray *
wg_own_lists_read (void)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) wg_own_list_free);
  g_autofree char *folder = wg_library_build_path (FOLDER);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_canonicalize_filename (name, folder);
      WgOwnList *list = g_str_has_suffix (name, LABEL_SUFFIX) ? read_label (path) : NULL;

      if (list != NULL)
        g_ptr_array_add (lists, list);
    }
  g_ptr_array_sort (lists, compare_names);
  return lists;
}

/* Lists of different languages are never offered together, so they may share a name. */
static gboolean
is_name_taken (const WgOwnList *self, const GPtrArray *lists, const char *name)
{
  for (guint i = 0; i < lists->len; i++)
    {
      const WgOwnList *other = lists->pdata[i];

      if (other->language == self->language && g_str_equal (other->name, name)
          && !g_str_equal (other->path, self->path))
        return TRUE;
    }
  return FALSE;
}

static void
name_after (WgOwnList *self, const char *source)
{
  g_autoptr (GPtrArray) lists = wg_own_lists_read ();
  g_autofree char *base = g_filename_display_basename (source);
  g_autofree char *bare =
      strrchr (base + 1, '.') != NULL ? change_suffix (base, "") : g_strdup (base);
  g_autofree char *stem = wg_text_printable (bare, WG_MAX_LIST_NAME_LENGTH - (int) strlen (" 999"));

  self->name = g_strdup (*stem != '\0' ? stem : _ ("Word list"));
  for (int number = 2; is_name_taken (self, lists, self->name); number++)
    {
      g_free (self->name);
      self->name = g_strdup_printf ("%s %d", *stem != '\0' ? stem : _ ("Word list"), number);
    }
}

static gboolean
can_deal_grid (const WgWordList *words)
{
  g_autoptr (WgSetup) setup = wg_setup_new (wg_deal_find_game ("clash", NULL));
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  g_autoptr (WgRecord) record = NULL;

  if (wg_setup_set (setup, "language", words->language->id, NULL)
      && wg_setup_set (setup, "size", "4", NULL))
    record = wg_deal_begin (&(WgDeal){ setup }, &(WgReferee){ words, rand }, NULL);
  return record != NULL;
}

static void
append_line (const char *word, gpointer text)
{
  g_string_append_c (g_string_append (text, word), '\n');
}

static gboolean
write_words (const WgOwnList *self, const WgWordList *words, GError **error)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) file = NULL;

  wg_word_list_foreach (words, append_line, text);
  file = g_string_free_to_bytes (text);
  wg_word_import_prepare (words, file);
  return wg_disk_write_now (self->path, file, error);
}

WgOwnList *
wg_own_lists_import (const WgLanguage *language,
                     const char *source,
                     WgProgress *progress,
                     WgWordList **words,
                     GError **error)
{
  g_autoptr (WgWordList) read = wg_word_import (language, source, progress, error);
  g_autoptr (WgOwnList) self = NULL;
  g_autofree char *folder = wg_library_build_path (FOLDER);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, WORDS_SUFFIX, NULL);
  g_autofree char *path = g_canonicalize_filename (name, folder);

  if (read == NULL || !wg_progress_report (progress, PROGRESS_WHEN_BUILT, error))
    return NULL;
  self = wg_own_list_copy (
      &(WgOwnList){ NULL, language, path, read->report->n_taken, can_deal_grid (read) });
  name_after (self, source);
  if (!write_words (self, read, error) || !wg_progress_report (progress, 1, error)
      || !write_label (self, error))
    {
      g_unlink (self->path);
      return NULL;
    }
  *words = g_steal_pointer (&read);
  return g_steal_pointer (&self);
}

WgWordList *
wg_own_list_open (const WgOwnList *self, GError **error)
{
  return wg_word_list_load (self->language, self->path, error);
}

static void
read_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  g_task_return_pointer (task, wg_own_lists_read (), (GDestroyNotify) g_ptr_array_unref);
}

void
wg_own_lists_load (gpointer source_object, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source_object, NULL, callback, NULL);

  wg_disk_run (task, read_in_thread);
}

GPtrArray *
wg_own_lists_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* Takes @list. */
static void
change (WgOwnList *list, GTaskThreadFunc func, gpointer source_object, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source_object, NULL, callback, NULL);

  g_task_set_task_data (task, list, (GDestroyNotify) wg_own_list_free);
  wg_disk_run (task, func);
}

static void
rename_in_thread (GTask *task,
                  gpointer source_object,
                  gpointer task_data,
                  GCancellable *cancellable)
{
  const WgOwnList *self = task_data;
  g_autoptr (GPtrArray) lists = wg_own_lists_read ();
  GError *error = NULL;

  if (*self->name == '\0')
    g_task_return_new_error (task, WG_ERROR, WG_ERROR_INVALID, _ ("A list needs a name."));
  else if (is_name_taken (self, lists, self->name))
    g_task_return_new_error (task, WG_ERROR, WG_ERROR_INVALID,
                             _ ("There is already a list called “%s”."), self->name);
  else if (!write_label (self, &error))
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, wg_own_list_copy (self), (GDestroyNotify) wg_own_list_free);
}

void
wg_own_list_rename (const WgOwnList *self,
                    const char *name,
                    gpointer source_object,
                    GAsyncReadyCallback callback)
{
  WgOwnList *renamed = wg_own_list_copy (self);

  g_free (renamed->name);
  renamed->name = wg_text_printable (name, WG_MAX_LIST_NAME_LENGTH);
  change (renamed, rename_in_thread, source_object, callback);
}

static void
remove_in_thread (GTask *task,
                  gpointer source_object,
                  gpointer task_data,
                  GCancellable *cancellable)
{
  const WgOwnList *self = task_data;
  g_autofree char *label = change_suffix (self->path, LABEL_SUFFIX);
  int problem = g_unlink (label) == 0 ? 0 : errno;

  if (problem != 0 && problem != ENOENT)
    {
      g_task_return_new_error (task, G_FILE_ERROR, g_file_error_from_errno (problem), "%s.",
                               g_strerror (problem));
      return;
    }
  g_unlink (self->path);
  g_task_return_pointer (task, wg_own_list_copy (self), (GDestroyNotify) wg_own_list_free);
}

void
wg_own_list_remove (const WgOwnList *self, gpointer source_object, GAsyncReadyCallback callback)
{
  change (wg_own_list_copy (self), remove_in_thread, source_object, callback);
}

WgOwnList *
wg_own_list_change_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
