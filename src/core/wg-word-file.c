/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-word-file.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* More fields than this on a line are a run of words, not a spreadsheet's columns. */
#define MAX_TABLE_COLUMNS 12

/* The layout is told from this many lines, and a heading may follow a few lines of title. */
#define SAMPLE_LINES 1000
#define MAX_TITLE_LINES 4
/* Fewer lines than this do not show what the rest of the file is like. */
#define MIN_BODY_LINES 3
/* A line's fields are all in memory at once. */
#define MAX_LINE_FIELDS 1000000
/* The word comes first in a field, so the rest of a long one is not copied. */
#define MAX_FIELD_BYTES 400

#define ANY_SEPARATOR ",;\t"
#define DOS_END_OF_FILE '\x1A'
#define FIRST_TEXT_COLUMN (-1)
#define LINES_TO_A_REPORT 4096
/* Most of the work of an import, but not all. */
#define SHARE_OF_PROGRESS 0.7

typedef struct
{
  GPtrArray *fields;  /* empty ones too, which keep the columns in place */
  guint n_before_tab; /* what follows a tab is a further column, never a further word */
  char separator;     /* the first one */
} Line;

typedef struct
{
  const char *start; /* past any heading */
  char separators[sizeof ANY_SEPARATOR];
  int column;
  gboolean is_table; /* with one word to a line */
} Layout;

static gboolean
is_blank (gunichar c)
{
  if (c < 0x80)
    return g_ascii_isspace (c);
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
  return *p == '\0' || *p == '\n' || *p == '\r' || *p == '\f' || *p == DOS_END_OF_FILE
         || (p[0] == '\xC2' && p[1] == '\x85') || (*p == '\xE2' && g_utf8_get_char (p) == 0x2028);
}

static gboolean
starts_comment (const char *p)
{
  return *p == '#' || (p[0] == '/' && p[1] == '/');
}

/* A spreadsheet quotes a field that holds separators or line ends, and doubles its quotes. */
static const char *
skip_quoted (const char *p)
{
  const char *closing = *p == '"' ? strchr (p + 1, '"') : NULL;

  while (closing != NULL && closing[1] == '"')
    closing = strchr (closing + 2, '"');
  if (closing != NULL && (is_line_end (closing + 1) || strchr (",;\t ", closing[1]) != NULL))
    return closing + 1;
  return p;
}

static char *
copy_field (const char *start, const char *end)
{
  if (end - start > MAX_FIELD_BYTES)
    end = g_utf8_find_prev_char (start, start + MAX_FIELD_BYTES);
  return g_strchomp (g_strndup (start, end - start));
}

/* Splits the line at @p, and returns where the next starts. A blank line has no fields. */
static const char *
read_line (const char *p, const char *separators, Line *line)
{
  gboolean has_text = FALSE, past_tab = FALSE;

  g_ptr_array_set_size (line->fields, 0);
  line->n_before_tab = 0;
  line->separator = '\0';
  while (!is_line_end (p) && line->fields->len <= MAX_LINE_FIELDS)
    {
      const char *start = p + strspn (p, " ");

      p = skip_quoted (start);
      while (g_ascii_isalpha (*p)
             || (!is_line_end (p) && *p != '#' && strchr (separators, *p) == NULL))
        p = g_utf8_next_char (p);
      while (start < p && is_blank (g_utf8_get_char (start)))
        start = g_utf8_next_char (start);
      if (starts_comment (start))
        break;

      g_ptr_array_add (line->fields, copy_field (start, p));
      has_text |= start < p;
      line->n_before_tab += !past_tab;
      if (is_line_end (p) || *p == '#')
        break;
      past_tab |= *p == '\t' && has_text;
      if (line->separator == '\0')
        line->separator = *p;
      p++;
    }
  if (!has_text)
    g_ptr_array_set_size (line->fields, 0);
  while (!is_line_end (p))
    p = g_utf8_next_char (p);
  return *p == '\0' ? p : g_utf8_next_char (p);
}

/* The first field that is not empty, a bullet or a row's number; the last, if all are. */
static guint
first_text_column (const Line *line)
{
  guint column = 0;

  for (; column + 1 < line->fields->len; column++)
    {
      const char *field = line->fields->pdata[column];

      if (field[strspn (field, "0123456789.)\"-*")] != '\0' && !g_str_equal (field, "•"))
        break;
    }
  return column;
}

/* Skips the "1." or "-" of a list typed by hand. */
static const char *
skip_bullet (const char *field)
{
  const char *end = field + strspn (field, "0123456789");

  if (end > field && (*end == '.' || *end == ')'))
    return skip_blanks (end + 1);
  if (end == field && (*end == '-' || *end == '*' || g_utf8_get_char (end) == 0x2022))
    end = g_utf8_next_char (end);
  return end > field && is_blank (g_utf8_get_char (end)) ? skip_blanks (end) : field;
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

  field = skip_bullet (field);
  while (is_quote (g_utf8_get_char (field)) || is_blank (g_utf8_get_char (field)))
    field = g_utf8_next_char (field);
  for (end = field; g_ascii_isalpha (*end);)
    end++;
  for (; *end != '\0'; end = g_utf8_next_char (end))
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

/* The id of the language that a glossary's column is named after, or NULL. */
static const char *
find_column_language (const char *name)
{
  static const char *const names[][4] = {
    { "en", "ENGLISH", "ENGELSKA" },    { "sv", "SWEDISH", "SVENSKA" },
    { "hi", "HINDI", "हिंदी", "हिन्दी" }, { "de", "GERMAN", "TYSKA" },
    { "fr", "FRENCH", "FRANSKA" },      { "es", "SPANISH", "SPANSKA" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (gsize j = 1; j < G_N_ELEMENTS (names[i]); j++)
      if (g_strcmp0 (names[i][j], name) == 0)
        return names[i][0];
  return NULL;
}

/* The column of words if @line is a table's heading, or else -1. */
static int
find_word_column (const Line *line, const WgLanguage *language, gboolean is_first_line)
{
  static const char *const word_names[] = { "WORD", "WORDS", "TERM", "ORD", "GLOSA", NULL };
  static const char *const other_names[] = {
    "DEFINITION", "MEANING",    "TRANSLATION",  "NOTE",   "NOTES", "COUNT",
    "FREQUENCY",  "SCORE",      "POINTS",       "LENGTH", "ID",    "RANK",
    "BETYDELSE",  "FÖRKLARING", "ÖVERSÄTTNING", "POÄNG",  NULL,
  };
  gboolean has_other = FALSE;
  int column = -1;

  for (guint i = 0; i < line->fields->len && line->fields->len <= MAX_TABLE_COLUMNS; i++)
    {
      gboolean is_alone = FALSE;
      g_autofree char *word = first_word (line->fields->pdata[i], &is_alone);
      g_autofree char *upper = wg_text_upper (word);
      const char *named = find_column_language (upper);

      /* Further down, "word, meaning of a sound" is more likely an entry. */
      if (!is_alone && !is_first_line)
        continue;
      if (column < 0
          && (g_strv_contains (word_names, upper) || g_strcmp0 (named, language->id) == 0))
        column = (int) i;
      else
        has_other |= g_strv_contains (other_names, upper) || named != NULL;
    }
  return has_other ? column : -1;
}

/* Positive for a word with notes, negative for a run of words, and 0 if it could be in either. */
static int
weigh_line (const Line *line)
{
  int n_fields = 0;
  gboolean has_notes = FALSE;

  if (line->n_before_tab > MAX_TABLE_COLUMNS)
    return -1;
  for (guint i = 0; i < line->n_before_tab; i++)
    {
      const char *field = line->fields->pdata[i];
      gboolean is_alone = FALSE;

      g_free (first_word (field, &is_alone));
      has_notes |= !is_alone;
      n_fields += *field != '\0';
    }
  if (n_fields < 2)
    return 0;
  return has_notes ? 1 : -1;
}

/* Whether all that is on @line is a phrase, such as "Week 12" or "Animals:". */
static gboolean
could_be_title (const Line *line)
{
  const char *field = line->fields->pdata[0];
  gboolean is_alone = FALSE;
  g_autofree char *word = first_word (field, &is_alone);
  const char *rest = strstr (field, word) + strlen (word);

  for (guint i = 1; i < line->fields->len; i++)
    if (*(const char *) line->fields->pdata[i] != '\0')
      return FALSE;
  return g_str_has_suffix (field, ":")
         || (*rest == ' ' && g_unichar_isalnum (g_utf8_get_char (skip_blanks (rest))));
}

static gboolean
starts_with_bare_word (const Line *line)
{
  gboolean is_alone = FALSE;

  g_free (first_word (line->fields->pdata[first_text_column (line)], &is_alone));
  return is_alone;
}

/* A phrase at the top is a title only if hardly any line below it has more than a word in front.
 * Returns where the lines after the titles start. */
static const char *
skip_titles (const char *text, Line *line, WgWordReport *report)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  const char *body = text;
  int n_lines = 0, n_bare = 0;

  for (const char *p = text; *p != '\0' && n_lines < SAMPLE_LINES;)
    {
      p = read_line (p, ANY_SEPARATOR, line);
      if (line->fields->len == 0)
        continue;
      if (n_lines == 0 && titles->len < MAX_TITLE_LINES && could_be_title (line))
        {
          g_ptr_array_add (titles, g_strdup (line->fields->pdata[0]));
          body = p;
          continue;
        }
      if (titles->len == 0)
        break;
      n_lines++;
      n_bare += starts_with_bare_word (line);
    }
  if (n_lines < MIN_BODY_LINES || n_bare * 10 < n_lines * 9)
    return text;
  for (guint i = 0; i < titles->len; i++)
    wg_word_report_add (report, WG_FLAW_CAPTION, titles->pdata[i]);
  return body;
}

/* Whether @line, which @rest follows, ends a table with a row like "Total,1232". */
static gboolean
is_total (const Line *line, const char *rest)
{
  static const char *const labels[] = { "TOTAL", "TOTALS", "GRAND TOTAL", "SUM",
                                        "SUMMA", "TOTALT", NULL };
  g_autofree char *label = NULL;
  gboolean has_number = FALSE;
  guint column;

  if (line->fields->len < 2 || line->fields->len > MAX_TABLE_COLUMNS
      || rest[strspn (rest, ANY_SEPARATOR " \r\n\x1A")] != '\0')
    return FALSE;
  column = first_text_column (line);
  label = g_ascii_strup (line->fields->pdata[column], -1);
  for (guint i = column + 1; i < line->fields->len; i++)
    {
      if (strpbrk (line->fields->pdata[i], G_CSET_a_2_z G_CSET_A_2_Z) != NULL)
        return FALSE;
      has_number |= strpbrk (line->fields->pdata[i], G_CSET_DIGITS) != NULL;
    }
  return has_number && g_strv_contains (labels, g_strstrip (g_strdelimit (label, "\":", ' ')));
}

/* How many cells @line fills, if it could be a table's row; else 0. */
static int
measure_row (const Line *line)
{
  int n_filled = 0;

  for (guint i = 0; i < line->fields->len; i++)
    n_filled += *(const char *) line->fields->pdata[i] != '\0';
  return n_filled > 1 && starts_with_bare_word (line) ? n_filled : 0;
}

/* Names the lines from @start on that stand above a heading. */
static void
report_titles (const char *start, int n_lines, Line *line, WgWordReport *report)
{
  while (n_lines > 0)
    {
      start = read_line (start, ANY_SEPARATOR, line);
      if (line->fields->len == 0)
        continue;
      wg_word_report_add (report, WG_FLAW_CAPTION, line->fields->pdata[first_text_column (line)]);
      n_lines--;
    }
}

static Layout
find_layout (const char *text, const WgLanguage *language, Line *line, WgWordReport *report)
{
  Layout layout = { text, ANY_SEPARATOR, FIRST_TEXT_COLUMN };
  int n_lines = 0, weight = 0, widest_row = 0;
  gboolean has_separator = FALSE;

  /* Excel's note of its separator. */
  if (g_str_has_prefix (text, "sep="))
    layout.start += strcspn (text, "\r\n");
  layout.start = skip_titles (layout.start, line, report);

  for (const char *p = layout.start; *p != '\0' && n_lines < SAMPLE_LINES;)
    {
      int column;

      p = read_line (p, ANY_SEPARATOR, line);
      if (line->fields->len == 0)
        continue;
      column = n_lines <= MAX_TITLE_LINES ? find_word_column (line, language, n_lines == 0) : -1;
      /* Below a full row, "svenska,Swedish" is one more. */
      if (column >= 0 && *skip_blanks (p) != '\0'
          && (widest_row == 0 || widest_row < measure_row (line)))
        {
          Layout table = { p, { line->separator }, column, TRUE };

          report_titles (layout.start, n_lines, line, report);
          return table;
        }
      widest_row = MAX (widest_row, measure_row (line));
      weight += weigh_line (line);
      has_separator |= line->separator != '\0';
      n_lines++;
    }
  layout.is_table = n_lines > 1 && weight >= 0;
  /* Nobody keeps a list of one word and its definition. */
  if (n_lines == 1 && !has_separator)
    g_strlcpy (layout.separators, " ", sizeof layout.separators);
  return layout;
}

/* Returns how many entries @func was given. */
static int
take_entries (const Line *line, const Layout *layout, WgWordFileFunc func, gpointer user_data)
{
  guint first =
      layout->column == FIRST_TEXT_COLUMN ? first_text_column (line) : (guint) layout->column;
  guint end = layout->is_table ? first + 1 : MAX (first + 1, line->n_before_tab);
  int count = 0;

  for (guint i = first; i < end && i < line->fields->len; i++)
    {
      gboolean is_alone = FALSE;
      g_autofree char *word = first_word (line->fields->pdata[i], &is_alone);

      if (*word != '\0' && (i == first || is_alone))
        {
          func (word, user_data);
          count++;
        }
      /* The separators that follow belong to this word's definition. */
      if (i == first && !is_alone)
        break;
    }
  return count;
}

gboolean
wg_word_file_parse (GBytes *bytes,
                    const WgLanguage *language,
                    WgWordReport *report,
                    WgWordFileFunc func,
                    gpointer user_data,
                    WgProgress *progress,
                    GError **error)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = NULL;
  Line line = { fields };
  Layout layout;
  int n_entries = 0, n_lines = 0;
  double length;

  if (g_bytes_get_size (bytes) == 0)
    return TRUE;
  text = wg_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (text == NULL)
    return wg_invalid (error, _ ("It is not a text file."));

  layout = find_layout (text, language, &line, report);
  length = (double) strlen (text);
  for (const char *p = layout.start; *p != '\0';)
    {
      if (n_lines++ % LINES_TO_A_REPORT == 0
          && !wg_progress_report (progress, SHARE_OF_PROGRESS * (double) (p - text) / length,
                                  error))
        return FALSE;
      p = read_line (p, layout.separators, &line);
      if (fields->len > MAX_LINE_FIELDS)
        {
          g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE,
                       _ ("A line has more than the limit of %d words."), MAX_LINE_FIELDS);
          return FALSE;
        }
      if (layout.is_table && is_total (&line, p))
        wg_word_report_add (report, WG_FLAW_CAPTION, fields->pdata[first_text_column (&line)]);
      else
        n_entries += take_entries (&line, &layout, func, user_data);
      if (n_entries > WG_MAX_WORD_FILE_ENTRIES)
        {
          g_set_error (error, WG_ERROR, WG_ERROR_TOO_LARGE,
                       _ ("It has more than the limit of %d words."), WG_MAX_WORD_FILE_ENTRIES);
          return FALSE;
        }
    }
  return TRUE;
}
