/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-check.h"

#include "wg-json.h"
#include "wg-scene-json.h"

#define CHECK_KEY "wg-check"

static void
add_lists (GString *json, const WgWordCheck *check)
{
  wg_json_begin_array (json, "lists");
  for (guint i = 0; i < check->verdicts->len; i++)
    {
      const WgVerdict *verdict = &g_array_index (check->verdicts, WgVerdict, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "name", verdict->list);
      wg_json_add_flag (json, "holds", verdict->holds);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

static void
add_two_letter_words (GString *json, const GArray *groups)
{
  wg_json_begin_array (json, "twoLetterWords");
  for (guint i = 0; i < groups->len; i++)
    {
      const WgWordGroup *group = &g_array_index (groups, WgWordGroup, i);

      wg_json_begin_object (json, NULL);
      wg_json_add_string (json, "title", group->title);
      wg_json_begin_array (json, "words");
      for (char **word = group->words; *word != NULL; word++)
        wg_json_add_string (json, NULL, *word);
      wg_json_end_array (json);
      wg_json_end_object (json);
    }
  wg_json_end_array (json);
}

static void
on_checked (GObject *connection, GAsyncResult *result, gpointer seq)
{
  g_autoptr (WgWordCheck) check = wg_checker_check_finish (result, NULL);
  GString *message;

  if (check == NULL)
    return;
  message = wg_json_new_message ("checked");
  wg_json_add_int (message, "seq", GPOINTER_TO_INT (seq));
  if (check->definition != NULL)
    {
      wg_definition_add_to_json (check->definition, WG_MAX_SENSES, "definition", message);
      wg_json_add_string (message, "summary", check->summary);
      add_lists (message, check);
    }
  else
    add_two_letter_words (message, check->two_letter_words);
  wg_connection_send (WG_CONNECTION (connection), message);
}

static void
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

gboolean
wg_check_handle (WgConnection *connection, const WgCheckRequest *request, GError **error)
{
  const char *objection = wg_checker_get_objection (request->match);
  GCancellable *cancellable;

  if (objection != NULL)
    return wg_deny (error, WG_DENIAL_NOT_NOW, "%s", objection);
  cancellable = g_cancellable_new ();
  g_object_set_data_full (G_OBJECT (connection), CHECK_KEY, cancellable, cancel);
  wg_checker_check (request, connection, cancellable, on_checked,
                    GINT_TO_POINTER (wg_connection_get_seq (connection)));
  return TRUE;
}
