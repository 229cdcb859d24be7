/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-test-support.h"
#include "wg-test-table.h"

#include <string.h>

#define RACKS "ACEQRT?/GILOORW 0/0 0"

#define assert_rack(table, expected)                                                               \
  assert_new_string (spell_rack (&scene_of (table)->rack), expected)

static Table *
sit_down (const char *options, const char *position)
{
  Table *table = table_new ("crossword", options, position);

  table_do (table, "act ready");
  return table;
}

static void
test_names (void)
{
  g_autoptr (Table) empty = sit_down ("", EMPTY_BOARD RACKS);
  g_autoptr (Table) table = sit_down ("", CAT_BOARD RACKS);

  assert_label (empty, "h8", "Star, H8");
  g_assert_cmpint (scene_of (empty)->cursor, ==, find_place (empty, "h8").index);
  g_assert_true (tile_at (empty, "h8")->marks & WG_MARK_ACROSS);

  assert_label (table, "g8", "C, 3 points, G8");
  assert_label (table, "i8", "T, blank, I8");
  assert_label (table, "d8", "Double letter, D8");
  assert_label (table, "b6", "Triple letter, B6");
  assert_label (table, "b2", "Double word, B2");
  assert_label (table, "o15", "Triple word, O15");
  assert_label (table, "k8", "Empty, K8");
  assert_label (table, "4", "Q, 10 points, rack 4");
  assert_label (table, "7", "Blank, rack 7");
  table_do (table, "drop 6 j8");
  assert_label (table, "j8", "T, 1 point, pending, J8");
}

static void
test_dragging (void)
{
  g_autoptr (Table) table = sit_down ("", CAT_BOARD RACKS);

  table_do (table, "drop 1 a1, drop 2 b1, drop a1 b1");
  assert_label (table, "a1", "C, 3 points, pending, A1");
  assert_label (table, "b1", "A, 1 point, pending, B1");

  table_do (table, "drop 3 a1, drop 4 h8, drop h8 a2, drop a1 a1");
  assert_rack (table, ".C.QRT?");
  assert_label (table, "h8", "A, 1 point, H8");
  assert_label (table, "a2", "Empty, A2");

  table_do (table, "drop a1, drop b1 7, drop 3 1");
  assert_rack (table, "QCERT?A");
}

static void
test_clicking (void)
{
  g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);

  table_do (table, "press 4, press 1");
  g_assert_true (tile_at (table, "1")->marks & WG_MARK_SELECTED);
  g_assert_false (tile_at (table, "4")->marks & WG_MARK_SELECTED);
  table_do (table, "press h8, press 6, cursor i8, space");
  g_assert_cmpstr (scene_of (table)->note, ==, "AT for 4 points");
  g_assert_cmpstr (scene_of (table)->bubble, ==, "4");

  table_do (table, "press h8");
  assert_rack (table, "ACEQR.?");
  table_do (table, "act recall");
  assert_rack (table, "ACEQRT?");
}

static void
test_typing (void)
{
  g_autoptr (Table) table = sit_down ("", CAT_BOARD RACKS);

  table_do (table, "press h7, press h7, type ct");
  assert_label (table, "h9", "T, 1 point, pending, H9");
  table_do (table, "backspace, type r, type e");
  g_assert_cmpstr (scene_of (table)->note, ==, "CARE for 6 points");

  table_do (table, "escape, cursor g8, type care");
  assert_label (table, "g9", "A, 1 point, pending, G9");

  table_do (table, "escape, cursor o1, space, type at");
  g_assert_cmpstr (scene_of (table)->note, ==, "There is no room left on this line.");
  assert_rack (table, ".CEQRT?");
}

static void
test_a_real_tile_before_a_blank (void)
{
  static const char *const steps[] = { "type AA", "type aa", "write H8 ACROSS AAQ" };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);

      table_do (table, steps[i]);
      assert_label (table, "h8", "A, 1 point, pending, H8");
      assert_label (table, "i8", "A, blank, pending, I8");
      table_do (table, "type z");
      g_assert_cmpstr (scene_of (table)->note, ==, "There is no Z on your rack.");
      table_do (table, "escape, type ?, type a");
      assert_label (table, "h8", "A, blank, pending, H8");
    }
}

static void
test_decomposed_letter (void)
{
  static const char *const steps[] = { "type å", "type A\u030A", "type a\u030A", "type \u212B" };
  g_autoptr (Table) table = sit_down ("language=sv", EMPTY_BOARD "AÅ?/ 0/0 0");

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      table_do (table, steps[i]);
      assert_label (table, "h8", "Å, 4 points, pending, H8");
      table_do (table, "backspace");
    }
  table_do (table, "drop 3 h8");
  g_assert_cmpuint (scene_of (table)->prompt.letters->len, ==, 29);
  table_do (table, "act letter Ö");
  assert_label (table, "h8", "Ö, blank, pending, H8");
}

static void
test_a_recalled_blank_asks_afresh (void)
{
  static const char *const recalls[] = { "act recall", "press i8", "backspace", "drop i8",
                                         "drop 1 i8, escape" };
  g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);

  for (gsize i = 0; i < G_N_ELEMENTS (recalls); i++)
    {
      table_do (table, "drop 7 h8");
      g_assert_cmpuint (scene_of (table)->prompt.letters->len, ==, 26);
      table_do (table, "enter, drop 1 a1, type 1, type e, drop h8 i8");
      g_assert_null (scene_of (table)->prompt.title);
      assert_label (table, "i8", "E, blank, pending, I8");
      table_do (table, recalls[i]);
      assert_label (table, "7", "Blank, rack 7");
    }
  table_do (table, "drop 1 h8, drop 7 i8, act cancel");
  assert_rack (table, ".CEQRT?");
}

static void
test_a_refusal_keeps_the_tiles (void)
{
  g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);
  g_autoptr (WgScreen) other = wg_screen_new (table->match, NULL);
  g_autoptr (WgScene) before = wg_scene_ref (wg_screen_get_scene (other));

  table_do (table, "type catq, enter");
  g_assert_cmpstr (scene_of (table)->note, ==,
                   "CATQ is not in the Normal word list. Still your turn.");
  assert_rack (table, "..E.R.?");
  g_assert_true (wg_screen_get_scene (other) == before);

  table_do (table, "backspace, enter");
  g_assert_cmpint (wg_screen_get_scene (other)->players[0].score, ==, 10);
}

static void
test_swapping (void)
{
  g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);
  g_autofree char *rack = NULL;

  table_do (table, "type cat, act swap");
  assert_rack (table, "ACEQRT?");
  g_assert_false (wg_scene_offers (scene_of (table), "play"));
  table_do (table, "press 1, act cancel, act swap, press 2, press 3, press 2, type q?");
  g_string_truncate (table->told, 0);
  table_do (table, "act play");
  g_assert_cmpstr (table->told->str, ==,
                   "Player 1 swapped 3 tiles. Player 1: 0, Player 2: 0. Player 2 to play.\n");

  table_do (table, "act ready, act pass, act ready");
  rack = spell_rack (&scene_of (table)->rack);
  g_assert_true (g_str_has_prefix (rack, "ACRT"));
  g_assert_null (strpbrk (rack, "Q."));
}

static void
test_every_key_is_answered (void)
{
  static const char *const exchanges[][2] = {
    { "enter", "No tile is laid.\n" },
    { "type cat, backspace", "Recalled: T\n" },
    { "escape", "Recalled\n" },
    { "act swap, enter", "Choose the tiles to swap\nChoose the tiles to swap\n" },
    { "type 7", "Chosen: Blank\n" },
    { "type q, type q", "Chosen: Q\nNot chosen: Q\n" },
    { "type z", "There is no Z on your rack.\n" },
  };
  g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);

  for (gsize i = 0; i < G_N_ELEMENTS (exchanges); i++)
    {
      g_string_truncate (table->told, 0);
      table_do (table, exchanges[i][0]);
      g_assert_cmpstr (table->told->str, ==, exchanges[i][1]);
    }
}

static void
test_shuffling (void)
{
  g_autoptr (Table) table = sit_down ("", EMPTY_BOARD RACKS);
  guint revision = wg_match_get_revision (table->match);
  g_autofree char *rack = NULL;

  table_do (table, "act shuffle");
  rack = spell_rack (&scene_of (table)->rack);
  g_assert_cmpstr (rack, !=, "ACEQRT?");
  g_assert_cmpuint (wg_match_get_revision (table->match), ==, revision);

  table_do (table, "act pass, act ready");
  assert_rack (table, "GILOORW");
  table_do (table, "act pass, act ready");
  assert_rack (table, rack);
}

static void
assert_covered (const Table *table)
{
  const WgScene *scene = scene_of (table);

  g_assert_true (scene->is_covered);
  assert_rack (table, ".......");
  for (int slot = 0; slot < WG_MAX_RACK_SLOTS; slot++)
    g_assert_cmpstr (scene->rack.tiles[slot].label, ==, "");
  for (int seat = 0; seat < scene->n_players; seat++)
    g_assert_cmpint (scene->players[seat].rack.n_slots, ==, 0);
  for (int cell = 0; cell < WG_MAX_CELLS; cell++)
    g_assert_false (scene->cells[cell].marks & WG_MARK_PENDING);
}

static void
test_covered_racks (void)
{
  g_autofree char *path = wg_library_build_path ("game");
  g_autoptr (Table) table = table_new_saved ("crossword", "", EMPTY_BOARD RACKS, path);

  table_do (table, "type cat, space, enter, drop 1 h8, act pass, act resign, write pass");
  assert_covered (table);
  g_assert_cmpuint (scene_of (table)->log->len, ==, 0);

  table_do (table, "act ready, type cat, act pass");
  assert_covered (table);
  table_do (table, "act ready");
  assert_rack (table, "GILOORW");
  table_reopen (table);
  assert_covered (table);

  /* What is pressed while the move is being saved uncovers nothing. */
  table_do (table, "act ready, type low");
  table_send (table, "enter");
  table_send (table, "act ready");
  table_do (table, "enter");
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
  assert_covered (table);
}

static void
test_open_racks (void)
{
  g_autoptr (Table) table = table_new ("crossword", "open-racks=on", EMPTY_BOARD RACKS);

  assert_new_string (spell_rack (&scene_of (table)->players[1].rack), "GILOORW");
  table_do (table, "act pass");
  g_assert_false (scene_of (table)->is_covered);
  assert_rack (table, "GILOORW");
}

static void
test_endings_are_confirmed (void)
{
  static const char *const steps[] = { "act pass", "write Pass", "act resign", "act end" };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (Table) table = sit_down ("open-racks=on", EMPTY_BOARD "A/B 0/0 4");

      table_do (table, "act pass");
      g_assert_true (g_str_has_suffix (scene_of (table)->status, "5 of 6 passes"));
      table_do (table, steps[i]);
      table_do (table, "act cancel");
      g_assert_false (scene_of (table)->is_over);
      table_do (table, steps[i]);
      table_do (table, "act confirm");
      g_assert_cmpstr (scene_of (table)->headline, ==, "Player 1 wins");
    }
}

static void
test_the_last_tiles_are_told (void)
{
  g_autoptr (Table) table = sit_down (
      "open-racks=on", "3PAYED6s/JIBE10A/O2N1AVID5L/U2C2I2H4T/R2ESPECIAL3I/N5W2N3RE/A5I2D4s/"
                       "L3FOND2AFOOT/3MANGO3OX2/1BOUT4Z1I3/4TRAILERS3/3EYE3R1T3/GRIM4HOUSE2/"
                       "4VENUE6/7SWEAT3 G/K 0/0 0");

  table_do (table, "write b1 down gi");
  g_assert_nonnull (strstr (table->told->str, " for 3. The bag is empty. Player 1: 3,"));
  table_do (table, "write n2 across ka");
  g_assert_true (g_str_has_suffix (table->told->str,
                                   " for 12. Player 2 played the last tile. "
                                   "Player 1 lost 10 for tiles left. "
                                   "Player 2 gained 10 for going out. "
                                   "Player 1: -7, Player 2: 22. Player 2 wins.\n"));
}

static void
test_refused_seven_leave_no_bonus (void)
{
  static const char *const ways_back[] = { "backspace, backspace, backspace, backspace, enter",
                                           "act recall, write h8 across cat" };

  for (gsize i = 0; i < G_N_ELEMENTS (ways_back); i++)
    {
      g_autoptr (Table) table = sit_down ("", EMPTY_BOARD "ACEIRST/GILOORS 0/0 0");

      table_do (table, "type catsrie, enter");
      g_assert_true (scene_of (table)->note_is_refusal);
      table_do (table, ways_back[i]);
      table_do (table, "act ready, write h8 across cats, act ready");
      table_do (table, "write k8 down sir");
      g_assert_cmpint (scene_of (table)->players[0].score, ==, 10 + 3);
      g_assert_cmpint (scene_of (table)->players[1].score, ==, 6);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crossword-screen/names", test_names);
  g_test_add_func ("/crossword-screen/dragging", test_dragging);
  g_test_add_func ("/crossword-screen/clicking", test_clicking);
  g_test_add_func ("/crossword-screen/typing", test_typing);
  g_test_add_func ("/crossword-screen/a-real-tile-before-a-blank", test_a_real_tile_before_a_blank);
  g_test_add_func ("/crossword-screen/decomposed-letter", test_decomposed_letter);
  g_test_add_func ("/crossword-screen/a-recalled-blank-asks-afresh",
                   test_a_recalled_blank_asks_afresh);
  g_test_add_func ("/crossword-screen/a-refusal-keeps-the-tiles", test_a_refusal_keeps_the_tiles);
  g_test_add_func ("/crossword-screen/swapping", test_swapping);
  g_test_add_func ("/crossword-screen/every-key-is-answered", test_every_key_is_answered);
  g_test_add_func ("/crossword-screen/shuffling", test_shuffling);
  g_test_add_func ("/crossword-screen/covered-racks", test_covered_racks);
  g_test_add_func ("/crossword-screen/open-racks", test_open_racks);
  g_test_add_func ("/crossword-screen/the-last-tiles-are-told", test_the_last_tiles_are_told);
  g_test_add_func ("/crossword-screen/endings-are-confirmed", test_endings_are_confirmed);
  g_test_add_func ("/crossword-screen/refused-seven-leave-no-bonus",
                   test_refused_seven_leave_no_bonus);
  return run_with_own_library ();
}
