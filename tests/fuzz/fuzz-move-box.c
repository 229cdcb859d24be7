/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first line chooses a table. Each further line is written in the move box; or typed on the
 * board if it begins with "!", or composed there if with "~". */

#include "wg-fuzz.h"
#include "wg-test-table.h"

static const struct
{
  const char *game;
  const char *options;
  const char *position;
} tables[] = {
  { "clash", "language=en", CLASH_EXAMPLE },
  { "clash", "language=sv", "KATT/ÅRÄN/SÖLE/MIGD ..../..../..../.... r 0 -" },
  { "clash", "language=hi", NULL },
  { "crossword", "language=en open-racks=on", CAT_BOARD "AEIRST?/DGLNOOU 0/0 0" },
  { "crossword", "language=sv open-racks=on", EMPTY_BOARD "AKRTTÄ?/DELNSÅÖ 0/0 0" },
};

static WgInput
read_input (const char *line)
{
  if (g_str_equal (line, "!"))
    return (WgInput){ WG_INPUT_ENTER };
  if (*line == '!' || *line == '~')
    return (WgInput){ *line == '!' ? WG_INPUT_TEXT : WG_INPUT_PREEDIT, .text = line + 1 };
  return (WgInput){ WG_INPUT_COMMAND, .text = line };
}

void
wg_fuzz (const char *text, gsize size)
{
  gsize index = (guchar) *text % G_N_ELEMENTS (tables);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (Table) table = NULL;

  if (*lines == NULL)
    return;
  table = table_new (tables[index].game, tables[index].options, tables[index].position);
  wg_fuzz_get_words (wg_match_get_words (table->match)->language);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      WgInput input = read_input (*line);

      /* A terminal may send any bytes, but GTK and the server only UTF-8. */
      if (input.kind != WG_INPUT_COMMAND && !g_utf8_validate (*line, -1, NULL))
        continue;
      wg_screen_input (table->screen, &input);
      wait_until (!wg_match_is_saving (table->match) && !wg_match_is_thinking (table->match));
      wg_fuzz_check_text (scene_of (table)->status);
      wg_fuzz_check_text (scene_of (table)->note);
    }
  wg_fuzz_check_text (table->told->str);
}
