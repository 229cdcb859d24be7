/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-glossary.h"

#include "wg-paths.h"

#include <string.h>

#define HEADER "# WordGrid definitions 1\n"

/* Whole lines, or else NULL and 0. */
typedef struct
{
  const char *bytes;
  gsize size;
} Text;

static GMappedFile *
map_file (const char *name)
{
  g_autofree char *installed = g_build_filename ("wordgrid", "definitions", name, NULL);
  g_autofree char *built = g_build_filename ("data", "definitions", name, NULL);
  g_autofree char *path = wg_paths_find (installed, built);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  const char *bytes = file != NULL ? g_mapped_file_get_contents (file) : NULL;
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;

  if (size < strlen (HEADER) || memcmp (bytes, HEADER, strlen (HEADER)) != 0
      || bytes[size - 1] != '\n')
    return NULL;
  return g_steal_pointer (&file);
}

static Text
open_text (const char *name)
{
  static GHashTable *files; /* never closed */
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  GMappedFile *file;

  if (files == NULL)
    files = g_hash_table_new (g_str_hash, g_str_equal);
  file = g_hash_table_lookup (files, name);
  if (file == NULL && (file = map_file (name)) != NULL)
    g_hash_table_insert (files, g_strdup (name), file);
  if (file == NULL)
    return (Text){ 0 };
  return (Text){ g_mapped_file_get_contents (file), g_mapped_file_get_length (file) };
}

static Text
open_index (const char *language)
{
  g_autofree char *name = g_strconcat (language, ".index", NULL);

  return open_text (name);
}

/* Where the line after the one at @offset begins. */
static gsize
skip_line (Text text, gsize offset)
{
  return (const char *) memchr (text.bytes + offset, '\n', text.size - offset) + 1 - text.bytes;
}

static GStrv
split_line (Text text, gsize offset)
{
  g_autofree char *line =
      g_utf8_make_valid (text.bytes + offset, (gssize) (skip_line (text, offset) - offset - 1));

  return g_strsplit (line, "\t", -1);
}

WgGlossaryState
wg_glossary_get_state (const char *language)
{
  gsize size = open_index (language).size;

  return size == 0                 ? WG_GLOSSARY_ABSENT
         : size == strlen (HEADER) ? WG_GLOSSARY_EMPTY
                                   : WG_GLOSSARY_READY;
}

/* A binary search over bytes. A tab sorts before every letter, so it ends the key. */
GStrv
wg_glossary_find (const char *language, const char *word)
{
  g_autofree char *key = g_strconcat (word, "\t", NULL);
  Text index = open_index (language);
  gsize low = strlen (HEADER), high = index.size;

  while (low < high)
    {
      gsize line = low + (high - low) / 2, next = skip_line (index, line);
      int order;

      while (line > low && index.bytes[line - 1] != '\n')
        line--;
      order = memcmp (key, index.bytes + line, MIN (strlen (key), next - line));
      if (order == 0)
        return split_line (index, line);
      if (order < 0)
        high = line;
      else
        low = next;
    }
  return NULL;
}

GStrv
wg_glossary_read (const char *language, const char *source, gsize offset)
{
  g_autofree char *name = g_strdup_printf ("%s-%s.glosses", language, source);
  Text glosses = open_text (name);

  return offset < glosses.size ? split_line (glosses, offset) : NULL;
}
