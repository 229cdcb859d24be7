/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-house-file.h"
#include "wg-review.h"
#include "wg-test-table.h"

#include <string.h>

#define TWO_RACKS EMPTY_BOARD "ZAXIEEE/AEINRST 0/0 0"
#define FOUR_RACKS EMPTY_BOARD "ZAXIEEE/AEINRST/GLOORW/BCDFUU 0/0/0/0 0"
#define REFUSED "write h8 across zaxi"

static gboolean
mentions (WgScreen *screen, const char *text)
{
  const WgScene *scene = wg_screen_get_scene (screen);
  g_autoptr (GString) all = g_string_new (scene->headline);

  g_string_append_printf (all, "%s%s", scene->note != NULL ? scene->note : "",
                          scene->prompt.title != NULL ? scene->prompt.title : "");
  for (guint i = 0; i < scene->transcript->len; i++)
    g_string_append (all, scene->transcript->pdata[i]);
  return strstr (all->str, text) != NULL;
}

static void
test_shared_screen (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", FOUR_RACKS);

  g_assert_true (
      wg_match_submit (table->match, 2, wg_match_get_revision (table->match), "resign", NULL));
  table_do (table, "act ready, write h8 across eee, escape");
  g_assert_false (wg_scene_offers (scene_of (table), "allow"));
  table_do (table, "write a1 across zaxi");
  g_assert_false (wg_scene_offers (scene_of (table), "allow"));

  table_do (table, REFUSED ", cursor a1, write /scores, write /allow");
  g_assert_cmpstr (scene_of (table)->prompt.title, ==, "Player 2, Allow ZAXI?");
  g_assert_true (scene_of (table)->is_covered);
  g_assert_cmpint (scene_of (table)->seat, ==, WG_NO_SEAT);
  table_do (table, "enter, type y, act ready, write pass, act agree 1, act agree 1");
  g_assert_cmpstr (scene_of (table)->prompt.title, ==, "Player 4, Allow ZAXI?");

  table_do (table, "escape");
  g_assert_true (mentions (table->screen, "Player 4 does not allow ZAXI."));
  g_assert_cmpint (scene_of (table)->turn, ==, 0);
  table_do (table, "act ready");
  assert_label (table, "h8", "Z, 10 points, pending, H8");

  table_do (table, "enter, act allow, act agree 1, act agree 3");
  g_assert_cmpint (scene_of (table)->players[0].score, ==, 40);
  g_assert_nonnull (strstr (table->told->str, "The table allowed ZAXI.\nPlayer 1 played ZAXI"));
}

static void
test_own_screens (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", TWO_RACKS);
  g_autoptr (WgScreen) phone = wg_screen_new_for_device (table->match, "phone", FALSE);
  g_autoptr (WgScreen) tv = wg_screen_new_for_device (table->match, "", FALSE);

  wg_match_reseat (table->match, 1, "phone", NULL);
  table_do (table, REFUSED);
  g_assert_false (mentions (phone, "ZAXI") || mentions (tv, "ZAXI"));
  g_assert_false (wg_scene_offers (wg_screen_get_scene (phone), "allow"));

  table_do (table, "act allow, act agree 1");
  wg_screen_act (tv, "agree 1");
  wg_screen_input (tv, &(WgInput){ WG_INPUT_ESCAPE });
  g_assert_cmpstr (scene_of (table)->prompt.body, ==, "Waiting for Player 2.");
  g_assert_cmpstr (wg_screen_get_scene (tv)->headline, ==, "Player 1 asks to allow ZAXI");
  table_do (table, "act cancel");
  g_assert_null (wg_screen_get_scene (phone)->prompt.title);

  table_do (table, "enter, act allow");
  wg_match_reseat (table->match, 1, "phone", NULL);
  g_assert_null (scene_of (table)->prompt.title);

  table_do (table, "enter, act allow");
  wg_screen_act (phone, "agree 1");
  g_assert_cmpint (wg_screen_get_scene (tv)->players[0].score, ==, 40);
  g_assert_true (mentions (tv, "The table allowed ZAXI."));
  g_assert_false (wg_scene_offers (wg_screen_get_scene (phone), "keep"));
}

static void
test_word_stays_allowed (void)
{
  g_autofree char *path = wg_library_build_path ("game.wordgrid");
  g_autoptr (Table) table = table_new_saved ("crossword", "bot=beginner", TWO_RACKS, path);
  g_autoptr (Table) other = table_new ("crossword", "bot=beginner", TWO_RACKS);

  table_do (table, REFUSED ", act allow, act take-back");
  g_assert_cmpint (scene_of (table)->players[0].score, ==, 0);
  table_reopen (table);
  table_do (table, "write h8 down zaxi");
  g_assert_cmpint (scene_of (table)->players[0].score, ==, 40);

  table_do (other, REFUSED);
  g_assert_true (scene_of (other)->note_is_refusal);
}

static void
test_record_and_keeping (void)
{
  g_autoptr (Table) table = table_new ("crossword", "open-racks=on", TWO_RACKS);
  WgSetup *setup = wg_match_get_setup (table->match);
  g_autoptr (WgHouseWords) house = NULL;
  g_autoptr (WgReview) review = NULL;
  g_autofree char *gcg = NULL;

  table_do (table, REFUSED ", act allow, act agree 1, write /keep");
  wait_until (mentions (table->screen, "Kept"));
  house = wg_house_file_read (wg_setup_get_language (setup), NULL);
  assert_new_string (wg_house_words_join (house, WG_HOUSE_ADDED), "ZAXI");

  table_do (table, "act end, act confirm");
  gcg = setup->game->notation->format_game (setup, wg_match_get_log (table->match), NULL);
  g_assert_nonnull (strstr (gcg, " 8H ZAXI +40 40\n#note The table allowed ZAXI.\n"));
  review = wg_review_new (table->match, NULL);
  g_assert_cmpstr (wg_review_get_lesson (review)->remarks, ==, "Note: “The table allowed ZAXI.”");
}

static void
test_clash (void)
{
  g_autoptr (Table) table = table_new ("clash", "blitz=20", CLASH_EXAMPLE);

  table_do (table, "type tarl, enter, act allow");
  g_assert_false (wg_fuse_is_burning (wg_match_get_fuse (table->match)));
  table_do (table, "act pause, escape, act resume, act cancel");
  g_assert_true (wg_fuse_is_burning (wg_match_get_fuse (table->match)));

  table_do (table, "write tarl, act allow, act agree 1");
  g_assert_cmpint (scene_of (table)->turn, ==, 1);
  table_do (table, "write tarl");
  g_assert_nonnull (strstr (scene_of (table)->note, "already been played"));
  g_assert_false (wg_scene_offers (scene_of (table), "allow"));
}

/* Such as a tournament's, where a bot's yes would win any grid. */
static void
test_not_against_bots_without_help (void)
{
  g_autoptr (Table) table = table_new ("clash", "bot=easy hints=off", CLASH_EXAMPLE);

  table_do (table, "write tarl");
  g_assert_true (mentions (table->screen, "TARL is not in"));
  g_assert_false (wg_scene_offers (scene_of (table), "allow"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/appeal/shared-screen", test_shared_screen);
  g_test_add_func ("/appeal/own-screens", test_own_screens);
  g_test_add_func ("/appeal/word-stays-allowed", test_word_stays_allowed);
  g_test_add_func ("/appeal/record-and-keeping", test_record_and_keeping);
  g_test_add_func ("/appeal/clash", test_clash);
  g_test_add_func ("/appeal/not-against-bots-without-help", test_not_against_bots_without_help);
  return run_with_own_library ();
}
