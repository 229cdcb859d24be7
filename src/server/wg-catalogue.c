/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-catalogue.h"

#include "wg-config.h"

#include <json-glib/json-glib.h>
#include <string.h>

/* The format is in "The Format of GNU MO Files" of the gettext manual. gettext itself has no call
 * that lists a catalogue, nor one that reads a language whose locale is not installed. */
#define MAGIC 0x950412DE
#define COUNT_AT 8
#define ORIGINALS_AT 12
#define TRANSLATIONS_AT 16
#define HEADER_SIZE 28
#define MAX_TAG_LENGTH 16

typedef struct
{
  char *bytes;
  gsize size;
  gboolean is_swapped;
} MoFile;

static gsize
read_word (const MoFile *file, gsize offset)
{
  guint32 word = 0;

  if (offset + sizeof word <= file->size)
    memcpy (&word, file->bytes + offset, sizeof word);
  return file->is_swapped ? GUINT32_SWAP_LE_BE (word) : word;
}

/* The forms of an entry, which lie end to end; NULL if the file is damaged. */
static JsonArray *
read_forms (const MoFile *file, gsize table_at, gsize index)
{
  gsize entry = read_word (file, table_at) + index * 2 * sizeof (guint32);
  gsize length = read_word (file, entry), start = read_word (file, entry + sizeof (guint32));
  JsonArray *forms;

  if (start == 0 || start + length >= file->size)
    return NULL;
  forms = json_array_new ();
  for (gsize at = start; at <= start + length; at += strlen (file->bytes + at) + 1)
    {
      g_autofree char *form = g_utf8_make_valid (file->bytes + at, -1);

      json_array_add_string_element (forms, form);
    }
  return forms;
}

static gboolean
read_messages (const char *path, JsonObject *messages)
{
  g_autofree char *bytes = NULL;
  MoFile file = { 0 };

  if (!g_file_get_contents (path, &bytes, &file.size, NULL))
    return FALSE;
  file.bytes = bytes;
  file.is_swapped = read_word (&file, 0) != MAGIC;
  if (file.size < HEADER_SIZE || read_word (&file, 0) != MAGIC)
    return FALSE;

  for (gsize i = 0; i < read_word (&file, COUNT_AT); i++)
    {
      g_autoptr (JsonArray) original = read_forms (&file, ORIGINALS_AT, i);
      g_autoptr (JsonArray) translation = read_forms (&file, TRANSLATIONS_AT, i);
      const char *key;

      if (original == NULL || translation == NULL)
        return FALSE;
      key = json_array_get_string_element (original, 0);
      if (json_array_get_length (original) > 1)
        json_object_set_array_member (messages, key, g_steal_pointer (&translation));
      else if (*key != '\0')
        json_object_set_string_member (messages, key,
                                       json_array_get_string_element (translation, 0));
    }
  return TRUE;
}

GBytes *
wg_catalogue_read (const char *folder, const char *language)
{
  g_autofree char *locale = g_strdelimit (g_strdup (language), "-", '_');
  g_autofree char *path =
      g_build_filename (folder, locale, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
  g_autoptr (JsonObject) messages = json_object_new ();
  g_autoptr (JsonObject) catalogue = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), catalogue);
  char *text;

  if (strlen (language) > MAX_TAG_LENGTH
      || language[strspn (language, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")] != '\0')
    return NULL;
  if (!read_messages (path, messages) && !g_str_equal (language, "en"))
    return NULL;

  json_object_set_string_member (catalogue, "language", language);
  json_object_set_object_member (catalogue, "messages", g_steal_pointer (&messages));
  text = json_to_string (root, FALSE);
  return g_bytes_new_take (text, strlen (text));
}
