/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-text.h"

#include "wg-devanagari.h"

#include <string.h>

#define EXCERPT_LENGTH 40
/* Composing takes quadratic time, so long text is composed in pieces. */
#define MAX_PIECE_BYTES 512
#define ZERO_WIDTH_NON_JOINER 0x200C
#define ZERO_WIDTH_JOINER 0x200D
#define VIRAMA_COMBINING_CLASS 9

static char *
remove_joiners (const char *text)
{
  GString *kept = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c != ZERO_WIDTH_NON_JOINER && c != ZERO_WIDTH_JOINER)
        g_string_append_unichar (kept, c);
    }
  return g_string_free (kept, FALSE);
}

/* Before an ASCII character if there is one, since none composes with what precedes it. */
static gsize
measure_piece (const char *text)
{
  gsize length = strnlen (text, MAX_PIECE_BYTES);

  for (gsize cut = length; cut > 0; cut--)
    if ((guchar) text[cut] < 0x80)
      return cut;
  return g_utf8_find_prev_char (text, text + length) - text;
}

/* g_utf8_strup() follows the locale, and so gives İ for i on a Turkish desktop. */
static char *
map_case (const char *text, gunichar (*map) (gunichar))
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *bare = remove_joiners (valid);
  GString *mapped = g_string_new (NULL);

  for (const char *rest = bare; *rest != '\0'; rest += measure_piece (rest))
    {
      g_autofree char *composed =
          g_utf8_normalize (rest, (gssize) measure_piece (rest), G_NORMALIZE_NFC);

      for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
        g_string_append_unichar (mapped, map (g_utf8_get_char (p)));
    }
  wg_devanagari_mend (mapped);
  return g_string_free (mapped, FALSE);
}

char *
wg_text_upper (const char *text)
{
  return g_str_is_ascii (text) ? g_ascii_strup (text, -1) : map_case (text, g_unichar_toupper);
}

char *
wg_text_lower (const char *text)
{
  return g_str_is_ascii (text) ? g_ascii_strdown (text, -1) : map_case (text, g_unichar_tolower);
}

static gboolean
is_virama (const char *character)
{
  return g_unichar_combining_class (g_utf8_get_char (character)) == VIRAMA_COMBINING_CLASS;
}

const char *
wg_text_next_tile (const char *text)
{
  const char *next = g_utf8_next_char (text);

  /* Combining marks begin at U+0300, whose first byte this is. */
  while ((guchar) *next >= 0xCC && (g_unichar_ismark (g_utf8_get_char (next)) || is_virama (text)))
    {
      text = next;
      next = g_utf8_next_char (text);
    }
  return next;
}

int
wg_text_count_tiles (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text = wg_text_next_tile (text))
    count++;
  return count;
}

gboolean
wg_text_ends_in_virama (const char *text)
{
  return *text != '\0' && is_virama (g_utf8_prev_char (text + strlen (text)));
}

static gboolean
is_unprintable (gunichar c)
{
  gboolean steers_direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  gboolean breaks_line = c == 0x2028 || c == 0x2029;
  gboolean forbidden_in_xml = c == 0xFFFE || c == 0xFFFF;

  return g_unichar_iscntrl (c) || steers_direction || breaks_line || forbidden_in_xml;
}

char *
wg_text_printable (const char *text, int max_chars)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);
  int count = 0;

  for (const char *p = g_strstrip (valid); *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (++count == max_chars && *g_utf8_next_char (p) != '\0')
        {
          g_string_append (printable, "…");
          break;
        }
      g_string_append_unichar (printable, is_unprintable (c) ? ' ' : c);
    }
  return g_strstrip (g_string_free (printable, FALSE));
}

char *
wg_text_excerpt (const char *text)
{
  return wg_text_printable (text, EXCERPT_LENGTH);
}

GStrv
wg_text_split (const char *text)
{
  GStrv fields = g_strsplit_set (text, " \t\r\n", -1);
  int kept = 0;

  for (int i = 0; fields[i] != NULL; i++)
    {
      if (fields[i][0] == '\0')
        g_free (fields[i]);
      else
        fields[kept++] = fields[i];
    }
  fields[kept] = NULL;
  return fields;
}

gboolean
wg_text_to_int (const char *text, int min, int max, int *value)
{
  gint64 number = 0;

  if (text == NULL || !g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    return FALSE;
  *value = (int) number;
  return TRUE;
}

/* Without a mark, UTF-16 and UTF-32 show in where most of the zero bytes fall. */
static const char *
guess_wide_encoding (const char *bytes, gsize length)
{
  gsize zeros[4] = { 0 };
  gsize even, odd;

  for (gsize i = 0; i < length; i++)
    zeros[i % 4] += bytes[i] == '\0';
  even = zeros[0] + zeros[2];
  odd = zeros[1] + zeros[3];

  if (zeros[2] * 4 == length && zeros[3] * 4 == length)
    return "UTF-32LE";
  if (zeros[0] * 4 == length && zeros[1] * 4 == length)
    return "UTF-32BE";
  /* One zero is more likely damage. */
  if (even > 2 * odd + 1)
    return "UTF-16BE";
  return odd > 2 * even + 1 ? "UTF-16LE" : NULL;
}

static char *
convert (const char *bytes, gsize length, const char *encoding)
{
  gsize written = 0;
  g_autofree char *text =
      g_convert (bytes, (gssize) length, "UTF-8", encoding, NULL, &written, NULL);

  /* From UTF-8, iconv lets through numbers that are beyond Unicode. This refuses a NUL too. */
  return text != NULL && g_utf8_validate_len (text, written, NULL) ? g_steal_pointer (&text) : NULL;
}

char *
wg_text_decode (const char *bytes, gsize length)
{
  static const struct
  {
    const char *mark;
    gsize length;
    const char *encoding;
  } marks[] = {
    { "\xFF\xFE\0\0", 4, "UTF-32LE" }, { "\0\0\xFE\xFF", 4, "UTF-32BE" },
    { "\xFF\xFE", 2, "UTF-16LE" },     { "\xFE\xFF", 2, "UTF-16BE" },
    { "\xEF\xBB\xBF", 3, "UTF-8" },
  };
  const char *wide;
  char *text;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= marks[i].length && memcmp (bytes, marks[i].mark, marks[i].length) == 0)
      return convert (bytes + marks[i].length, length - marks[i].length, marks[i].encoding);

  if (g_utf8_validate_len (bytes, length, NULL))
    return g_strndup (bytes, length);
  wide = guess_wide_encoding (bytes, length);
  if (wide != NULL)
    return convert (bytes, length, wide);
  /* Windows' superset of Latin-1 adds the curly quotes that spreadsheets write. */
  text = convert (bytes, length, "WINDOWS-1252");
  return text != NULL ? text : convert (bytes, length, "ISO-8859-1");
}
