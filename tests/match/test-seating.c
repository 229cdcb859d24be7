/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One match on several screens. */

#include "wg-test-table.h"

#define FOUR_RACKS EMPTY_BOARD "ACERSTU/GILOORW/BDEEINN/AADHMPY 0/0/0/0 0"

/* @devices has a letter for each seat, or a dot for this computer. */
static Table *
table_new_seated (const char *id, const char *options, const char *position, const char *devices)
{
  g_autoptr (WgSetup) setup = new_setup (id, options);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "seated.wordgrid", NULL);
  Table *table = g_new0 (Table, 1);

  for (int seat = 0; devices[seat] != '\0'; seat++)
    {
      wg_setup_add_seat (setup, NULL, NULL, NULL);
      wg_setup_set_device (setup, seat, devices[seat] != '.' ? (char[]){ devices[seat], 0 } : NULL);
    }
  table->purse = wg_purse_new ();
  table->told = g_string_new (NULL);
  table_open (table, wg_match_new (&(WgDeal){ setup, position, "1" }, NULL), path);
  return table;
}

static void
do_at (WgScreen *screen, const char *steps)
{
  table_do (&(Table){ wg_screen_get_match (screen), screen }, steps);
}

static gboolean
offers (WgScreen *screen, const char *id)
{
  return wg_scene_offers (wg_screen_get_scene (screen), id);
}

static void
assert_rack (WgScreen *screen, const char *expected)
{
  g_autofree char *rack = spell_rack (&wg_screen_get_scene (screen)->rack);

  g_assert_cmpstr (rack, ==, expected);
}

static void
test_each_screen_sees_its_own_racks (void)
{
  g_autoptr (Table) host = table_new_seated ("crossword", "", FOUR_RACKS, ".ssp");
  g_autoptr (WgScreen) shared = wg_screen_new_for_device (host->match, "s", FALSE);
  g_autoptr (WgScreen) phone = wg_screen_new_for_device (host->match, "p", FALSE);
  g_autoptr (WgScreen) tv = wg_screen_new_for_device (host->match, "", FALSE);

  assert_rack (host->screen, "ACERSTU");
  assert_rack (shared, ".......");
  assert_rack (phone, "AADHMPY");
  assert_rack (tv, "");
  g_assert_false (offers (shared, "ready"));
  g_assert_true (offers (host->screen, "end") && !offers (phone, "end"));
  g_assert_cmpuint (wg_screen_get_scene (tv)->actions->len, ==, 0);

  table_do (host, "type cat");
  g_assert_cmpstr (wg_screen_get_scene (tv)->cells[112].label, ==, "Star, H8");
  table_do (host, "enter");
  assert_rack (shared, ".......");
  do_at (shared, "act ready");
  assert_rack (shared, "GILOORW");
  do_at (tv, "write pass, write /end, act pass");
  do_at (phone, "write pass, write /end");
  g_assert_cmpint (scene_of (host)->turn, ==, 1);
  do_at (shared, "act pass");
  assert_rack (shared, ".......");
}

static void
test_an_overlooked_screen_covers_a_lone_rack (void)
{
  g_autoptr (Table) host = table_new_seated ("crossword", "", FOUR_RACKS, ".abc");

  wg_screen_set_overlooked (host->screen, TRUE);
  assert_rack (host->screen, ".......");
  table_do (host, "act ready");
  assert_rack (host->screen, "ACERSTU");
  table_do (host, "act pass");
  assert_rack (host->screen, ".......");
}

static void
test_a_traced_word_is_mirrored (void)
{
  g_autoptr (Table) host = table_new_seated ("clash", "", CLASH_EXAMPLE, "ab");
  g_autoptr (WgScreen) red = wg_screen_new_for_device (host->match, "a", FALSE);

  do_at (red, "type taco");
  assert_label (host, "a2", "O, Blue, letter 4, A2");
  do_at (red, "backspace");
  assert_label (host, "a2", "O, Blue, A2");
  table_do (host, "press d4, enter");
  g_assert_cmpint (scene_of (host)->path.length, ==, 3);
  do_at (red, "escape");
  g_assert_cmpint (scene_of (host)->path.length, ==, 0);
}

static void
test_only_players_and_the_host_pause (void)
{
  g_autoptr (Table) host = table_new_seated ("clash", "blitz=60", CLASH_EXAMPLE, "ab");
  g_autoptr (WgScreen) blue = wg_screen_new_for_device (host->match, "b", FALSE);
  g_autoptr (WgScreen) guest = wg_screen_new_for_device (host->match, "x", FALSE);

  do_at (guest, "act pause");
  g_assert_false (wg_match_is_paused (host->match));
  do_at (blue, "act pause");
  do_at (guest, "act resume");
  g_assert_true (wg_match_is_paused (host->match));
  table_do (host, "act resume");
  g_assert_false (wg_match_is_paused (host->match));
}

static void
test_a_lost_seat_changes_hands_and_stays_so (void)
{
  g_autoptr (Table) host = table_new_seated ("clash", "", CLASH_EXAMPLE, "ab");

  wg_match_set_away (host->match, 1);
  g_assert_cmpstr (scene_of (host)->players[0].detail, ==, "Reconnecting…");
  g_assert_false (wg_match_reseat (host->match, 0, NULL, "genius"));
  g_assert_true (wg_match_reseat (host->match, 0, NULL, "easy"));
  wait_until (scene_of (host)->turn == 1);
  g_assert_false (scene_of (host)->players[0].is_away);

  table_reopen (host);
  g_assert_cmpstr (wg_match_get_setup (host->match)->seats[0].bot, ==, "easy");
  g_assert_cmpstr (wg_match_get_setup (host->match)->seats[1].device, ==, "b");
  g_assert_cmpint (wg_setup_get_solo_seat (wg_match_get_setup (host->match)), ==, WG_NO_SEAT);
  g_assert_true (scene_of (host)->is_watching);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/seating/own-racks", test_each_screen_sees_its_own_racks,
                        run_in_empty_library);
  g_test_add_data_func ("/seating/overlooked", test_an_overlooked_screen_covers_a_lone_rack,
                        run_in_empty_library);
  g_test_add_data_func ("/seating/mirrored", test_a_traced_word_is_mirrored, run_in_empty_library);
  g_test_add_data_func ("/seating/pause", test_only_players_and_the_host_pause,
                        run_in_empty_library);
  g_test_add_data_func ("/seating/lost-seat", test_a_lost_seat_changes_hands_and_stays_so,
                        run_in_empty_library);
  return run_with_own_library ();
}
