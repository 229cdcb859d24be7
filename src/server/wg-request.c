/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-request.h"

#include "wg-json-syntax.h"
#include "wg-scene.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct
{
  const char *name;
  WgInputKind kind;
  gboolean has_place;
  gboolean has_text;
} gestures[] = {
  { "press", WG_INPUT_PRESS, .has_place = TRUE },
  { "trace-from", WG_INPUT_TRACE_FROM, .has_place = TRUE },
  { "trace-to", WG_INPUT_TRACE_TO, .has_place = TRUE },
  { "drop", WG_INPUT_DROP },
  { "cursor", WG_INPUT_CURSOR, .has_place = TRUE },
  { "text", WG_INPUT_TEXT, .has_text = TRUE },
  { "space", WG_INPUT_SPACE },
  { "backspace", WG_INPUT_BACKSPACE },
  { "escape", WG_INPUT_ESCAPE },
  { "enter", WG_INPUT_ENTER },
  { "action", WG_INPUT_ACTION, .has_text = TRUE },
  { "command", WG_INPUT_COMMAND, .has_text = TRUE },
};

gboolean
wg_request_reject (const char *key, GError **error)
{
  /* Translators: %s is the name of a field, which is not translated. */
  return wg_deny (error, WG_DENIAL_BAD_MESSAGE, _ ("The message’s “%s” is missing or wrong."), key);
}

gboolean
wg_request_parse (WgRequest *self, const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autofree char *ended = g_strndup (text, length);
  JsonNode *root = NULL;

  if (g_utf8_validate_len (text, length, NULL) && wg_json_is_sound_object (ended)
      && json_parser_load_from_data (parser, ended, -1, NULL))
    root = json_parser_get_root (parser);
  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return wg_deny (error, WG_DENIAL_BAD_MESSAGE, _ ("The message is not a JSON object."));

  self->fields = json_node_dup_object (root);
  if (!wg_request_get_int (self, "seq", &self->seq, NULL) || self->seq == 0)
    return wg_request_reject ("seq", error);
  return wg_request_get_string (self, "type", &self->type, error);
}

void
wg_request_clear (WgRequest *self)
{
  g_clear_pointer (&self->fields, json_object_unref);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

gboolean
wg_request_has (const WgRequest *self, const char *key)
{
  JsonNode *node = json_object_get_member (self->fields, key);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node);
}

gboolean
wg_request_get_string (const WgRequest *self, const char *key, const char **text, GError **error)
{
  JsonNode *node = json_object_get_member (self->fields, key);

  *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
  return *text != NULL || wg_request_reject (key, error);
}

gboolean
wg_request_get_int (const WgRequest *self, const char *key, int *value, GError **error)
{
  JsonNode *node = json_object_get_member (self->fields, key);
  gint64 number = holds (node, G_TYPE_INT64) ? json_node_get_int (node) : -1;

  if (number < 0 || number > G_MAXINT)
    return wg_request_reject (key, error);
  *value = (int) number;
  return TRUE;
}

gboolean
wg_request_get_flag (const WgRequest *self, const char *key, gboolean *is_set, GError **error)
{
  JsonNode *node = json_object_get_member (self->fields, key);

  *is_set = holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
  return holds (node, G_TYPE_BOOLEAN) || !wg_request_has (self, key)
         || wg_request_reject (key, error);
}

GStrv
wg_request_dup_strings (const WgRequest *self, const char *key, GError **error)
{
  g_autoptr (GStrvBuilder) strings = g_strv_builder_new ();
  JsonNode *node = json_object_get_member (self->fields, key);
  JsonArray *array = holds (node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;
  gboolean is_sound = array != NULL || !wg_request_has (self, key);

  for (guint i = 0; is_sound && array != NULL && i < json_array_get_length (array); i++)
    {
      is_sound = holds (json_array_get_element (array, i), G_TYPE_STRING);
      if (is_sound)
        g_strv_builder_add (strings, json_array_get_string_element (array, i));
    }
  if (is_sound)
    return g_strv_builder_end (strings);
  wg_request_reject (key, error);
  return NULL;
}

static gboolean
get_place (const WgRequest *self, const char *key, int n_cells, WgPlace *place, GError **error)
{
  JsonNode *node = json_object_get_member (self->fields, key);
  WgRequest inner = { holds (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL };
  const char *zone = NULL;

  if (inner.fields == NULL || !wg_request_get_string (&inner, "zone", &zone, NULL)
      || !wg_request_get_int (&inner, "index", &place->index, NULL))
    return wg_request_reject (key, error);

  if (g_strcmp0 (zone, "board") == 0 && place->index < n_cells)
    place->zone = WG_ZONE_BOARD;
  else if (g_strcmp0 (zone, "rack") == 0 && place->index < WG_MAX_RACK_SLOTS)
    place->zone = WG_ZONE_RACK;
  else
    return wg_request_reject (key, error);
  return TRUE;
}

gboolean
wg_request_get_input (const WgRequest *self, int n_cells, WgInput *input, GError **error)
{
  const char *name = NULL;

  if (!wg_request_get_string (self, "input", &name, error))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (gestures); i++)
    if (g_strcmp0 (gestures[i].name, name) == 0)
      {
        gboolean is_drop = gestures[i].kind == WG_INPUT_DROP;
        gboolean has_place = gestures[i].has_place || (is_drop && wg_request_has (self, "place"));

        *input = (WgInput){ gestures[i].kind };
        return (!has_place || get_place (self, "place", n_cells, &input->place, error))
               && (!is_drop || get_place (self, "from", n_cells, &input->from, error))
               && (!gestures[i].has_text
                   || wg_request_get_string (self, "text", &input->text, error));
      }
  return wg_request_reject ("input", error);
}
