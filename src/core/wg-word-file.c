/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-file.h"

#include "wg-error.h"
#include "wg-paths.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* More fields than this on a line are a run of words, not a spreadsheet's columns. */
#define MAX_TABLE_COLUMNS 12

/* What the lines with several fields look like. */
typedef struct
{
  int lines;
  int lines_of_words;
  int lines_with_notes;
  gboolean has_heading;
} Shape;

static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == 0xFEFF || c == 0x200B;
}

static const char *
skip_blanks (const char *p)
{
  while (is_blank (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p;
}

static gboolean
is_line_end (const char *p)
{
  return *p == '\0' || *p == '\n' || *p == '\r' || *p == '\f' || g_str_has_prefix (p, "\xC2\x85")
         || (*p == '\xE2' && g_utf8_get_char (p) == 0x2028);
}

static gboolean
starts_comment (const char *p)
{
  return *p == '#' || (p[0] == '/' && p[1] == '/');
}

/* Splits the next line at commas, semicolons and tabs, and returns where the one after starts.
 * A quoted field may hold separators and line ends. */
static const char *
read_line (const char *p, GPtrArray *fields)
{
  g_ptr_array_set_size (fields, 0);
  while (!is_line_end (p) && !starts_comment (p))
    {
      const char *start, *closing;

      p += strspn (p, " ");
      start = p;
      closing = *p == '"' ? strchr (p + 1, '"') : NULL;
      while (closing != NULL && closing[1] == '"')
        closing = strchr (closing + 2, '"');
      if (closing != NULL && (is_line_end (closing + 1) || strchr (",;\t ", closing[1]) != NULL))
        p = closing + 1;
      while (!is_line_end (p) && *p != '#' && strchr (",;\t", *p) == NULL)
        p = g_utf8_next_char (p);
      start = skip_blanks (start);
      if (start < p && !starts_comment (start))
        g_ptr_array_add (fields, g_strchomp (g_strndup (start, p - start)));
      /* What follows a tab is always a further column. */
      if (starts_comment (start) || (*p == '\t' && fields->len > 0))
        break;
      if (!is_line_end (p) && *p != '#')
        p++;
    }
  while (!is_line_end (p))
    p = g_utf8_next_char (p);
  return *p == '\0' ? p : g_utf8_next_char (p);
}

static gboolean
is_quote (gunichar c)
{
  return c == '"' || c == 0x201C || c == 0x201D;
}

/* The field's first word, without quotes. @is_alone says whether nothing else is in it. */
static char *
first_word (const char *field, gboolean *is_alone)
{
  const char *end;
  const char *rest;

  while (is_quote (g_utf8_get_char (field)) || is_blank (g_utf8_get_char (field)))
    field = g_utf8_next_char (field);
  for (end = field; *end != '\0'; end = g_utf8_next_char (end))
    {
      gunichar c = g_utf8_get_char (end);

      if (is_blank (c) || is_quote (c) || c == 0x2013 || c == 0x2014
          || strchr (":=|(/", *end) != NULL)
        break;
    }
  for (rest = end; is_quote (g_utf8_get_char (rest)) || is_blank (g_utf8_get_char (rest));)
    rest = g_utf8_next_char (rest);
  *is_alone = *rest == '\0' && strpbrk (field, "0123456789.") == NULL;
  return g_strndup (field, end - field);
}

static gboolean
is_heading (GPtrArray *fields)
{
  static const char *const first[] = { "WORD", "WORDS", "ORD", "TERM", NULL };
  static const char *const second[] = { "DEFINITION", "MEANING", "BETYDELSE", "NOTE",
                                        "NOTES",      "COUNT",   "FREQUENCY", "SCORE",
                                        "POINTS",     "LENGTH",  NULL };
  const char *const *names[] = { first, second };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      gboolean is_alone = FALSE;
      g_autofree char *word = first_word (i < fields->len ? fields->pdata[i] : "", &is_alone);
      g_autofree char *upper = wg_text_upper (word);

      if (!g_strv_contains (names[i], upper))
        return FALSE;
    }
  return TRUE;
}

static Shape
measure (const char *text, GPtrArray *fields)
{
  Shape shape = { 0 };

  while (*text != '\0')
    {
      gboolean has_notes = FALSE;

      text = read_line (text, fields);
      if (fields->len > 0 && shape.lines++ == 0)
        shape.has_heading = is_heading (fields);
      if (fields->len < 2)
        continue;
      for (guint i = 0; i < fields->len && fields->len <= MAX_TABLE_COLUMNS; i++)
        {
          gboolean is_alone = FALSE;

          g_free (first_word (fields->pdata[i], &is_alone));
          has_notes |= !is_alone;
        }
      shape.lines_with_notes += has_notes;
      shape.lines_of_words += !has_notes;
    }
  return shape;
}

/* A spreadsheet copied as text has tabs where its export has commas. */
static gboolean
has_tabbed_heading (const char *text, GPtrArray *fields)
{
  g_autofree char *line = g_strndup (text, strcspn (text, "\r\n"));

  read_line (g_strdelimit (line, "\t", ','), fields);
  return is_heading (fields);
}

gboolean
wg_word_file_read (const char *path, WgWordFileFunc func, gpointer user_data, GError **error)
{
  g_autoptr (GBytes) bytes = wg_paths_read (path, WG_MAX_WORD_FILE_SIZE, error);
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = NULL;
  gboolean is_table, skip_heading;
  Shape shape = { 0 };

  if (bytes == NULL)
    return FALSE;
  if (g_bytes_get_size (bytes) == 0)
    return TRUE;
  text = wg_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (text == NULL)
    return wg_invalid (error, _ ("It is not a text file."));

  if (strpbrk (text, ",;") != NULL)
    shape = measure (text, fields);
  skip_heading = shape.has_heading || has_tabbed_heading (text, fields);
  is_table = skip_heading || (shape.lines > 1 && shape.lines_with_notes >= shape.lines_of_words);

  for (const char *p = text; *p != '\0';)
    {
      p = read_line (p, fields);
      if (skip_heading && fields->len > 0)
        {
          skip_heading = FALSE;
          continue;
        }
      for (guint i = 0; i < fields->len; i++)
        {
          gboolean is_alone = FALSE;
          g_autofree char *word = first_word (fields->pdata[i], &is_alone);

          if (*word != '\0' && (i == 0 || is_alone))
            func (word, user_data);
          if (is_table || (i == 0 && !is_alone))
            break;
        }
    }
  return TRUE;
}
