/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-library.h"

#include "wg-claim.h"
#include "wg-disk.h"
#include "wg-error.h"
#include "wg-paths.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".wordgrid"
#define GAMES "games"
#define SHELF "past-games"
#define DAMAGED "damaged-games"
#define CURRENT "current-game"

char *
wg_library_build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "wordgrid", name, NULL);
}

char *
wg_library_build_game_path (const char *name)
{
  g_autofree char *file = g_strconcat (GAMES "/", name, SUFFIX, NULL);

  return wg_library_build_path (file);
}

char *
wg_library_new_game_path (const WgGame *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *name =
      g_strdup_printf ("%s-%s-%06x", game->id, date, g_random_int () & 0xFFFFFF);

  return wg_library_build_game_path (name);
}

char *
wg_library_choose_path (const char *path, const WgGame *game)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean is_writable = g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_access (path, W_OK) == 0
                         && g_access (folder, W_OK) == 0;

  return is_writable ? g_strdup (path) : wg_library_new_game_path (game);
}

/* Where a game called like @path lies in one of the library's folders. */
static char *
locate (const char *folder, const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = g_build_filename (folder, base, NULL);

  return wg_library_build_path (name);
}

gboolean
wg_library_has_game (const char *path)
{
  g_autofree char *shelved = locate (SHELF, path);

  return g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (shelved, G_FILE_TEST_EXISTS);
}

/* Returns where the game went, or NULL if it stayed. It never replaces another, and leaves one
 * that another program has open. */
static char *
move_game (const char *path, const char *from, const char *to)
{
  g_autofree char *source = locate (from, path);
  g_autofree char *target = locate (to, path);
  g_autofree char *folder = g_path_get_dirname (target);

  g_mkdir_with_parents (folder, 0700);
  return !g_file_test (target, G_FILE_TEST_EXISTS) && wg_claim_check (source, NULL)
                 && g_rename (source, target) == 0
             ? g_steal_pointer (&target)
             : NULL;
}

static void
entry_free (gpointer data)
{
  WgLibraryEntry *entry = data;

  g_clear_pointer (&entry->record, wg_record_free);
  g_free (entry->path);
  g_free (entry->problem);
  g_free (entry);
}

static int
compare_latest_first (gconstpointer first, gconstpointer second)
{
  const WgLibraryEntry *a = *(WgLibraryEntry *const *) first,
                       *b = *(WgLibraryEntry *const *) second;

  return a->saved_at != b->saved_at ? (a->saved_at < b->saved_at ? 1 : -1)
                                    : strcmp (b->path, a->path);
}

static WgLibraryEntry *
read_entry (const char *name)
{
  WgLibraryEntry *entry = g_new0 (WgLibraryEntry, 1);
  g_autoptr (GError) error = NULL;
  GStatBuf info = { 0 };

  entry->path = locate (GAMES, name);
  entry->record = wg_record_read (entry->path, &error);
  entry->problem = error != NULL ? g_strdup (error->message) : NULL;
  if (g_stat (entry->path, &info) == 0)
    entry->saved_at = info.st_mtime;
  return entry;
}

static void
list_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  g_autofree char *folder = wg_library_build_path (GAMES);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  const char *name;

  while (dir != NULL && !g_cancellable_is_cancelled (cancellable)
         && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      {
        WgLibraryEntry *entry = read_entry (name);

        if (entry->record == NULL || wg_record_get_status (entry->record).phase != WG_PHASE_OVER)
          g_ptr_array_add (entries, entry);
        else
          {
            g_free (move_game (name, GAMES, SHELF));
            entry_free (entry);
          }
      }
  g_ptr_array_sort (entries, compare_latest_first);
  g_task_return_pointer (task, entries, (GDestroyNotify) g_ptr_array_unref);
}

static void
run (GTaskThreadFunc func,
     gpointer data,
     GDestroyNotify free_data,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, data, free_data);
  wg_disk_run (task, func);
}

void
wg_library_list (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  run (list_in_thread, NULL, NULL, cancellable, callback, user_data);
}

GPtrArray *
wg_library_list_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
shelve_in_thread (GTask *task, gpointer source_object, gpointer path, GCancellable *cancellable)
{
  g_task_return_pointer (task, move_game (path, GAMES, SHELF), g_free);
}

static void
unshelve_in_thread (GTask *task, gpointer source_object, gpointer path, GCancellable *cancellable)
{
  g_task_return_pointer (task, move_game (path, SHELF, GAMES), g_free);
}

void
wg_library_set_shelved (const char *path, gboolean is_shelved)
{
  run (is_shelved ? shelve_in_thread : unshelve_in_thread, g_strdup (path), g_free, NULL, NULL,
       NULL);
}

static GBytes *current_line;

void
wg_library_retry_current (void)
{
  g_autofree char *pointer = wg_library_build_path (CURRENT);

  if (current_line != NULL)
    wg_disk_write (pointer, current_line, NULL, NULL);
}

void
wg_library_set_current (const char *path)
{
  g_autofree char *line = g_strconcat (path != NULL ? path : "", "\n", NULL);

  g_clear_pointer (&current_line, g_bytes_unref);
  current_line = g_bytes_new (line, strlen (line));
  wg_library_retry_current ();
}

char *
wg_library_dup_current (void)
{
  g_autofree char *pointer = wg_library_build_path (CURRENT);
  g_autoptr (GBytes) line = wg_paths_read (pointer, PATH_MAX, NULL);
  g_autofree char *path =
      line != NULL ? g_strndup (g_bytes_get_data (line, NULL), g_bytes_get_size (line)) : NULL;

  if (path == NULL || !g_file_test (g_strchomp (path), G_FILE_TEST_EXISTS))
    return NULL;
  return g_steal_pointer (&path);
}

static void
return_match (GTask *task, WgMatch *match, GError *error)
{
  if (match != NULL)
    g_task_return_pointer (task, match, g_object_unref);
  else
    g_task_return_error (task, error);
}

/* A match also fails to load when the fault is in a word list, not in its own file. */
static gboolean
is_damaged (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgRecord) record = wg_record_read (path, &error);

  return record == NULL && g_error_matches (error, WG_ERROR, WG_ERROR_INVALID);
}

static void
load_in_thread (GTask *task, gpointer source_object, gpointer path, GCancellable *cancellable)
{
  g_autofree char *in_library = locate (GAMES, path);
  g_autofree char *aside = NULL;
  GError *error = NULL;
  WgMatch *match = wg_match_load (path, &error);

  if (match == NULL && g_str_equal (path, in_library) && is_damaged (path))
    aside = move_game (path, GAMES, DAMAGED);
  if (aside != NULL)
    {
      g_autofree char *cause = error->message;
      g_autofree char *name = g_filename_display_name (aside);

      /* Translators: why a game cannot be opened, and the file that it was moved to. */
      error->message = g_strdup_printf (_ ("%s\n\nIt is kept as “%s”."), cause, name);
    }
  return_match (task, match, error);
}

void
wg_library_load (const char *path,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  run (load_in_thread, g_strdup (path), g_free, cancellable, callback, user_data);
}

static void
deal_free (gpointer data)
{
  WgDeal *deal = data;

  wg_setup_unref (deal->setup);
  g_free ((char *) deal->position);
  g_free ((char *) deal->seed);
  g_free (deal);
}

static void
deal_in_thread (GTask *task, gpointer source_object, gpointer deal, GCancellable *cancellable)
{
  GError *error = NULL;
  WgMatch *match = wg_match_new (deal, &error);

  return_match (task, match, error);
}

static WgDeal *
copy_deal (const WgDeal *deal)
{
  WgDeal copy = { wg_setup_copy (deal->setup),
                  g_strdup (deal->position),
                  g_strdup (deal->seed),
                  deal->has_starter,
                  deal->starter,
                  deal->daily };

  return g_memdup2 (&copy, sizeof copy);
}

typedef struct
{
  char *path;
  WgDeal *deal;
} Fetch;

static void
fetch_free (gpointer data)
{
  Fetch *fetch = data;

  deal_free (fetch->deal);
  g_free (fetch->path);
  g_free (fetch);
}

static void
fetch_in_thread (GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
  const Fetch *fetch = task_data;

  if (!wg_library_has_game (fetch->path))
    {
      deal_in_thread (task, source_object, fetch->deal, cancellable);
      return;
    }
  g_free (move_game (fetch->path, SHELF, GAMES));
  load_in_thread (task, source_object, fetch->path, cancellable);
}

void
wg_library_fetch (const char *path,
                  const WgDeal *deal,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  Fetch fetch = { g_strdup (path), copy_deal (deal) };

  run (fetch_in_thread, g_memdup2 (&fetch, sizeof fetch), fetch_free, cancellable, callback,
       user_data);
}

void
wg_library_deal (const WgDeal *deal,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  run (deal_in_thread, copy_deal (deal), deal_free, cancellable, callback, user_data);
}

WgMatch *
wg_library_match_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
