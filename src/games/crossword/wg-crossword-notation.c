/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-notation.h"

#include "wg-error.h"
#include "wg-gcg.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
format_game (WgSetup *setup, const GPtrArray *log, GError **error)
{
  g_autoptr (WgCrosswordHistory) history = wg_crossword_history_new_from_log (setup, log, error);

  return history != NULL ? wg_gcg_format (history) : NULL;
}

/* CGP's operation that names the tiles, such as " ld swedish;". */
static char *
name_tiles (const WgLanguage *language)
{
  g_autofree char *name = g_ascii_strdown (language->name, -1);

  return g_strdup_printf (" ld %s;", name);
}

static char *
format_position (const WgView *any_view)
{
  const WgCrosswordView *view = any_view;
  const WgCrosswordTable *table = &view->table;
  const WgLanguage *language = wg_setup_get_language (table->setup);
  WgCrosswordPosition position = { .board = table->board, .passes = table->passes };
  int n_left = table->setup->n_seats;
  g_autofree char *text = NULL;
  g_autofree char *tiles = name_tiles (language);

  for (int i = 0; i < table->setup->n_seats; i++)
    {
      int index = (table->turn + i) % table->setup->n_seats;
      const WgCrosswordSeat *seat = &table->seats[index];

      if (seat->has_resigned && n_left-- > WG_CROSSWORD_MIN_SEATS)
        continue;
      position.racks[position.n_seats] = index == view->seat ? view->rack : seat->open_rack;
      /* Whoever reads the position settles it again. */
      position.scores[position.n_seats++] = seat->score - seat->settlement;
    }
  text = wg_crossword_position_format (&position, &table->set);
  return g_strconcat (text, g_str_equal (language->id, "en") ? "" : tiles, NULL);
}

static const WgLanguage *
find_language (const char *text)
{
  for (const WgChoice *choice = wg_choice_list_tiled_languages (); choice->value != NULL; choice++)
    {
      const WgLanguage *language = wg_language_find (choice->value, NULL);
      g_autofree char *tiles = name_tiles (language);

      if (strstr (text, tiles) != NULL)
        return language;
    }
  return NULL;
}

static gboolean
check_language (const char *text, const WgLanguage *chosen, GError **error)
{
  const WgLanguage *named = find_language (text);

  if (named == NULL || named == chosen)
    return TRUE;
  /* Translators: %s is a language, such as Swedish. */
  return wg_invalid (error, _ ("This position needs the word language %s."),
                     wg_language_get_name (named));
}

static gboolean
check_position (const char *text, const WgSetup *setup, GError **error)
{
  const WgLanguage *language = wg_setup_get_language (setup);
  WgCrosswordPosition position;
  WgCrosswordOutcome outcome;
  WgTileSet set;

  return check_language (text, language, error)
         && wg_tile_set_parse (&set, language->tile_set, wg_language_get_alphabet (language), error)
         && wg_crossword_position_parse (&position, text, &set, error)
         && wg_crossword_position_judge (
             &position, &set, NULL, &(WgCrosswordMove){ WG_CROSSWORD_MOVE_PASS }, &outcome, error);
}

const WgNotation wg_crossword_notation = {
  .suffix = "gcg",
  .format_game = format_game,
  .format_position = format_position,
  .find_language = find_language,
  .check_position = check_position,
};
