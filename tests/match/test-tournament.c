/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-disk.h"
#include "wg-error.h"
#include "wg-test-library.h"
#include "wg-tournament.h"

#include <glib/gstdio.h>
#include <string.h>

#define BRACKET "tournament/bracket.xml"
/* With three entrants, the second meets the third here. */
#define OPENER 1
#define OPENER_GAME "tournament/pairing-1.wordgrid"

/* Entrants are joined by commas; "=hard" is a bot. */
static WgBracket *
draw (const char *entrants, GRand *rand, GError **error)
{
  g_autoptr (WgBracket) bracket = wg_bracket_new ();
  g_auto (GStrv) names = g_strsplit (entrants, ",", -1);

  for (char **name = names; *name != NULL; name++)
    if (!wg_bracket_enter (bracket, **name == '=' ? "" : *name, **name == '=' ? *name + 1 : NULL,
                           error))
      return NULL;
  return wg_bracket_draw (bracket, rand, error) ? g_steal_pointer (&bracket) : NULL;
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

static void
settle (void)
{
  wg_disk_flush ();
  while (g_main_context_iteration (NULL, FALSE))
    wg_disk_flush ();
}

static WgTournament *
create (const char *entrants)
{
  g_autoptr (GAsyncResult) result = NULL;
  WgTournament *tournament;

  wg_tournament_create (draw (entrants, NULL, NULL), keep_result, &result);
  tournament = wg_tournament_finish (await (&result), NULL);
  wg_tournament_start (tournament);
  return tournament;
}

static WgTournament *
load (GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_tournament_load (keep_result, &result);
  return wg_tournament_finish (await (&result), error);
}

static WgMatch *
start_next (WgTournament *tournament)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *path = NULL;
  WgMatch *match;

  wg_tournament_open_next (tournament, keep_result, &result);
  match = wg_tournament_open_finish (tournament, await (&result), &path, NULL);
  g_assert_true (wg_tournament_holds_path (path));
  wg_match_start (match, path, 0);
  return match;
}

static void
submit (WgMatch *match, int seat, const char *move)
{
  g_assert_true (wg_match_submit (match, seat, wg_match_get_revision (match), move, NULL));
  settle ();
}

static char *
read_stored (const char *name)
{
  g_autofree char *path = wg_library_build_path (name);
  char *text = NULL;

  settle ();
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
store (const char *name, const char *text)
{
  g_autofree char *path = wg_library_build_path (name);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  wg_disk_write (path, bytes, NULL, NULL);
  settle ();
}

/* Reads @file, or "" for the thing itself, in the only thing in @shelf. */
static void
assert_shelved (const char *shelf, const char *file, const char *expected)
{
  g_autofree char *folder = wg_library_build_path (shelf);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *name = g_build_filename (shelf, g_dir_read_name (dir), file, NULL);
  g_autofree char *text = read_stored (name);

  g_assert_cmpstr (text, ==, expected);
  g_assert_null (g_dir_read_name (dir));
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "samples", "tournament-1.xml", NULL), &text, NULL, NULL));
  return text;
}

static const WgPairing *
get_pairing (WgTournament *tournament, int index)
{
  return &wg_tournament_get_bracket (tournament)->pairings[index];
}

static void
test_every_size (void)
{
  for (int count = WG_MIN_ENTRANTS; count <= WG_MAX_ENTRANTS; count++)
    {
      g_autofree char *blanks = g_strnfill (count - 1, ',');
      g_autoptr (WgBracket) bracket = draw (blanks, NULL, NULL);
      int losses[WG_MAX_ENTRANTS] = { 0 }, byes[WG_SIDES] = { 0 };
      int n_places = count > 4 ? 8 : 4;

      g_assert_cmpint (wg_bracket_count_rounds (bracket), ==, count > 4 ? 3 : 2);
      for (int i = 0; i < bracket->n_pairings; i++)
        {
          const WgPairing *pairing = &bracket->pairings[i];

          g_assert_cmpint (wg_bracket_get_champion (bracket), ==, WG_UNDECIDED);
          if (pairing->entrants[1] == WG_BYE)
            {
              g_assert_cmpint (pairing->round, ==, 0);
              byes[i >= n_places / 4]++;
              continue;
            }
          wg_bracket_decide (bracket, i, &(WgStatus){ WG_PHASE_OVER, .winners = 1U << i % 2 });
          losses[pairing->entrants[!(i % 2)]]++;
        }

      g_assert_cmpint (byes[0] + byes[1], ==, n_places - count);
      g_assert_cmpint (ABS (byes[0] - byes[1]), <=, 1);
      for (int i = 0; i < count; i++)
        g_assert_cmpint (losses[i], ==, i != wg_bracket_get_champion (bracket));
    }
}

static void
test_anyone_may_get_the_bye (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint lucky = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (WgBracket) bracket = draw ("A,B,C", rand, NULL);

      lucky |= 1U << (*bracket->entrants[bracket->pairings[0].winner].name - 'A');
    }
  g_assert_cmpuint (lucky, ==, 7);
}

static void
test_refused_entrants (void)
{
  static const char *const cases[][2] = {
    { "A,B", "3 to 8 players" },
    { "A,B,C,D,E,F,G,H,I", "3 to 8 players" },
    { "Åsa,B, åSA ", "called “åSA”" },
    { "A,B,=wizard", "wizard" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (draw (cases[i][0], NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_pairing_setup (void)
{
  static const char *const options[][2] = {
    { "size", "5" },    { "grids", "1" },   { "golden", "on" },   { "flames", "on" },
    { "blitz", "off" }, { "hints", "off" }, { "language", "sv" },
  };
  g_autoptr (WgBracket) bracket = draw ("A,=hard,", NULL, NULL);
  g_autoptr (WgSetup) setup = NULL;
  const WgPairing *pairing = &bracket->pairings[OPENER];

  wg_setup_set (bracket->options, "language", "sv", NULL);
  setup = wg_bracket_new_setup (bracket, OPENER);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_assert_cmpstr (wg_setup_get (setup, options[i][0]), ==, options[i][1]);

  /* The bot is first in the bracket, but plays Blue. */
  g_assert_cmpstr (setup->seats[0].name, ==, "Player 3");
  g_assert_cmpstr (setup->seats[1].name, ==, "Computer 2");
  g_assert_cmpstr (setup->seats[1].bot, ==, "hard");
  wg_bracket_decide (bracket, OPENER,
                     &(WgStatus){ WG_PHASE_OVER, .scores = { 20, 6 }, .winners = 1 });
  g_assert_cmpint (pairing->winner, ==, 2);
  g_assert_cmpint (pairing->scores[0], ==, 6);
  g_assert_cmpint (pairing->scores[1], ==, 20);
}

static void
test_own_list (void)
{
  g_autoptr (WgBracket) drawn = draw ("A,B,C", NULL, NULL);
  g_autofree char *path = wg_library_build_path ("club.txt");
  g_autofree char *xml_path = wg_library_build_path (BRACKET);
  g_autoptr (GBytes) xml = NULL;
  g_autoptr (WgBracket) bracket = NULL;
  g_autoptr (WgSetup) with = NULL, without = NULL;

  store ("club.txt", "cat");
  wg_setup_set_own_list (drawn->options, path, "Club");
  xml = wg_bracket_to_xml (drawn);
  g_assert_true (wg_disk_write_now (xml_path, xml, NULL));
  bracket = wg_bracket_read (xml_path, NULL);
  with = wg_bracket_new_setup (bracket, OPENER);
  g_assert_cmpstr (with->word_file, ==, path);
  g_assert_cmpstr (with->list_name, ==, "Club");

  g_remove (path);
  without = wg_bracket_new_setup (bracket, OPENER);
  g_assert_null (without->word_file);
}

static void
test_sample (void)
{
  g_autofree char *sample = read_sample ();
  g_autofree char *saved = NULL;
  g_autoptr (WgTournament) tournament = NULL;

  store (BRACKET, sample);
  tournament = load (NULL);
  g_assert_cmpstr (wg_tournament_get_bracket (tournament)->entrants[1].name, ==, "Åsa & <Bo>");
  g_assert_cmpint (get_pairing (tournament, 4)->entrants[1], ==, 4);
  g_assert_cmpint (get_pairing (tournament, 6)->entrants[1], ==, 2);
  g_assert_cmpint (wg_tournament_get_next (tournament), ==, 4);

  store (BRACKET, "");
  wg_tournament_start (tournament);
  saved = read_stored (BRACKET);
  g_assert_cmpstr (saved, ==, sample);
}

static void
test_bots_play_themselves (void)
{
  g_autoptr (WgTournament) tournament = create ("=easy,=easy,=easy,=easy,=hard");
  const WgBracket *bracket = wg_tournament_get_bracket (tournament);
  g_autoptr (WgTournament) again = NULL;

  g_assert_true (wg_tournament_is_under_way (tournament, 1));
  while (wg_bracket_get_champion (bracket) == WG_UNDECIDED)
    {
      g_assert_cmpint (wg_tournament_get_next (tournament), ==, WG_NO_PAIRING);
      g_main_context_iteration (NULL, TRUE);
    }
  again = load (NULL);
  g_assert_cmpmem (get_pairing (again, 0), sizeof bracket->pairings, bracket->pairings,
                   sizeof bracket->pairings);
  for (int i = 4; i < bracket->n_pairings; i++)
    {
      const WgPairing *pairing = &bracket->pairings[i];
      int side = pairing->winner == pairing->entrants[1];

      g_assert_cmpint (pairing->scores[side], >, pairing->scores[!side]);
    }
}

static void
test_tie_decides_nothing (void)
{
  g_autoptr (WgTournament) tournament = create ("A,B,C");
  g_autoptr (WgMatch) match = start_next (tournament);

  for (int i = 0; i < 2; i++)
    submit (match, wg_match_get_status (match).turn, "pass");
  g_assert_cmpint (wg_tournament_get_next (tournament), ==, OPENER);
  submit (match, 0, "next");
  submit (match, 0, "resign");
  g_assert_cmpint (get_pairing (tournament, OPENER)->winner, ==, 2);
  g_assert_true (get_pairing (tournament, OPENER)->was_conceded);
}

static void
test_restart_in_a_pairing (void)
{
  g_autoptr (WgTournament) tournament = create ("A,B,C");
  g_autoptr (WgMatch) match = start_next (tournament);
  g_autoptr (WgTournament) again = NULL;
  g_autoptr (WgMatch) resumed = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) loose_games = NULL;

  submit (match, wg_match_get_status (match).turn, "pass");
  again = load (NULL);
  g_assert_true (wg_tournament_is_under_way (again, OPENER));
  resumed = start_next (again);
  g_assert_cmpuint (wg_match_get_revision (resumed), ==, wg_match_get_revision (match));

  wg_library_list (NULL, keep_result, &result);
  loose_games = wg_library_list_finish (await (&result), NULL);
  g_assert_cmpuint (loose_games->len, ==, 0);
}

static void
test_crash_before_the_bracket_is_written (void)
{
  g_autoptr (WgTournament) tournament = create ("A,B,C");
  g_autoptr (WgMatch) match = start_next (tournament);
  g_autofree char *before = read_stored (BRACKET);
  g_autoptr (WgTournament) again = NULL;

  submit (match, 1, "resign");
  store (BRACKET, before);
  again = load (NULL);
  g_assert_cmpint (get_pairing (again, OPENER)->winner, ==, 1);
  g_assert_cmpint (wg_tournament_get_next (again), ==, 2);
}

static void
test_unreadable_bracket_is_kept (void)
{
  static const char *const cases[][3] = {
    { "format=\"1\"", "format=\"2\"", "newer WordGrid" },
    { "</tournament>", "", "breaks off" },
    { "winner=\"4\"", "winner=\"0\"", "line 9" },
    { "pairing=\"5\"", "pairing=\"6\"", "line 10" },
    { "pairing=\"5\"", "pairing=\"7\"", "from 0 to 6" },
    { "first-score=\"9\"", "", "first-score" },
    { "Robin", "Ada", "Two players" },
    { "\"sv\"", "\"xx\"", "“xx”" },
    { "</t", "<entrant name=\"Late\"/></t", "line 11" },
  };
  g_autofree char *sample = read_sample ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_string_replace (g_string_assign (text, sample), cases[i][0], cases[i][1], 1);
      store (BRACKET, text->str);
      g_assert_null (load (&error));
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
  g_object_unref (create ("A,B,C"));
  assert_shelved ("past-tournaments", "bracket.xml", text->str);
}

static void
keep_problem (char **place, const char *message)
{
  *place = g_strdup (message);
}

static void
test_unreadable_pairing_is_kept (void)
{
  g_autoptr (WgTournament) tournament = create ("A,B,C");
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (WgMatch) match = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  g_signal_connect_swapped (tournament, "problem", G_CALLBACK (keep_problem), &problem);
  store (OPENER_GAME, "<match format=\"999\"/>");
  wg_tournament_open_next (tournament, keep_result, &result);
  g_assert_null (wg_tournament_open_finish (tournament, await (&result), NULL, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_NEWER_FORMAT);

  store (OPENER_GAME, "<match");
  match = start_next (tournament);
  g_assert_cmpint (wg_match_get_status (match).phase, ==, WG_PHASE_PLAYING);
  g_assert_nonnull (strstr (problem, "damaged-games"));
  assert_shelved ("damaged-games", "", "<match");
}

static void
test_put_away (void)
{
  g_autoptr (WgTournament) tournament = create ("A,=master,=master");
  g_autoptr (GBytes) xml = wg_bracket_to_xml (wg_tournament_get_bracket (tournament));
  g_autofree char *text = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));
  g_autoptr (GError) error = NULL;

  wg_tournament_put_away (tournament);
  g_assert_null (load (&error));
  g_assert_no_error (error);
  assert_shelved ("past-tournaments", "bracket.xml", text);
}

static void
test_failure_to_save_is_told (void)
{
  g_autoptr (WgTournament) tournament = create ("A,B,C");
  g_autofree char *path = wg_library_build_path (BRACKET);
  g_autofree char *problem = NULL;

  settle ();
  g_assert_cmpint (g_unlink (path), ==, 0);
  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
  g_signal_connect_swapped (tournament, "problem", G_CALLBACK (keep_problem), &problem);
  wg_tournament_start (tournament);
  settle ();
  g_assert_true (g_str_has_prefix (problem, "The tournament cannot be saved. "));
}

/* Writes that are still on their way must not reach the next test. */
static void
run_and_settle (gconstpointer test)
{
  run_in_empty_library (test);
  settle ();
}

static void
add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_and_settle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/tournament/every-size", test_every_size);
  add_test ("/tournament/anyone-may-get-the-bye", test_anyone_may_get_the_bye);
  add_test ("/tournament/refused-entrants", test_refused_entrants);
  add_test ("/tournament/pairing-setup", test_pairing_setup);
  add_test ("/tournament/own-list", test_own_list);
  add_test ("/tournament/sample", test_sample);
  add_test ("/tournament/bots-play-themselves", test_bots_play_themselves);
  add_test ("/tournament/tie-decides-nothing", test_tie_decides_nothing);
  add_test ("/tournament/restart-in-a-pairing", test_restart_in_a_pairing);
  add_test ("/tournament/crash-before-the-bracket-is-written",
            test_crash_before_the_bracket_is_written);
  add_test ("/tournament/unreadable-bracket-is-kept", test_unreadable_bracket_is_kept);
  add_test ("/tournament/unreadable-pairing-is-kept", test_unreadable_pairing_is_kept);
  add_test ("/tournament/put-away", test_put_away);
  add_test ("/tournament/failure-to-save-is-told", test_failure_to_save_is_told);
  return run_with_own_library ();
}
