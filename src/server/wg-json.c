/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-json.h"

static void
begin_value (GString *json, const char *key)
{
  if (json->len > 0 && json->str[json->len - 1] != '{' && json->str[json->len - 1] != '[')
    g_string_append_c (json, ',');
  if (key == NULL)
    return;
  g_string_append_c (json, '"');
  for (const char *p = key; *p != '\0'; p++)
    g_string_append_c (json, *p);
  g_string_append_c (json, '"');
  g_string_append_c (json, ':');
}

GString *
wg_json_new_message (const char *type)
{
  GString *json = g_string_new ("{");

  wg_json_add_string (json, "type", type);
  return json;
}

void
wg_json_begin_object (GString *json, const char *key)
{
  begin_value (json, key);
  g_string_append_c (json, '{');
}

void
wg_json_end_object (GString *json)
{
  g_string_append_c (json, '}');
}

void
wg_json_begin_array (GString *json, const char *key)
{
  begin_value (json, key);
  g_string_append_c (json, '[');
}

void
wg_json_end_array (GString *json)
{
  g_string_append_c (json, ']');
}

void
wg_json_add_int (GString *json, const char *key, gint64 value)
{
  char digits[24];

  begin_value (json, key);
  g_string_append_len (json, digits,
                       g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value));
}

void
wg_json_add_ints (GString *json, const char *key, const int *values, int count)
{
  wg_json_begin_array (json, key);
  for (int i = 0; i < count; i++)
    wg_json_add_int (json, NULL, values[i]);
  wg_json_end_array (json);
}

void
wg_json_add_index (GString *json, const char *key, int index)
{
  if (index >= 0)
    wg_json_add_int (json, key, index);
}

void
wg_json_add_flag (GString *json, const char *key, gboolean is_set)
{
  if (!is_set)
    return;
  begin_value (json, key);
  g_string_append (json, "true");
}

void
wg_json_add_string (GString *json, const char *key, const char *text)
{
  if (text == NULL)
    return;
  begin_value (json, key);
  g_string_append_c (json, '"');
  for (const char *p = text; *p != '\0'; p++)
    if ((guchar) *p < ' ')
      g_string_append_printf (json, "\\u%04x", *p);
    else
      {
        if (*p == '"' || *p == '\\')
          g_string_append_c (json, '\\');
        g_string_append_c (json, *p);
      }
  g_string_append_c (json, '"');
}
