/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-file.h"

#include "wg-disk.h"
#include "wg-document.h"
#include "wg-library.h"
#include "wg-paths.h"

#define ROOT "house-words"
#define FORMAT 1

static const char *const verbs[] = { [WG_HOUSE_ADDED] = "add", [WG_HOUSE_BANNED] = "ban" };

typedef struct
{
  const WgLanguage *language;
  char *text; /* may be NULL */
  WgHouseRule rule;
  gboolean switches;
  gboolean is_off;
} Change;

static char *
build_path (const WgLanguage *language)
{
  g_autofree char *name = g_strdup_printf (ROOT "/%s.xml", language->id);

  return wg_library_build_path (name);
}

static gboolean
read_into (WgHouseWords *house, const char *path, GError **error)
{
  g_auto (WgDocument) document = { 0 };

  if (!wg_document_read (&document, path, ROOT, FORMAT, error))
    return FALSE;
  house->is_off = g_str_equal (wg_event_get (document.root, "use"), "off");
  for (guint i = 0; i < document.children->len; i++)
    {
      const WgEvent *element = document.children->pdata[i];
      WgHouseRule rule =
          wg_event_is (element, verbs[WG_HOUSE_ADDED]) ? WG_HOUSE_ADDED : WG_HOUSE_BANNED;

      if (!wg_event_is (element, verbs[rule]))
        return wg_event_reject (element, error);
      if (!wg_house_words_set (house, wg_event_get (element, "word"), rule, error))
        return FALSE;
    }
  return TRUE;
}

WgHouseWords *
wg_house_file_read (const WgLanguage *language, GError **error)
{
  g_autoptr (WgHouseWords) house = wg_house_words_new (language);
  g_autofree char *path = build_path (language);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || read_into (house, path, error))
    return g_steal_pointer (&house);
  wg_paths_blame (path, error);
  return NULL;
}

static gboolean
write_file (const WgHouseWords *house, GError **error)
{
  g_autofree char *path = build_path (house->language);
  g_auto (WgDocument) document = { 0 };
  g_autoptr (GBytes) xml = NULL;

  wg_document_init (&document, ROOT, FORMAT);
  wg_event_set (document.root, "use", house->is_off ? "off" : "on");
  for (int rule = 0; rule < WG_HOUSE_NEITHER; rule++)
    for (guint i = 0; i < house->words[rule]->len; i++)
      wg_event_set (wg_event_array_add (document.children, verbs[rule], WG_NO_SEAT), "word",
                    house->words[rule]->pdata[i]);
  xml = wg_document_to_xml (&document, NULL);
  return wg_disk_write_now (path, xml, error);
}

static void
change_in_thread (GTask *task,
                  gpointer source_object,
                  gpointer task_data,
                  GCancellable *cancellable)
{
  const Change *change = task_data;
  GError *error = NULL;
  g_autoptr (WgHouseWords) house = wg_house_file_read (change->language, &error);

  if (house != NULL && change->switches)
    {
      house->is_off = change->is_off;
      write_file (house, &error);
    }
  else if (house != NULL && change->text != NULL
           && wg_house_words_set (house, change->text, change->rule, &error))
    write_file (house, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&house), (GDestroyNotify) wg_house_words_free);
}

static void
change_free (gpointer data)
{
  g_free (((Change *) data)->text);
  g_free (data);
}

static void
run (Change change, gpointer source_object, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source_object, NULL, callback, NULL);

  g_task_set_task_data (task, g_memdup2 (&change, sizeof change), change_free);
  wg_disk_run (task, change_in_thread);
}

void
wg_house_file_load (const WgLanguage *language,
                    gpointer source_object,
                    GAsyncReadyCallback callback)
{
  run ((Change){ language }, source_object, callback);
}

void
wg_house_file_change (const WgLanguage *language,
                      const char *text,
                      WgHouseRule rule,
                      gpointer source_object,
                      GAsyncReadyCallback callback)
{
  run ((Change){ language, g_strdup (text), rule }, source_object, callback);
}

void
wg_house_file_switch (const WgLanguage *language,
                      gboolean is_off,
                      gpointer source_object,
                      GAsyncReadyCallback callback)
{
  run ((Change){ language, .switches = TRUE, .is_off = is_off }, source_object, callback);
}

WgHouseWords *
wg_house_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
