/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-bracket-phrases.h"

#include <glib/gi18n.h>

const char *
wg_bracket_get_round_name (const WgBracket *self, int pairing)
{
  static const char *const names[] = { N_ ("Final"), N_ ("Semi-final"), N_ ("Quarter-final") };

  return _ (names[wg_bracket_count_rounds (self) - 1 - self->pairings[pairing].round]);
}

static const char *
get_name (const WgBracket *self, int pairing, int side)
{
  return self->entrants[self->pairings[pairing].entrants[side]].name;
}

char *
wg_bracket_phrase_next (const WgBracket *self, int pairing)
{
  /* Translators: a round, such as "Final", and the two players who meet in it. */
  return g_strdup_printf (_ ("%s: %s against %s"), wg_bracket_get_round_name (self, pairing),
                          get_name (self, pairing, 0), get_name (self, pairing, 1));
}

static char *
phrase_state (const WgBracket *self, int index)
{
  const WgPairing *pairing = &self->pairings[index];
  int side = pairing->winner == pairing->entrants[1];

  if (pairing->entrants[1] == WG_BYE)
    return g_strdup_printf (_ ("%s has a bye."), get_name (self, index, 0));
  if (pairing->entrants[0] == WG_UNDECIDED && pairing->entrants[1] == WG_UNDECIDED)
    return g_strdup (_ ("Neither player is known yet."));
  if (pairing->entrants[0] == WG_UNDECIDED || pairing->entrants[1] == WG_UNDECIDED)
    return g_strdup_printf (_ ("%s waits for a rival."), get_name (self, index, !side));
  if (pairing->winner == WG_UNDECIDED)
    return g_strdup_printf (_ ("%s meets %s."), get_name (self, index, 0),
                            get_name (self, index, 1));
  if (pairing->was_conceded)
    return g_strdup_printf (_ ("%s beat %s, who resigned."), get_name (self, index, side),
                            get_name (self, index, !side));
  /* Translators: the winner and the loser, and then their scores. */
  return g_strdup_printf (_ ("%s beat %s, %d to %d."), get_name (self, index, side),
                          get_name (self, index, !side), pairing->scores[side],
                          pairing->scores[!side]);
}

char *
wg_bracket_phrase_pairing (const WgBracket *self, int pairing)
{
  g_autofree char *state = phrase_state (self, pairing);

  /* Translators: a round, such as "Final", and a sentence about it. */
  return g_strdup_printf (C_ ("round and sentence", "%s. %s"),
                          wg_bracket_get_round_name (self, pairing), state);
}

char *
wg_bracket_phrase_champion (const WgBracket *self)
{
  return g_strdup_printf (_ ("%s wins the tournament"),
                          self->entrants[wg_bracket_get_champion (self)].name);
}
