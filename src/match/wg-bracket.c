/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-bracket.h"

#include "wg-deal.h"
#include "wg-document.h"
#include "wg-error.h"
#include "wg-game-words.h"
#include "wg-text.h"

#include <glib/gi18n.h>

#define FORMAT 1
#define ROOT "tournament"
#define MAX_SCORE 999

static const char *const fixed_options[][2] = {
  { "size", "5" },    { "grids", "1" },   { "golden", "on" },
  { "flames", "on" }, { "blitz", "off" }, { "hints", "off" },
};

static const char *const score_fields[WG_SIDES] = { "first-score", "second-score" };

WgBracket *
wg_bracket_new (void)
{
  WgBracket *self = g_new0 (WgBracket, 1);

  self->options = wg_setup_new (wg_deal_find_game ("clash", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (fixed_options); i++)
    wg_setup_set (self->options, fixed_options[i][0], fixed_options[i][1], NULL);
  return self;
}

void
wg_bracket_free (WgBracket *self)
{
  for (int i = 0; i < self->n_entrants; i++)
    {
      g_free (self->entrants[i].name);
      g_free (self->entrants[i].bot);
    }
  wg_setup_unref (self->options);
  g_free (self);
}

static gboolean
has_name (const WgBracket *self, const char *name)
{
  g_autofree char *wanted = wg_text_upper (name);

  for (int i = 0; i < self->n_entrants; i++)
    {
      g_autofree char *taken = wg_text_upper (self->entrants[i].name);

      if (g_str_equal (taken, wanted))
        return TRUE;
    }
  return FALSE;
}

static gboolean
reject_count (GError **error)
{
  return wg_invalid (error, _ ("A tournament is for %d to %d players."), WG_MIN_ENTRANTS,
                     WG_MAX_ENTRANTS);
}

gboolean
wg_bracket_enter (WgBracket *self, const char *name, const char *bot, GError **error)
{
  g_autoptr (WgSetup) trial = wg_setup_new (self->options->game);
  g_autofree char *trimmed = g_strstrip (g_strdup (name != NULL ? name : ""));
  g_autofree char *chosen = NULL;

  g_return_val_if_fail (self->n_pairings == 0, FALSE);

  if (self->n_entrants == WG_MAX_ENTRANTS)
    return reject_count (error);
  /* A seat cleans the name and checks the level. */
  if (!wg_setup_add_seat (trial, trimmed, bot, error))
    return FALSE;
  chosen = g_strdup (trial->seats[0].name);
  if (chosen == NULL)
    chosen =
        g_strdup_printf (bot != NULL ? _ ("Computer %d") : _ ("Player %d"), self->n_entrants + 1);
  if (has_name (self, chosen))
    return wg_invalid (error, _ ("Two players are called “%s”. Give each a name of their own."),
                       chosen);

  self->entrants[self->n_entrants++] = (WgSeat){ g_steal_pointer (&chosen), g_strdup (bot) };
  return TRUE;
}

static int
count_first_round (const WgBracket *self)
{
  return (self->n_pairings + 1) / 2;
}

static void
advance (WgBracket *self, int pairing, int side)
{
  WgPairing *decided = &self->pairings[pairing];
  int onward = count_first_round (self) + pairing / WG_SIDES;

  decided->winner = decided->entrants[side];
  if (onward < self->n_pairings)
    self->pairings[onward].entrants[pairing % WG_SIDES] = decided->winner;
}

static void
shuffle_entrants (WgBracket *self, GRand *rand)
{
  for (int i = self->n_entrants - 1; i > 0; i--)
    {
      int other = g_rand_int_range (rand, 0, i + 1);
      WgSeat moved = self->entrants[i];

      self->entrants[i] = self->entrants[other];
      self->entrants[other] = moved;
    }
}

gboolean
wg_bracket_draw (WgBracket *self, GRand *rand, GError **error)
{
  /* The first meets the last, as in seeding, so the byes fall evenly on the two halves. */
  static const int seeds[] = { 0, 3, 1, 2 };
  int n_places = self->n_entrants > WG_MAX_ENTRANTS / 2 ? WG_MAX_ENTRANTS : WG_MAX_ENTRANTS / 2;

  if (self->n_entrants < WG_MIN_ENTRANTS)
    return reject_count (error);
  if (rand != NULL)
    shuffle_entrants (self, rand);

  self->n_pairings = n_places - 1;
  for (int i = 0; i < self->n_pairings; i++)
    {
      int feeder = wg_bracket_get_feeder (self, i, 0);

      self->pairings[i] = (WgPairing){ .round = feeder < 0 ? 0 : self->pairings[feeder].round + 1,
                                       .entrants = { WG_UNDECIDED, WG_UNDECIDED },
                                       .winner = WG_UNDECIDED };
    }
  for (int i = 0; i < n_places / 2; i++)
    {
      int first = seeds[i * WG_MAX_ENTRANTS / n_places], second = n_places - 1 - first;

      self->pairings[i].entrants[0] = first;
      self->pairings[i].entrants[1] = second < self->n_entrants ? second : WG_BYE;
      if (second >= self->n_entrants)
        advance (self, i, 0);
    }
  return TRUE;
}

int
wg_bracket_count_rounds (const WgBracket *self)
{
  return self->pairings[self->n_pairings - 1].round + 1;
}

int
wg_bracket_get_feeder (const WgBracket *self, int pairing, int side)
{
  return MAX ((pairing - count_first_round (self)) * WG_SIDES + side, -1);
}

int
wg_bracket_get_champion (const WgBracket *self)
{
  return self->pairings[self->n_pairings - 1].winner;
}

gboolean
wg_bracket_is_ready (const WgBracket *self, int pairing)
{
  const WgPairing *it = &self->pairings[pairing];

  return it->winner == WG_UNDECIDED && it->entrants[0] >= 0 && it->entrants[1] >= 0;
}

static const WgSeat *
get_entrant (const WgBracket *self, int pairing, int side)
{
  return &self->entrants[self->pairings[pairing].entrants[side]];
}

gboolean
wg_bracket_needs_person (const WgBracket *self, int pairing)
{
  return get_entrant (self, pairing, 0)->bot == NULL || get_entrant (self, pairing, 1)->bot == NULL;
}

/* Against a person, the bot plays Blue. */
static int
get_side (const WgBracket *self, int pairing, int seat)
{
  gboolean is_swapped =
      get_entrant (self, pairing, 0)->bot != NULL && get_entrant (self, pairing, 1)->bot == NULL;

  return seat ^ is_swapped;
}

WgSetup *
wg_bracket_new_setup (const WgBracket *self, int pairing)
{
  WgSetup *setup = wg_setup_copy (self->options);

  /* A list that has been removed must not hold up the tournament. */
  if (setup->word_file != NULL && !g_file_test (setup->word_file, G_FILE_TEST_IS_REGULAR))
    wg_setup_set_word_file (setup, NULL);
  for (int seat = 0; seat < WG_SIDES; seat++)
    {
      const WgSeat *entrant = get_entrant (self, pairing, get_side (self, pairing, seat));

      wg_setup_add_seat (setup, entrant->name, entrant->bot, NULL);
    }
  return setup;
}

void
wg_bracket_decide (WgBracket *self, int pairing, const WgStatus *status)
{
  g_return_if_fail (wg_bracket_is_ready (self, pairing) && status->phase == WG_PHASE_OVER);

  for (int seat = 0; seat < WG_SIDES; seat++)
    self->pairings[pairing].scores[get_side (self, pairing, seat)] = status->scores[seat];
  self->pairings[pairing].was_conceded = status->was_conceded;
  advance (self, pairing, get_side (self, pairing, status->winners == 1U ? 0 : 1));
}

static gboolean
read_entrant (WgBracket *self, const WgEvent *element, GError **error)
{
  const char *bot = wg_event_get (element, "bot");

  return wg_bracket_enter (self, wg_event_get (element, "name"), *bot != '\0' ? bot : NULL, error);
}

static gboolean
read_result (WgBracket *self, const WgEvent *element, GError **error)
{
  int index = 0, winner = 0;
  WgPairing *pairing;

  if (!wg_event_get_int (element, "pairing", 0, self->n_pairings - 1, &index, error)
      || !wg_event_get_int (element, "winner", 0, self->n_entrants - 1, &winner, error))
    return FALSE;
  pairing = &self->pairings[index];
  if (!wg_bracket_is_ready (self, index)
      || (winner != pairing->entrants[0] && winner != pairing->entrants[1]))
    return wg_event_reject (element, error);

  for (int side = 0; side < WG_SIDES; side++)
    if (!wg_event_get_int (element, score_fields[side], 0, MAX_SCORE, &pairing->scores[side],
                           error))
      return FALSE;
  pairing->was_conceded = g_str_equal (wg_event_get (element, "conceded"), "yes");
  advance (self, index, winner == pairing->entrants[1]);
  return TRUE;
}

static gboolean
read_options (WgSetup *options, const WgEvent *element, GError **error)
{
  wg_setup_want_house_words (options, g_str_equal (wg_event_get (element, "house-words"), "on"));
  return wg_setup_set (options, "language", wg_event_get (element, "language"), error)
         && wg_setup_set (options, "words", wg_event_get (element, "words"), error)
         && (wg_game_words_read_list (options, element, NULL) || wg_event_reject (element, error));
}

static gboolean
read_element (WgBracket *self, const WgEvent *element, GError **error)
{
  gboolean is_drawn = self->n_pairings > 0;

  if (wg_event_is (element, "options"))
    return read_options (self->options, element, error);
  if (wg_event_is (element, "entrant") && !is_drawn)
    return read_entrant (self, element, error);
  if (wg_event_is (element, "result"))
    return (is_drawn || wg_bracket_draw (self, NULL, error)) && read_result (self, element, error);
  return wg_event_reject (element, error);
}

WgBracket *
wg_bracket_read (const char *path, GError **error)
{
  g_autoptr (WgBracket) self = wg_bracket_new ();
  g_auto (WgDocument) document = { 0 };

  if (!wg_document_read (&document, path, ROOT, FORMAT, error))
    return NULL;
  for (guint i = 0; i < document.children->len; i++)
    {
      const WgEvent *element = document.children->pdata[i];

      if (!read_element (self, element, error))
        {
          g_prefix_error (error, _ ("The file is damaged at line %d. "), element->line);
          return NULL;
        }
    }
  if (self->n_pairings == 0 && !wg_bracket_draw (self, NULL, error))
    return NULL;
  return g_steal_pointer (&self);
}

/* The entrants are in the order drawn, which says who meets whom. */
GBytes *
wg_bracket_to_xml (const WgBracket *self)
{
  g_auto (WgDocument) document = { 0 };
  WgEvent *element;

  wg_document_init (&document, ROOT, FORMAT);
  element = wg_event_array_add (document.children, "options", WG_NO_SEAT);
  wg_event_set (element, "language", wg_setup_get (self->options, "language"));
  wg_event_set (element, "words", wg_setup_get (self->options, "words"));
  wg_event_set (element, "house-words", self->options->wants_house_words ? "on" : NULL);
  wg_game_words_write (self->options, element);

  for (int i = 0; i < self->n_entrants; i++)
    {
      element = wg_event_array_add (document.children, "entrant", WG_NO_SEAT);
      wg_event_set (element, "name", self->entrants[i].name);
      wg_event_set (element, "bot", self->entrants[i].bot);
    }
  for (int i = 0; i < self->n_pairings; i++)
    {
      const WgPairing *pairing = &self->pairings[i];

      if (pairing->winner == WG_UNDECIDED || pairing->entrants[1] == WG_BYE)
        continue;
      element = wg_event_array_add (document.children, "result", WG_NO_SEAT);
      wg_event_set_int (element, "pairing", i);
      wg_event_set_int (element, "winner", pairing->winner);
      for (int side = 0; side < WG_SIDES; side++)
        wg_event_set_int (element, score_fields[side], pairing->scores[side]);
      wg_event_set (element, "conceded", pairing->was_conceded ? "yes" : NULL);
    }
  return wg_document_to_xml (&document, NULL);
}
