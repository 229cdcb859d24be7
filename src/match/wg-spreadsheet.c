/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-spreadsheet.h"

#include "wg-phrases.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  GString *text;
  char separator;
} Sheet;

char
wg_spreadsheet_get_separator (void)
{
  return *nl_langinfo (RADIXCHAR) == ',' ? ';' : ',';
}

/* Quotes do not stop a spreadsheet from taking a cell for a formula, a number or a truth value. */
static gboolean
could_be_misread (const char *text)
{
  static const char *const truths[] = { "TRUE", "FALSE", "SANT", "FALSKT" };

  for (gsize i = 0; i < G_N_ELEMENTS (truths); i++)
    if (g_ascii_strcasecmp (text, truths[i]) == 0)
      return TRUE;
  return *text != '\0' && !g_unichar_isalpha (g_utf8_get_char (text));
}

static void
add_text (Sheet *sheet, const char *text)
{
  g_autoptr (GString) quoted = g_string_new (text);

  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (sheet->text, "\"%s%s\"%c", could_be_misread (text) ? "'" : "",
                          quoted->str, sheet->separator);
}

static void
add_number (Sheet *sheet, int number)
{
  g_string_append_printf (sheet->text, "%d%c", number, sheet->separator);
}

static void
end_row (Sheet *sheet)
{
  g_string_truncate (sheet->text, sheet->text->len - 1);
  g_string_append (sheet->text, "\r\n");
}

static void
add_result (Sheet *sheet, const WgResult *result)
{
  static const char *const outcomes[] = {
    [WG_OUTCOME_WON] = NC_ ("outcome", "Won"),
    [WG_OUTCOME_DRAWN] = NC_ ("outcome", "Drawn"),
    [WG_OUTCOME_LOST] = NC_ ("outcome", "Lost"),
    [WG_OUTCOME_RESIGNED] = NC_ ("outcome", "Resigned"),
  };
  g_autofree char *ended = g_date_time_format (result->ended, "%F %T");
  g_autofree char *bot = result->rival != NULL ? wg_phrase_bot (result->rival) : NULL;

  g_string_append_printf (sheet->text, "%s%c", ended, sheet->separator);
  add_text (sheet, result->player);
  add_text (sheet, _ (result->game->name));
  add_text (sheet, wg_language_get_name (result->language));
  add_text (sheet, bot != NULL ? bot : _ ("People"));
  add_text (sheet, g_dpgettext2 (NULL, "outcome", outcomes[result->outcome]));
  add_number (sheet, result->score);
  add_number (sheet, result->rounds);
  add_number (sheet, result->is_whole);
  add_text (sheet, result->best.count > 0 ? result->best.words[0].text : "");
  if (result->best.count > 0)
    add_number (sheet, result->best.words[0].points);
  else
    g_string_append_c (sheet->text, sheet->separator);
  end_row (sheet);
}

GBytes *
wg_spreadsheet_format (const WgStatistics *statistics, char separator)
{
  static const char *const headings[] = {
    NC_ ("column", "Date"),      NC_ ("column", "Player"),     NC_ ("column", "Game"),
    NC_ ("column", "Language"),  NC_ ("column", "Against"),    NC_ ("column", "Result"),
    NC_ ("column", "Score"),     NC_ ("column", "Rounds"),     NC_ ("column", "Played in full"),
    NC_ ("column", "Best word"), NC_ ("column", "Its points"),
  };
  Sheet sheet = { g_string_new (BYTE_ORDER_MARK), separator };

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    add_text (&sheet, g_dpgettext2 (NULL, "column", headings[i]));
  end_row (&sheet);
  for (guint i = 0; i < statistics->results->len; i++)
    add_result (&sheet, statistics->results->pdata[i]);
  return g_string_free_to_bytes (sheet.text);
}
