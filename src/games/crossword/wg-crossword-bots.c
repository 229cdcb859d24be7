/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-bots.h"

#include "wg-error.h"
#include "wg-player.h"

#include <glib/gi18n.h>

const WgChoice wg_crossword_bot_levels[] = {
  { "beginner", NC_ ("choice", "Beginner"), N_ ("Short, well-known words") },
  { "casual", NC_ ("choice", "Casual"), N_ ("Everyday words, and overlooks things") },
  { "strong", NC_ ("choice", "Strong"), N_ ("Every word, with an eye on the tiles it keeps") },
  { "expert", NC_ ("choice", "Expert"), N_ ("Thinks of your answers, and solves the endgame") },
  { "top-score", NULL },
  { NULL },
};

gboolean
wg_crossword_check_words (const WgWordList *words, gboolean family, GError **error)
{
  if (words->id != NULL || !wg_lexicon_get (words, family)->is_partial)
    return TRUE;
  g_set_error (
      error, WG_ERROR, WG_ERROR_TOO_LARGE,
      _ ("The word list is too large for the Crossword engine, whose limits are %d beginnings of words and %d nodes."),
      WG_GADDAG_MAX_PREFIXES, WG_GADDAG_MAX_NODES);
  return FALSE;
}

char *
wg_crossword_choose (const WgCrosswordOutlook *outlook,
                     const WgWordList *words,
                     const WgBotRequest *request)
{
  g_autofree WgLayout *layout = wg_layout_allocate (1);
  WgCrosswordMove move;
  WgTurn turn;
  WgPlay play;

  wg_turn_init (&turn, wg_lexicon_get (words, request->family), layout, outlook);
  play = wg_player_choose (&turn, request, (guint64) g_rand_int (request->rand) << 32);
  move = wg_lines_get_move (&layout->lines, &turn.rack, &play);
  return wg_crossword_move_format (&move, &turn.lexicon->set);
}
