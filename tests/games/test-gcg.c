/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-gcg.h"
#include "wg-test-support.h"

#include <string.h>

#define PLAYERS "#player1 ann ann\n#player2 bob bob\n"
#define CAT ">ann: ACEHRST 8G CAT +10 10\n"
#define TOE ">bob: EOQ I8 .OE +4 4\n"

static WgCrosswordHistory *
try_parse (const char *text, const char *language, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return wg_gcg_parse (bytes, language != NULL ? wg_language_find (language, NULL) : NULL, error);
}

static WgCrosswordHistory *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  WgCrosswordHistory *history = try_parse (text, NULL, &error);

  g_assert_no_error (error);
  return history;
}

/* All but the line about the encoding. */
static char *
rewrite (const char *text)
{
  g_autoptr (WgCrosswordHistory) history = parse (text);
  g_autofree char *written = wg_gcg_format (history);

  g_assert_true (g_str_has_prefix (written, "#character-encoding UTF-8\n"));
  return g_strdup (strchr (written, '\n') + 1);
}

static void
test_quirks (void)
{
  /* The lines after PLAYERS, as they are found and as they are written. */
  static const char *const cases[][2] = {
    { "\n  >ann:  TACEHRS\t8g   CAT  +10  10  \n\n>bob:EOQ i8 TOE +4 4 BE, ET", CAT TOE },
    { ">ann: ACEHRS? 8G CAt +8 8\n>bob: EOQ I8 TOE +3 3",
      ">ann: ACEHRS? 8G CAt +8 8\n>bob: EOQ I8 .OE +3 3\n" },
    { CAT ">bob: EOQ I8 (T)OE +4 4", CAT TOE },
    { ">ann: ACEHRST\xC2\xA0"
      "8G CAT +10 10\n\x1A",
      CAT },
    { "#style old\n#incomplete\n#id a 1\n#description one\ntwo\n#rack9 A\n#\n" CAT, CAT },
    /* Racks */
    { ">ann: 8G CAT +10 10\n>bob: Q I8 .OE +4 4", ">ann: ACT 8G CAT +10 10\n" TOE },
    { CAT "#rack2 qoe\n#rack1 ?", CAT "#rack1 ?\n#rack2 EOQ\n" },
    { "#rack1 ACEHRST\n" CAT, CAT },
    /* Turns without a play */
    { ">ann: AEIIOUU -UOI +0 0\n>bob: EOQ -3 +0 0\n>ann: -7 +0 0\n>bob: Q - +0 0\n>ann: - +0 0",
      ">ann: AEIIOUU -IOU +0 0\n>bob: EOQ -3 +0 0\n>ann: -7 +0 0\n>bob: Q - +0 0\n>ann: - +0 0\n" },
    { CAT ">ann: ACEHRST -- +0 0\n>bob: EOT 8H TOE +6 6",
      CAT ">ann: ACEHRST -- -10 0\n>bob: EOT 8H TOE +6 6\n" },
    { CAT ">ann: UNKNOWN (challenge) +5 15\n>bob: (time) +-10 -10\n>bob: Q (time) -10 -20",
      CAT ">ann:  (challenge) +5 15\n>bob: (time) -10 -10\n>bob: Q (time) -10 -20\n" },
    /* The recorded numbers stand, and so do words that are none. */
    { ">ann: CTX 8G XCT +115 115\n>bob: EOQ I8 .OE +4 9",
      ">ann: CTX 8G XCT +115 115\n>bob: EOQ I8 .OE +4 9\n" },
    /* Endings */
    { CAT ">ann:  (QI) +22 32", CAT ">ann: (IQ) +22 32\n#wordgrid-final 32 0\n" },
    { CAT ">ann: (QI) +11 21\n>bob: QI (QI) -11 -11",
      CAT ">ann: (IQ) +22 32\n#wordgrid-event bob: IQ (IQ) -11 -11\n#wordgrid-final 21 -11\n" },
    { CAT ">ann: (QI) +22 32\n#wordgrid-final 21 -11",
      CAT ">ann: (IQ) +22 32\n#wordgrid-event bob: IQ (IQ) -11 -11\n#wordgrid-final 21 -11\n" },
    { CAT ">ann: (Q) +5 15\n>ann: Q (Q) -5 15\n#wordgrid-final 12 0",
      CAT ">ann: (Q) +5 15\n>ann: Q (Q) -5 15\n>ann: Q (Q) -3 12\n#wordgrid-final 12 0\n" },
    { CAT ">ann: (ABDEGHIO) +30 40\n#wordgrid-final 25 -15",
      CAT ">ann: (ABDEGHIO) +30 40\n#wordgrid-event bob: () -15 -15\n#wordgrid-final 25 -15\n" },
    { ">ann: ? (?) +0 0\n>bob: (Q) -10 -10",
      ">ann: ? (?) -0 0\n>bob: (Q) -10 -10\n#wordgrid-final 0 -10\n" },
    /* Labels and notes */
    { CAT "#note one\n\ntwo\n#note >three\n#title A game\n#lexicon NWL20\n" TOE,
      "#title A game\n#lexicon NWL20\n" CAT "#note one\n#note two\n#note >three\n" TOE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = g_strconcat (PLAYERS, cases[i][0], NULL);
      g_autofree char *written = g_strconcat (PLAYERS, cases[i][1], NULL);

      assert_new_string (rewrite (found), written);
      assert_new_string (rewrite (written), written);
    }
}

static void
test_players (void)
{
  assert_new_string (rewrite (CAT TOE), PLAYERS CAT TOE);
  assert_new_string (rewrite (CAT TOE "#player2 bob\n#player1 ann"), PLAYERS CAT TOE);
  assert_new_string (
      rewrite ("#player1 1 Ann  Lee\n#player2 a:b Ann  Lee\n#player3 c \033[2J<b>\n"
               ">a:b: - +0 0\n>1: - +0 0\n>c: - +0 0"),
      "#player1 Ann_Lee Ann  Lee\n#player2 Ann_Lee_2 Ann  Lee\n#player3 _2J_b_ [2J<b>\n"
      ">Ann_Lee_2: - +0 0\n>Ann_Lee: - +0 0\n>_2J_b_: - +0 0\n");
  assert_new_string (rewrite ("#player1 x ann\n#player2 x bob\n>x: - +0 0\n>x: - +0 0\n"
                              ">x: ACEHRST 8G CAT +10 10\n>x: (challenge) +5 15\n"
                              ">x: EOQ I8 .OE +4 4\n>x: -- -4 0\n>x: (time) -10 5"),
                     PLAYERS ">ann: - +0 0\n>bob: - +0 0\n" CAT ">ann:  (challenge) +5 15\n" TOE
                             ">bob: -- -4 0\n>ann: (time) -10 5\n");
}

static void
test_languages (void)
{
  /* A record, the language asked for, and the one that it is read in. */
  static const char *const cases[][3] = {
    { PLAYERS CAT, NULL, "en" },
    { PLAYERS CAT, "sv", "sv" },
    { PLAYERS ">ann: ACT 8G CAT +20 20", NULL, "sv" },
    { PLAYERS ">ann: ÖL - +0 0", NULL, "sv" },
    { PLAYERS "#tile-distribution Swedish\n" CAT, "en", "sv" },
    { PLAYERS "#lexicon WordGrid-sv-easy\n" CAT, NULL, "sv" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WgCrosswordHistory) history = try_parse (cases[i][0], cases[i][1], NULL);

      g_assert_cmpstr (history->language->id, ==, cases[i][2]);
    }
}

static void
test_what_a_player_knew (void)
{
  g_autoptr (WgCrosswordHistory) history =
      parse (PLAYERS CAT ">ann: ACEHRST -- -10 0\n>bob: EOT 8H TOE +6 6\n>ann: ACEHRST - +0 0");
  WgCrosswordMoment lifted = wg_crossword_history_get_moment (history, 2);
  WgCrosswordOutlook outlook;

  g_assert_true (wg_crossword_history_get_turn (history, 0)->is_withdrawn);
  g_assert_true (
      wg_crossword_history_get_moment (history, 1).board.squares[WG_CROSSWORD_STAR].is_present);
  g_assert_false (lifted.board.squares[WG_CROSSWORD_STAR].is_present);
  g_assert_cmpint (lifted.bag_size, ==, 86);

  g_assert_false (wg_crossword_history_get_outlook (history, 2, &outlook));
  g_assert_true (wg_crossword_history_get_outlook (history, 3, &outlook));
  g_assert_cmpint (outlook.bag_size, ==, 83);
  g_assert_cmpint (outlook.lead, ==, -6);
  g_assert_cmphex (wg_crossword_history_get_winners (history), ==, 0);
}

static void
assert_refused (const char *text, int code, const char *start)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_parse (text, NULL, &error));
  g_assert_error (error, WG_ERROR, code);
  assert_new_string (g_strndup (error->message, strlen (start)), start);
}

static void
test_bad_records (void)
{
  static const char *const cases[][2] = {
    { "", "It has no players and no turns." },
    { "<match/>", "Line 1: Each line of a GCG record begins with" },
    { "#player1 ann\n#player3 cy", "The line “#player2” is missing." },
    { PLAYERS "#player5 eve", "Line 3: A game has at most 4 players." },
    { PLAYERS CAT PLAYERS, "Line 4: Player 1 is named twice." },
    { "#player1", "Line 1: The player has no name." },
    { PLAYERS CAT "bob: EOQ I8 .OE +4 4", "Line 4: Each line of a GCG record begins with" },
    { PLAYERS "\r\n\r>ann", "Line 5: A turn begins with a player’s nickname" },
    { PLAYERS ">cy\033: A - +0 0", "Line 3: “cy” is not one of the players." },
    { PLAYERS ">ann: ACT 8G CAT +10", "Line 3: A turn is a rack, a move" },
    { PLAYERS ">ann: ACT CAT +10 10", "Line 3: A turn is a rack, a move" },
    { PLAYERS ">ann: (QI +22 22", "Line 3: A turn is a rack, a move" },
    { PLAYERS ">ann: A - +0 99999999999", "Line 3: “99999999999” is not a possible score." },
    { PLAYERS ">ann: A -8 +0 0", "Line 3: A swap is of 1 to 7 tiles." },
    { PLAYERS ">ann: ABCDEFGH - +0 0", "Line 3: A rack holds at most 7 tiles." },
    { PLAYERS ">ann: 8A ABCDEFGHI +9 9", "Line 3: A rack holds at most 7 tiles." },
    { PLAYERS ">ann: ACEHRSU 8G CAT +10 10", "Line 3: The rack is short of the tile" },
    { PLAYERS ">ann: ÖĆ - +0 0", "Line 3: “Ć” is not a letter" },
    { PLAYERS ">ann: ÖL - +0 0\n>bob: ACT 8N CAT +5 5", "Line 4: The word runs off the board." },
    { PLAYERS ">ann: ACT 1A CAT +15 15", "Line 3: The first word must cover the star" },
    { PLAYERS CAT ">bob: DOG 8G DOG +5 5", "Line 4: The word does not match what is on G8." },
    { PLAYERS CAT ">bob: DOG 1A DOG +15 15", "Line 4: The word must touch" },
    { PLAYERS CAT ">bob: -- -10 -10", "Line 4: This player has no play to withdraw." },
    { PLAYERS CAT ">ann: -- -10 0\n>ann: -- -10 -10", "Line 5: This player has no play" },
    { PLAYERS CAT ">ann: (Q) +20 30\n" TOE, "Line 5: The game has ended." },
    { PLAYERS "#wordgrid-final 1", "Line 3: There must be a final score for each player." },
    { PLAYERS "#wordgrid-position 15", "Line 3: A Crossword position has four parts" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], WG_ERROR_INVALID, cases[i][1]);
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (PLAYERS);
  g_autofree char *filler = g_strnfill (5000, 'x');
  g_autofree char *long_turn = g_strconcat (PLAYERS ">", filler, NULL);

  for (int i = 0; i < WG_GCG_MAX_TURNS; i++)
    g_string_append (text, ">ann: - +0 0\n");
  g_string_append_printf (text, "#note %s\n", filler);
  wg_crossword_history_unref (parse (text->str));
  assert_refused (g_string_append (text, CAT)->str, WG_ERROR_TOO_LARGE,
                  "Line 2004: The record has more than the limit of 2000 turns.");
  assert_refused (long_turn, WG_ERROR_INVALID, "Line 3: The line is longer than the limit");
}

/* Whatever is still read can be written, and then read again. */
static void
test_damage (void)
{
  static const char sound[] =
      PLAYERS CAT "#note Å\n>ann: -- -10 0\n>bob: EO? 8H tOE +4 4\n"
                  ">ann: AB -AB +0 0\n>bob: (Q) +20 24\n#wordgrid-final -10 14\n";
  static const char marks[] = "\n >#:-+().?18AZaz\xC3";
  int n_read = 0;

  for (gsize at = 0; sound[at] != '\0'; at++)
    for (gsize i = 0; i < sizeof marks; i++)
      {
        g_autofree char *text = g_strdup (sound);
        g_autoptr (WgCrosswordHistory) history = NULL;
        g_autoptr (WgCrosswordHistory) again = NULL;
        g_autofree char *written = NULL;
        g_autoptr (GError) error = NULL;

        text[at] = marks[i];
        history = try_parse (text, "en", &error);
        g_assert_true ((history == NULL) == (error != NULL));
        if (history == NULL)
          continue;
        written = wg_gcg_format (history);
        again = try_parse (written, "en", &error);
        g_assert_no_error (error);
        g_assert_cmpmem (again->scores, sizeof again->scores, history->scores,
                         sizeof history->scores);
        n_read++;
      }
  g_assert_cmpint (n_read, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gcg/quirks", test_quirks);
  g_test_add_func ("/gcg/players", test_players);
  g_test_add_func ("/gcg/languages", test_languages);
  g_test_add_func ("/gcg/what-a-player-knew", test_what_a_player_knew);
  g_test_add_func ("/gcg/bad-records", test_bad_records);
  g_test_add_func ("/gcg/limits", test_limits);
  g_test_add_func ("/gcg/damage", test_damage);
  return g_test_run ();
}
