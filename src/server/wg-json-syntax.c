/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-json-syntax.h"

#include <string.h>

#define ESCAPE_LENGTH 6 /* of \uXXXX */

/* Each skip_…() returns where its thing ends, or NULL if that is not what stands at @p. */

static const char *
skip_space (const char *p)
{
  return p + strspn (p, " \t\r\n");
}

/* The UTF-16 unit that is escaped at @p, or 0. */
static int
read_unit (const char *p)
{
  int unit = 0;

  if (!g_str_has_prefix (p, "\\u"))
    return 0;
  for (int i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }
  return unit;
}

static const char *
skip_escape (const char *p)
{
  int unit = read_unit (p);

  if (p[1] != '\0' && strchr ("\"\\/bfnrt", p[1]) != NULL)
    return p + 2;
  if (unit != 0 && (unit & 0xF800) != 0xD800)
    return p + ESCAPE_LENGTH;
  if ((unit & 0xFC00) == 0xD800 && (read_unit (p + ESCAPE_LENGTH) & 0xFC00) == 0xDC00)
    return p + 2 * ESCAPE_LENGTH;
  return NULL;
}

static const char *
skip_string (const char *p)
{
  if (*p++ != '"')
    return NULL;
  while (p != NULL && *p != '"' && (guchar) *p >= ' ')
    p = *p == '\\' ? skip_escape (p) : p + 1;
  return p != NULL && *p == '"' ? p + 1 : NULL;
}

static const char *
skip_digits (const char *p)
{
  return g_ascii_isdigit (*p) ? p + strspn (p, G_CSET_DIGITS) : NULL;
}

static const char *
skip_number (const char *p)
{
  p += *p == '-';
  p = *p == '0' ? p + 1 : skip_digits (p);
  if (p != NULL && *p == '.')
    p = skip_digits (p + 1);
  if (p != NULL && (*p == 'e' || *p == 'E'))
    p = skip_digits (p + 1 + (p[1] == '+' || p[1] == '-'));
  return p;
}

static const char *skip_value (const char *p);

static const char *
skip_member (const char *p)
{
  p = skip_string (p);
  return p != NULL && *skip_space (p) == ':' ? skip_value (skip_space (skip_space (p) + 1)) : NULL;
}

static const char *
skip_list (const char *p, const char *(*skip_item) (const char *), char closer)
{
  p = skip_space (p + 1);
  if (*p == closer)
    return p + 1;
  while ((p = skip_item (p)) != NULL && *skip_space (p) == ',')
    p = skip_space (skip_space (p) + 1);
  return p != NULL && *skip_space (p) == closer ? skip_space (p) + 1 : NULL;
}

static const char *
skip_value (const char *p)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*p == '{')
    return skip_list (p, skip_member, '}');
  if (*p == '[')
    return skip_list (p, skip_value, ']');
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_has_prefix (p, words[i]))
      return p + strlen (words[i]);
  return *p == '"' ? skip_string (p) : skip_number (p);
}

gboolean
wg_json_is_sound_object (const char *text)
{
  const char *end = *skip_space (text) == '{' ? skip_value (skip_space (text)) : NULL;

  return end != NULL && *skip_space (end) == '\0';
}
