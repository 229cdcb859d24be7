/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Appends JSON to a string. A tree of JsonNode for each scene's 225 tiles would cost the server
 * more than all else that it does.
 *
 * @key is NULL inside an array, and is never escaped. */

/* An open object with its "type". */
GString *wg_json_new_message (const char *type);

void wg_json_begin_object (GString *json, const char *key);
void wg_json_end_object (GString *json);
void wg_json_begin_array (GString *json, const char *key);
void wg_json_end_array (GString *json);

void wg_json_add_int (GString *json, const char *key, gint64 value);
void wg_json_add_ints (GString *json, const char *key, const int *values, int count);
/* These add nothing for a negative index, FALSE or NULL. */
void wg_json_add_index (GString *json, const char *key, int index);
void wg_json_add_flag (GString *json, const char *key, gboolean is_set);
void wg_json_add_string (GString *json, const char *key, const char *text);
