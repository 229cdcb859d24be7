/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-test-table.h"

#include <string.h>

static void
assert_word (const Table *table, const char *word)
{
  for (int seat = 0; seat < 2; seat++)
    {
      g_autofree char *rack = spell_rack (&scene_of (table)->players[seat].rack);

      g_assert_cmpstr (g_strchomp (g_strdelimit (rack, ".", ' ')), ==, word);
    }
}

static void
test_names (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_LETTERS "br../rrr./.r../.... r 0 -");

  g_assert_cmpint (scene_of (table)->cursor, ==, 0);
  assert_label (table, "b2", "R, Red, locked, golden, B2");
  assert_label (table, "a1", "C, Blue, A1");
  assert_label (table, "c3", "I, free, golden, C3");
  assert_label (table, "c1", "T, free, C1");
  table_do (table, "press c1, press b2");
  assert_label (table, "c1", "T, free, letter 1, C1");
  assert_label (table, "b2", "R, Red, locked, golden, letter 2, B2");
}

static void
test_dragging (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  table_do (table, "from c1, to b1, to b2, to b1");
  assert_word (table, "TA");
  table_do (table, "to d4, to b1, to a1, to c1");
  assert_word (table, "TAC");

  /* The finger lifts, and comes down again on the last tile or the next. */
  table_do (table, "from a1, to a2");
  assert_word (table, "TACO");
  table_do (table, "from a3");
  assert_word (table, "TACOD");
  g_assert_cmpuint (scene_of (table)->log->len, ==, 0);
}

static void
test_clicking (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  table_do (table, "press c1, press b1, press a1, press a2, press a2");
  assert_word (table, "TAC");
  table_do (table, "press c1");
  assert_word (table, "T");
  table_do (table, "press d4, cursor c4, space");
  assert_word (table, "TS");
  table_do (table, "escape");
  assert_word (table, "");
}

static void
test_typing (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  /* A letter that leads nowhere is kept, so that CAZT cannot play as CAT. */
  table_do (table, "type c, type A, type z, type t, enter");
  assert_word (table, "CAZT");
  g_assert_cmpint (scene_of (table)->path.length, ==, 2);
  g_assert_cmpstr (table->told->str, ==, "No path\nNo path of touching tiles spells CAZT.\n");

  table_do (table, "backspace, backspace, press b2, type t, enter");
  g_assert_cmpstr (g_array_index (scene_of (table)->log, WgLogEntry, 0).word, ==, "CART");
  assert_word (table, "");
}

static void
test_cycling_paths (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_LETTERS "..../..../...b/.... r 0 -");
  g_autoptr (Table) owned = table_new ("clash", "", CLASH_LETTERS "..../..r./...r/.... r 0 -");

  table_do (table, "type lie");
  g_assert_cmpstr (wg_actions_find (scene_of (table)->actions, "cycle")->label, ==, "Path 1 of 2");
  assert_label (table, "d3", "E, Blue, letter 3, D3");
  table_do (table, "act cycle");
  g_assert_cmpstr (wg_actions_find (scene_of (table)->actions, "cycle")->label, ==, "Path 2 of 2");
  table_do (table, "enter");
  assert_label (table, "c2", "E, Red, C2");
  assert_label (table, "d3", "E, Blue, D3");

  table_do (owned, "type lie");
  g_assert_false (wg_scene_offers (scene_of (owned), "cycle"));
}

static void
test_dock_and_preview (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_LETTERS ".b../r.../..../.... r 0 -");

  g_assert_cmphex (wg_actions_find (scene_of (table)->actions, "pass")->flags, ==, 0);
  g_assert_false (wg_scene_offers (scene_of (table), "play"));

  table_do (table, "type cat");
  g_assert_true (wg_actions_find (scene_of (table)->actions, "pass")->flags
                 & WG_ACTION_TUCKED_AWAY);
  g_assert_true (wg_scene_offers (scene_of (table), "play"));
  g_assert_cmpstr (scene_of (table)->note, ==, "Would claim 2, steal 1, lock 1");
  g_assert_true (tile_at (table, "b1")->marks & WG_MARK_WOULD_TAKE);
  g_assert_true (tile_at (table, "a1")->marks & WG_MARK_WOULD_LOCK);

  table_do (table, "act clear");
  g_assert_cmphex (tile_at (table, "a1")->marks, ==, WG_MARK_TILE);
}

static void
test_a_refusal_keeps_the_path (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  table_do (table, "type tacod, enter");
  g_assert_true (scene_of (table)->note_is_refusal);
  g_assert_cmpstr (scene_of (table)->note, ==,
                   "TACOD is not in the Clash word list. Still your turn.");
  g_assert_cmpstr (table->told->str, ==, "TACOD is not in the Clash word list. Still your turn.\n");
  assert_word (table, "TACOD");

  table_do (table, "backspace, enter");
  g_assert_false (scene_of (table)->note_is_refusal);
  g_assert_cmpint (scene_of (table)->turn, ==, 1);
}

static void
test_the_last_pass_is_confirmed (void)
{
  g_autoptr (Table) table = table_new ("clash", "", CLASH_EXAMPLE);

  table_do (table, "act pass, act pass");
  g_assert_cmpstr (scene_of (table)->prompt.body, ==, "Blue would win it, 3 to 0.");
  table_do (table, "type cat, enter, act pass, escape");
  g_assert_null (scene_of (table)->prompt.title);
  g_assert_cmpuint (scene_of (table)->log->len, ==, 1);

  table_do (table, "act pass, act confirm");
  g_assert_cmpstr (scene_of (table)->headline, ==, "Blue wins");
  g_assert_cmpuint (scene_of (table)->missed_words->len, >, 0);
}

static void
test_no_word_left (void)
{
  g_autoptr (Table) table =
      table_new ("clash", "", "CATQ/QQQQ/QQQQ/QQQQ ..../..../..../.... r 0 -");

  table_do (table, "write cat");
  g_assert_cmpstr (scene_of (table)->note, ==, "No word is left on this grid.");
}

static void
test_written_moves (void)
{
  g_autoptr (Table) table =
      table_new ("clash", "bot=easy", "PASS/QQQQ/QQQQ/QQQQ ..../..../..../.... r 0 ASS,PAS,SAP");

  table_do (table, "write hint a1 b1 c1 d1, write time-out, write resign, write ?, write pass");
  g_assert_cmpuint (scene_of (table)->log->len, ==, 0);
  g_assert_nonnull (strstr (scene_of (table)->note, "/play"));

  /* Once PASS is used up, it can only mean one thing. */
  table_do (table, "write /play");
  table_do (table, "write pass");
  g_assert_cmpstr (scene_of (table)->prompt.title, ==, "Pass and End the Grid?");
}

static void
test_decomposed_letter (void)
{
  g_autoptr (Table) table =
      table_new ("clash", "language=sv", "BÅTX/AXXX/XXXX/XXXX ..../..../..../.... r 0 -");

  table_do (table, "type ba\u030At, enter");
  assert_label (table, "b1", "Å, Red, B1");
}

static void
test_mark_typed_by_itself (void)
{
  g_autoptr (Table) table =
      table_new ("clash", "language=sv", "BÅTX/AXXX/XXXX/XXXX ..../..../..../.... r 0 -");

  table_do (table, "type b, type a, type \u030A, type t, enter");
  assert_label (table, "b1", "Å, Red, B1");
}

#define AKSHARAS "[पा][नी]कम/[क्ष][मा][ता]ल/[स्त्रि][कि]ब[त्]/[यों][माँ][ज़][रू] ..../..../..../.... r 0 -"

static void
assert_word_so_far (const Table *table, const char *tiles, int path_length, const char *note)
{
  const WgRack *rack = &scene_of (table)->players[0].rack;
  g_autoptr (GString) shown = g_string_new (NULL);

  for (int slot = 0; slot < rack->n_slots && (rack->tiles[slot].marks & WG_MARK_TILE); slot++)
    wg_list (shown, "%s", rack->tiles[slot].text);
  g_assert_cmpstr (shown->str, ==, tiles);
  g_assert_cmpint (scene_of (table)->path.length, ==, path_length);
  g_assert_cmpstr (scene_of (table)->note, ==, note);
}

static void
test_an_akshara_grows (void)
{
  g_autoptr (Table) table = table_new ("clash", "language=hi", AKSHARAS);

  /* क is a tile itself, and क् only the beginning of one. */
  table_do (table, "type क");
  assert_label (table, "c1", "क, free, letter 1, C1");
  table_do (table, "type ्");
  assert_word_so_far (table, "क्", 0, NULL);
  table_do (table, "type \u200D, type ष, type म");
  assert_word_so_far (table, "क्ष, म", 1, NULL);
  table_do (table, "type ी");
  assert_word_so_far (table, "क्ष, मी", 1, "No path of touching tiles spells क्षमी.");

  /* An unfinished akshara is never finished for the player. */
  table_do (table, "backspace, enter");
  assert_word_so_far (table, "क्ष, म", 1, "No path of touching tiles spells क्षम.");
  table_do (table, "type ा");
  assert_word_so_far (table, "क्ष, मा", 2, "Would claim 2, steal 0, lock 0");
  table_do (table, "enter");
  assert_label (table, "a2", "क्ष, Red, A2");
}

static void
test_preedit (void)
{
  g_autoptr (Table) table = table_new ("clash", "language=hi", AKSHARAS);

  /* As a phonetic input method takes "kitaab". */
  table_do (table, "compose क्, compose कि");
  assert_word_so_far (table, "कि", 1, NULL);
  table_do (table, "type कि, compose त्");
  assert_word_so_far (table, "कि, त्", 1, NULL);
  table_do (table, "compose त, compose ता");
  assert_word_so_far (table, "कि, ता", 2, "Would claim 2, steal 0, lock 0");
  table_do (table, "compose ");
  assert_word_so_far (table, "कि", 1, NULL);
  table_do (table, "compose ताब, compose , type ताब, compose , enter");
  g_assert_cmpstr (g_array_index (scene_of (table)->log, WgLogEntry, 0).word, ==, "किताब");
}

static void
test_endless_marks (void)
{
  g_autoptr (Table) table = table_new ("clash", "language=hi", AKSHARAS);

  for (int i = 0; i < 200; i++)
    table_do (table, "type क्");
  g_assert_true (g_utf8_validate (scene_of (table)->players[0].rack.tiles[0].text, -1, NULL));
  table_do (table, "escape, write पानी");
  assert_label (table, "b1", "नी, Red, B1");
}

static void
test_nine_letters_are_too_long (void)
{
  static const char *const ways[] = {
    "from a1, to b1, to c1, to d1, to d2, to c2, to b2, to a2, to a3, enter",
    "type wonderful, enter",
    "write wonderful",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (Table) table =
          table_new ("clash", "words=normal", "WOND/UFRE/LAAA/AAAA ..../..../..../.... r 0 -");

      table_do (table, ways[i]);
      g_assert_nonnull (strstr (table->told->str, "Too long: a word has at most 8 letters."));
      g_assert_null (strstr (table->told->str, "word list"));
      g_assert_cmpuint (scene_of (table)->log->len, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clash-screen/names", test_names);
  g_test_add_func ("/clash-screen/dragging", test_dragging);
  g_test_add_func ("/clash-screen/clicking", test_clicking);
  g_test_add_func ("/clash-screen/typing", test_typing);
  g_test_add_func ("/clash-screen/cycling-paths", test_cycling_paths);
  g_test_add_func ("/clash-screen/dock-and-preview", test_dock_and_preview);
  g_test_add_func ("/clash-screen/a-refusal-keeps-the-path", test_a_refusal_keeps_the_path);
  g_test_add_func ("/clash-screen/the-last-pass-is-confirmed", test_the_last_pass_is_confirmed);
  g_test_add_func ("/clash-screen/no-word-left", test_no_word_left);
  g_test_add_func ("/clash-screen/written-moves", test_written_moves);
  g_test_add_func ("/clash-screen/decomposed-letter", test_decomposed_letter);
  g_test_add_func ("/clash-screen/mark-typed-by-itself", test_mark_typed_by_itself);
  g_test_add_func ("/clash-screen/an-akshara-grows", test_an_akshara_grows);
  g_test_add_func ("/clash-screen/preedit", test_preedit);
  g_test_add_func ("/clash-screen/endless-marks", test_endless_marks);
  g_test_add_func ("/clash-screen/nine-letters-are-too-long", test_nine_letters_are_too_long);
  return g_test_run ();
}
