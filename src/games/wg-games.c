/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-games.h"

#include "wg-clash.h"
#include "wg-crossword.h"
#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>

const WgGame *const wg_games[] = { &wg_clash_game, &wg_crossword_game, NULL };

const WgGame *
wg_games_find (const char *id, GError **error)
{
  g_autofree char *excerpt = wg_text_excerpt (id);

  for (int i = 0; wg_games[i] != NULL; i++)
    if (g_str_equal (wg_games[i]->id, id))
      return wg_games[i];

  g_set_error (error, WG_ERROR, WG_ERROR_INVALID,
               _ ("There is no game “%s”. Choose clash or crossword."), excerpt);
  return NULL;
}
