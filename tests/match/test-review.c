/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-error.h"
#include "wg-review.h"
#include "wg-test-support.h"
#include "wg-test-table.h"

#include <string.h>

#define assert_has(text, part)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), (text));                               \
  }                                                                                                \
  G_STMT_END

#define PLAYERS "#player1 a Ada\n#player2 b Robin\n"

/* The turns of cases/lessons.gcg. */
enum
{
  MISSED_ALL_TILES,
  PARTIAL_RACK,
  WITHDRAWN,
  SWAP,
  UNKNOWN_SWAP,
  BEST,
  PASS,
  END
};

static WgReview *
load (const char *path, const WgWordsWanted *wanted, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_review_load (path, wanted, NULL, keep_result, &result);
  wait_until (result != NULL);
  return wg_review_load_finish (result, error);
}

static const char *
get_words_path (void)
{
  return g_test_get_filename (G_TEST_DIST, "cases", "lessons-words.txt", NULL);
}

static WgReview *
load_text (const char *text, const WgWordsWanted *wanted, GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "record.gcg", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return load (path, wanted, error);
}

static WgReview *
load_lessons (void)
{
  return load (g_test_get_filename (G_TEST_DIST, "cases", "lessons.gcg", NULL),
               &(WgWordsWanted){ .word_file = get_words_path () }, NULL);
}

static WgReview *
judge (WgReview *review)
{
  g_assert_nonnull (review);
  wg_review_start (review);
  wait_until (wg_review_get_progress (review) >= 1);
  return review;
}

static const WgLesson *
go (WgReview *review, int step)
{
  g_assert_true (wg_review_go_to (review, step));
  return wg_review_get_lesson (review);
}

static char *
read_marked (const WgTile *tiles, int count, WgMarks marks)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    if (tiles[i].marks & marks)
      g_string_append (text, tiles[i].text);
  return g_string_free (text, FALSE);
}

static char *
read_board (const WgLesson *lesson, WgMarks marks)
{
  return read_marked (lesson->scene->cells, WG_MAX_CELLS, marks);
}

static char *
read_rack (const WgLesson *lesson, WgMarks marks)
{
  return read_marked (lesson->scene->rack.tiles, lesson->scene->rack.n_slots, marks);
}

static void
test_best_moves_stand_beside_the_played (void)
{
  g_autoptr (WgReview) review = judge (load_lessons ());
  const WgLesson *lesson = wg_review_get_lesson (review);
  const WgLessonMove *played = &lesson->moves[lesson->played];

  g_assert_cmpstr (lesson->scene->headline, ==, "Turn 1 of 7");
  g_assert_cmpstr (lesson->deed, ==, "Ada played CAT across from H8 for 10.");
  g_assert_cmpstr (lesson->remarks, ==, "Note: “Too <quick> & easy”");
  g_assert_cmpint (lesson->shown, ==, lesson->played);
  g_assert_cmpstr (played->kept, ==, "ERSS");
  g_assert_cmpint (played->cost, ==, wg_review_get_cost (review, MISSED_ALL_TILES));
  g_assert_cmpint (played->cost, >, 30);
  for (int i = 1; i < lesson->n_moves; i++)
    g_assert_cmpint (lesson->moves[i].cost, >=, lesson->moves[i - 1].cost);
  assert_new_string (read_board (lesson, WG_MARK_PENDING), "CAT");
  assert_new_string (read_rack (lesson, WG_MARK_TILE), "ACERSST");
  assert_new_string (read_rack (lesson, WG_MARK_SELECTED), "ACT");

  g_assert_true (wg_review_show_move (review, 0));
  g_assert_cmpstr (lesson->moves[0].sentence, ==,
                   "CASTERS across from D8 for 74. No move is better.");
  g_assert_cmpstr (lesson->scene->bubble, ==, "74");
  assert_new_string (read_board (lesson, WG_MARK_PENDING), "CASTERS");
  g_assert_false (wg_review_show_move (review, lesson->n_moves));

  go (review, BEST);
  g_assert_cmpstr (lesson->verdict, ==, "The best move!");
  g_assert_cmpint (lesson->played, ==, 0);
  g_assert_cmpint (lesson->moves[1].cost, >, 0);
  g_assert_cmpstr (lesson->remarks, ==, "Robin <b> gained 5 points from a challenge.");
  assert_new_string (read_board (lesson, WG_MARK_LAST_PLAY), "HA");
}

static void
test_an_opening_word_is_advised_once (void)
{
  g_autoptr (WgReview) review = judge (load_text (PLAYERS ">a: EEMSUW? 8H aMUSE +14 14\n",
                                                  &(WgWordsWanted){ .list = "easy" }, NULL));
  const WgLesson *lesson = wg_review_get_lesson (review);

  g_assert_cmpint (lesson->n_moves, ==, WG_MAX_LESSON_MOVES);
  for (int i = 1; i < lesson->n_moves; i++)
    g_assert_cmpstr (lesson->moves[i].name, !=, lesson->moves[i - 1].name);
}

static void
test_unknown_tiles_are_not_judged (void)
{
  g_autoptr (WgReview) review = judge (load_lessons ());
  const WgLesson *lesson = go (review, PARTIAL_RACK);

  g_assert_cmpint (wg_review_get_cost (review, PARTIAL_RACK), ==, WG_NO_COST);
  g_assert_cmpint (lesson->n_moves, ==, 1);
  g_assert_null (lesson->moves[0].kept);
  assert_has (lesson->legend, "does not give the whole rack");
  wg_review_ask (review, "rack", &(WgVoice){ 0 });
  g_assert_cmpstr (lesson->answer, ==, "Rack: A, H. The rest of the rack is not known.");

  go (review, UNKNOWN_SWAP);
  g_assert_null (lesson->answer);
  g_assert_cmpint (lesson->n_moves, ==, 1);
  g_assert_cmpstr (lesson->moves[0].name, ==, "Swap 3 Tiles");
  assert_has (lesson->legend, "which tiles were swapped");

  go (review, SWAP);
  g_assert_cmpstr (lesson->moves[lesson->played].name, ==, "Swap IOUU");
  g_assert_cmpstr (lesson->moves[lesson->played].kept, ==, "AEI");
}

static void
test_withdrawn_play_counts_as_a_pass (void)
{
  g_autoptr (WgReview) review = judge (load_lessons ());
  const WgLesson *lesson = go (review, WITHDRAWN);

  g_assert_cmpstr (lesson->remarks, ==,
                   "CATO is not in the word list. The play was withdrawn, and scored nothing.");
  g_assert_cmpint (lesson->moves[lesson->played].points, ==, 0);
  g_assert_cmpstr (lesson->moves[lesson->played].kept, ==, "DEGORSS");
  g_assert_cmpint (lesson->moves[lesson->played].cost, >, 0);
  assert_new_string (read_board (lesson, WG_MARK_TILE), "HACATO");

  go (review, SWAP);
  assert_new_string (read_board (lesson, WG_MARK_TILE), "HACAT");
  g_assert_cmpint (lesson->scene->players[0].score, ==, 10);
}

static void
test_summary (void)
{
  static const int leads[] = { 0, 10, -4, -4, -4, -4, -86, -86, -86 };
  g_autoptr (WgReview) review = judge (load_lessons ());
  const WgLesson *lesson = go (review, END);
  const WgPlayer *players = lesson->scene->players;

  g_assert_false (wg_review_go_to (review, END + 1));
  g_assert_cmpstr (lesson->verdict, ==, "The record ends before the game does");
  assert_has (lesson->remarks, "played with CLUB1");
  assert_has (players[0].reckoning, "Best move in 0 of 3 turns\n");
  assert_has (players[0].reckoning, "\nBiggest miss: ");
  assert_has (players[0].reckoning, "\n1 turn with unknown tiles");
  g_assert_cmpstr (players[1].best_word, ==, "RETAINS for 77");
  g_assert_false (players[1].has_won);

  g_assert_cmpuint (lesson->scene->standings->len, ==, G_N_ELEMENTS (leads));
  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    {
      const int *scores = g_array_index (lesson->scene->standings, WgStanding, i).scores;

      g_assert_cmpint (scores[0] - scores[1], ==, leads[i]);
    }
}

static void
test_only_the_biggest_misses_are_marked (void)
{
  /* Ada lets the same word go four times, and Robin has nothing. */
  g_autoptr (WgReview) review =
      judge (load_text (PLAYERS ">a: ACERSST - +0 0\n>b: V -V +0 0\n>a: ACERSST - +0 0\n"
                                ">b: V -V +0 0\n>a: ACERSST - +0 0\n>b: V -V +0 0\n"
                                ">a: ACERSST - +0 0\n",
                        &(WgWordsWanted){ .word_file = get_words_path () }, NULL));

  g_assert_cmpint (wg_review_get_cost (review, 6), ==, wg_review_get_cost (review, 0));
  g_assert_true (wg_review_is_miss (review, 0));
  g_assert_cmpint (wg_review_find_miss (review, FALSE), ==, WG_NO_STEP);
  g_assert_cmpint (wg_review_find_miss (review, TRUE), ==, 2);
  go (review, 4);
  g_assert_cmpint (wg_review_find_miss (review, TRUE), ==, WG_NO_STEP);
  go (review, 7);
  g_assert_cmpint (wg_review_find_miss (review, FALSE), ==, 4);
}

static void
test_position_has_the_mover_first (void)
{
  g_autoptr (WgReview) review = load_lessons ();

  assert_new_string (wg_review_format_position (review), EMPTY_BOARD "ACERSST/AH 0/0 0");
  go (review, SWAP);
  assert_new_string (wg_review_format_position (review),
                     "15/15/15/15/15/9H5/9A5/7CAT5/" SEVEN_ROWS " AEIIOUU/DEGORSS 14/10 1");
}

static void
note_turn (GString *order, int turn)
{
  g_string_append_printf (order, "%d", turn);
}

static void
test_turn_on_show_is_judged_first (void)
{
  g_autoptr (WgReview) review = load_lessons ();
  g_autoptr (GString) order = g_string_new (NULL);
  const WgLesson *lesson = go (review, BEST);

  g_assert_cmpstr (lesson->verdict, ==, "Looking for the best moves…");
  assert_new_string (read_board (lesson, WG_MARK_PENDING), "RETAINS");
  g_signal_connect_swapped (review, "judged", G_CALLBACK (note_turn), order);
  judge (review);
  g_assert_cmpstr (order->str, ==, "56023");
  g_assert_cmpstr (lesson->verdict, ==, "The best move!");
}

static void
test_stopping_ends_the_work (void)
{
  WgReview *review = load_lessons ();
  g_autoptr (GString) order = g_string_new (NULL);

  g_signal_connect_swapped (review, "judged", G_CALLBACK (note_turn), order);
  g_object_add_weak_pointer (G_OBJECT (review), (gpointer *) &review);
  wg_review_start (review);
  wg_review_stop (review);
  g_object_unref (review);
  /* The last reference may be a thread's, which wakes no main loop. */
  while (g_atomic_pointer_get (&review) != NULL)
    g_main_context_iteration (NULL, FALSE);
  g_assert_cmpstr (order->str, ==, "");
}

static void
assert_judge (const char *text, const WgWordsWanted *wanted, const char *status)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WgReview) review = load_text (text, wanted, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (wg_review_get_lesson (review)->scene->status, ==, status);
}

static void
test_record_names_its_list (void)
{
  const char *foreign = PLAYERS "#lexicon CLUB1\n>a: ACT 8H CAT +10 10\n";
  const char *ours = PLAYERS "#lexicon WordGrid-en-easy\n>a: ACT 8H CAT +10 10\n";

  assert_judge (foreign, &(WgWordsWanted){ 0 }, "Judged by the Hard word list");
  assert_judge (ours, &(WgWordsWanted){ 0 }, "Judged by the Easy word list");
  assert_judge (ours, &(WgWordsWanted){ .list = "normal" }, "Judged by the Normal word list");
  assert_judge (ours, &(WgWordsWanted){ .word_file = get_words_path () },
                "Judged by the words in “lessons-words.txt”");
}

static void
test_bad_record_gives_its_line (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load_text (PLAYERS ">a: ACT 8N CAT +10 10\n", &(WgWordsWanted){ 0 }, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_INVALID);
  assert_has (error->message, "3: The word runs off the board.");
}

static void
submit (WgMatch *match, const char *move)
{
  g_autoptr (GError) error = NULL;

  wg_match_submit (match, wg_match_get_status (match).turn, wg_match_get_revision (match), move,
                   &error);
  g_assert_no_error (error);
}

static void
test_own_game_waits_for_its_end (void)
{
  g_autoptr (WgSetup) setup = new_setup ("crossword", "words=easy");
  g_autoptr (WgMatch) match = NULL;
  g_autoptr (WgReview) review = NULL;
  g_autoptr (GError) error = NULL;
  const WgLesson *lesson;

  wg_setup_set_word_file (setup, get_words_path ());
  match =
      wg_match_new (&(WgDeal){ setup, EMPTY_BOARD "ACERSST/DEGORSS/AEINRST 5/6/7 0", "1" }, NULL);
  wg_match_start (match, NULL, 0);
  submit (match, "8H CAT");
  submit (match, "resign");
  g_assert_false (wg_review_is_offered (match));
  g_assert_null (wg_review_new (match, &error));
  g_assert_error (error, WG_ERROR, WG_ERROR_INVALID);

  submit (match, "K2 RETAINS");
  submit (match, "resign");
  review = judge (wg_review_new (match, NULL));
  lesson = wg_review_get_lesson (review);
  g_assert_cmpint (lesson->scene->players[2].score, ==, 7);
  g_assert_cmpstr (lesson->remarks, ==, "Player 2 resigned.");

  go (review, 1);
  g_assert_true (lesson->scene->players[1].is_out);
  assert_new_string (read_rack (lesson, WG_MARK_TILE), "AEINRST");
  go (review, 2);
  g_assert_cmpstr (lesson->verdict, ==, "Player 3 wins");
  g_assert_cmpstr (lesson->scene->players[1].reckoning, ==, "Had no turn");
  wg_match_stop (match);
}

static void
test_record_is_known_by_how_it_begins (void)
{
  g_autoptr (TestFile) record = write_test_file ("\uFEFF\r\n#player1 a Ada\n", -1);
  g_autoptr (TestFile) save = write_test_file ("<match/>", -1);

  g_assert_true (wg_review_is_record (record));
  g_assert_true (wg_review_is_record ("missing.GCG"));
  g_assert_false (wg_review_is_record (save));
  g_assert_false (wg_review_is_record ("missing.txt"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/best-moves", test_best_moves_stand_beside_the_played);
  g_test_add_func ("/review/advised-once", test_an_opening_word_is_advised_once);
  g_test_add_func ("/review/unknown-tiles", test_unknown_tiles_are_not_judged);
  g_test_add_func ("/review/withdrawn", test_withdrawn_play_counts_as_a_pass);
  g_test_add_func ("/review/summary", test_summary);
  g_test_add_func ("/review/misses", test_only_the_biggest_misses_are_marked);
  g_test_add_func ("/review/position", test_position_has_the_mover_first);
  g_test_add_func ("/review/order", test_turn_on_show_is_judged_first);
  g_test_add_func ("/review/stop", test_stopping_ends_the_work);
  g_test_add_func ("/review/list", test_record_names_its_list);
  g_test_add_func ("/review/any-name", test_record_is_known_by_how_it_begins);
  g_test_add_func ("/review/bad-record", test_bad_record_gives_its_line);
  g_test_add_func ("/review/own-game", test_own_game_waits_for_its_end);
  return run_with_own_library ();
}
