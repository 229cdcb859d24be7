/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-gcg-lines.h"

#include "wg-error.h"
#include "wg-gcg.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

/* Only prose may be longer. It is then not composed, which can take quadratic time. */
#define MAX_LINE_BYTES 2000

#define DOS_END_OF_FILE "\x1A"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

gboolean
wg_gcg_blame_line (int number, GError **error)
{
  g_prefix_error (error, _ ("Line %d: "), number);
  return FALSE;
}

static void
clear_line (gpointer line)
{
  g_free (((WgGcgLine *) line)->pragma);
  g_free (((WgGcgLine *) line)->text);
}

static char *
tidy (const char *start, gsize length)
{
  GString *text;
  char *composed;

  if (length > MAX_LINE_BYTES)
    return g_strstrip (g_strndup (start, length));
  text = g_string_new_len (start, (gssize) length);
  g_string_replace (text, BYTE_ORDER_MARK, "", 0);
  g_string_replace (text, NO_BREAK_SPACE, " ", 0);
  composed = g_utf8_normalize (text->str, -1, G_NORMALIZE_NFC);
  g_string_free (text, TRUE);
  return g_strstrip (composed);
}

static gboolean
is_prose (const char *pragma)
{
  static const char *const pragmas[] = { "note", "title", "description", NULL };

  return pragma != NULL && g_strv_contains (pragmas, pragma);
}

static gboolean
add_line (GArray *lines, int number, const char *text, GError **error)
{
  const char *last =
      lines->len > 0 ? g_array_index (lines, WgGcgLine, lines->len - 1).pragma : NULL;
  WgGcgLine line = { number };
  gsize length = strlen (text);

  if (*text == '#')
    {
      line.pragma = g_ascii_strdown (text + 1, (gssize) strcspn (text + 1, " \t"));
      text += strcspn (text, " \t");
    }
  else if (*text == '>')
    text++;
  else if (is_prose (last))
    line.pragma = g_strdup (last);
  else
    return wg_invalid (error, _ ("Each line of a GCG record begins with “#” or “>”."));

  line.text = g_strchug (g_strdup (text));
  g_array_append_val (lines, line);
  if (length > MAX_LINE_BYTES && !is_prose (line.pragma))
    return wg_invalid (error, _ ("The line is longer than the limit of %d bytes."), MAX_LINE_BYTES);
  return TRUE;
}

GArray *
wg_gcg_split_lines (GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  g_autofree char *text =
      size > 0 ? wg_text_decode (g_bytes_get_data (bytes, NULL), size) : g_strdup ("");
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (WgGcgLine));
  const char *p = text;

  g_array_set_clear_func (lines, clear_line);
  if (size > WG_GCG_MAX_SIZE)
    {
      g_autofree char *limit = g_format_size (WG_GCG_MAX_SIZE);

      g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE, _ ("It is larger than the limit of %s."),
                   limit);
      return NULL;
    }
  if (text == NULL)
    {
      g_set_error (error, WG_ERROR, WG_ERROR_INVALID, _ ("It is not a text file."));
      return NULL;
    }
  for (int number = 1; *p != '\0'; number++)
    {
      gsize length = strcspn (p, "\r\n" DOS_END_OF_FILE);
      g_autofree char *line = length > 0 ? tidy (p, length) : NULL;

      if (line != NULL && *line != '\0' && !add_line (lines, number, line, error))
        {
          wg_gcg_blame_line (number, error);
          return NULL;
        }
      p += length;
      p += p[0] == '\r' && p[1] == '\n' ? 2 : *p != '\0';
    }
  return g_steal_pointer (&lines);
}

gboolean
wg_gcg_claims_name (const char *path)
{
  const char *suffix = strrchr (path, '.');

  return suffix != NULL && g_ascii_strcasecmp (suffix, ".gcg") == 0;
}

gboolean
wg_gcg_claims_contents (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  /* Past any byte order mark, and the zeros of a wide encoding. */
  for (gsize i = 0; i < size; i++)
    if (g_ascii_isgraph (data[i]))
      return data[i] == '#' || data[i] == '>';
  return FALSE;
}

gboolean
wg_gcg_claims_file (const char *path)
{
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? fopen (path, "rbe") : NULL;
  char block[512];
  g_autoptr (GBytes) start =
      g_bytes_new (block, file != NULL ? fread (block, 1, sizeof block, file) : 0);

  if (file != NULL)
    fclose (file);
  return wg_gcg_claims_name (path) || wg_gcg_claims_contents (start);
}
