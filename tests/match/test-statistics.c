/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-figures.h"
#include "wg-spreadsheet.h"
#include "wg-test-journal.h"

#define CLASH wg_deal_find_game ("clash", NULL)
#define CROSSWORD wg_deal_find_game ("crossword", NULL)
#define GRID "<grid position='" CLASH_LETTERS "..../..../..../.... r 0 -'/>"
#define ADA_AND_ROBIN "<seat name='Ada'/><seat name='Robin'/>"
#define CAT "a1 b1 c1"
#define RED_WINS CAT ",pass,pass"

static void
record_result (WgMatch *match)
{
  wg_statistics_add (wg_match_get_record (match), NULL, NULL);
}

static WgMatch *
watch (WgMatch *match)
{
  g_assert_nonnull (match);
  g_signal_connect (match, "decided", G_CALLBACK (record_result), NULL);
  return match;
}

static WgMatch *
open_clash (const char *heading)
{
  char *xml = g_strdup_printf ("<match format='1' game='clash'>%s" GRID "</match>", heading);
  g_autoptr (GBytes) bytes = g_bytes_new_take (xml, strlen (xml));

  return watch (wg_match_resume (wg_record_parse (bytes, NULL), NULL));
}

static void
play_clash (const char *heading, const char *moves)
{
  g_autoptr (WgMatch) match = open_clash (heading);

  play_moves (match, moves);
}

static WgStatistics *
load (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_statistics_load (NULL, keep_result, &result);
  wait_until (result != NULL);
  return wg_statistics_load_finish (result, NULL);
}

static void
clear (const char *key)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_statistics_clear (key, keep_result, &result);
  wait_until (result != NULL);
  g_assert_true (wg_disk_write_finish (result, NULL));
}

/* For each player: games, wins, draws, score/rounds and best words. */
static void
assert_figures (const WgGame *game, const char *expected)
{
  g_autoptr (WgStatistics) statistics = load ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < statistics->careers->len; i++)
    {
      const WgCareer *career = statistics->careers->pdata[i];
      WgFigures figures;

      wg_figures_work_out (&figures, career, game);
      if (figures.all.games == 0)
        continue;
      g_string_append_printf (text, "%s %d %d %d %d/%d", career->name, figures.all.games,
                              figures.all.wins, figures.all.draws, (int) figures.all.score,
                              (int) figures.all.rounds);
      for (int word = 0; word < figures.best.count; word++)
        g_string_append_printf (text, " %s:%d", figures.best.words[word].text,
                                figures.best.words[word].points);
      g_string_append (text, ";");
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_sample (void)
{
  put_file ("statistics", 1, NULL);
  assert_figures (CLASH, "Robin 1 1 0 45/3 KATTEN:10;ÅSA 2 1 0 48/4 ÄPPLE:9 STONE:8 CAT:3;");
  assert_figures (CROSSWORD, "You 1 0 0 0/0;");
}

static void
test_counts_when_over (void)
{
  g_autoptr (WgMatch) match = open_clash (ADA_AND_ROBIN);

  play_moves (match, CAT ",pass");
  assert_figures (CLASH, "");
  play_moves (match, "pass");
  assert_figures (CLASH, "Robin 1 0 0 0/1;Ada 1 1 0 3/1 CAT:3;");
  play_clash (ADA_AND_ROBIN, RED_WINS);
  assert_figures (CLASH, "Robin 2 0 0 0/2;Ada 2 2 0 6/2 CAT:3;");
}

static void
play_allowed_word (const char *heading)
{
  g_autoptr (WgMatch) match = open_clash (heading);
  WgStatus status = wg_match_get_status (match);
  const char *tarl = "c1 b1 b2 b3";
  g_autoptr (GError) refusal = NULL;

  g_assert_false (wg_match_submit (match, 0, wg_match_get_revision (match), tarl, &refusal));
  wg_match_appeal (match, wg_appeal_new (wg_match_get_setup (match), &status, tarl, refusal));
  if (wg_match_get_appeal (match) != NULL)
    wg_match_answer_appeal (match, 1, TRUE);
  play_moves (match, "pass," CAT ",pass,pass");
}

static void
test_own_yes_sets_no_record (void)
{
  play_allowed_word ("<seat name='Bo'/><seat bot='easy'/>");
  assert_figures (CLASH, "Bo 1 1 0 0/0 CAT:1;");
  clear (NULL);
  play_allowed_word (ADA_AND_ROBIN);
  assert_figures (CLASH, "Robin 1 0 0 0/1;Ada 1 1 0 6/1 TARL:5 CAT:1;");
}

static void
read_in_thread (GTask *task, gpointer source_object, gpointer path, GCancellable *cancellable)
{
  g_autoptr (WgRecord) record = wg_record_read (path, NULL);

  g_task_return_int (task, wg_record_get_status (record).phase);
}

static void
look_at_save (WgMatch *match, GAsyncResult **result)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, keep_result, result);

  g_task_set_task_data (task, g_strdup (wg_match_get_path (match)), g_free);
  wg_disk_run (task, read_in_thread);
}

/* A kill between the two writes leaves a result, and a saved game that is one move short. */
static void
test_result_precedes_save (void)
{
  g_autoptr (WgMatch) match = open_clash (ADA_AND_ROBIN);
  g_autofree char *path = wg_library_new_game_path (CLASH);
  g_autoptr (WgMatch) revived = NULL;
  g_autoptr (GAsyncResult) seen = NULL;

  wg_match_start (match, path, 0);
  play_moves (match, CAT ",pass");
  wg_disk_flush ();
  revived = watch (wg_match_load (path, NULL));
  g_signal_connect (match, "decided", G_CALLBACK (look_at_save), &seen);
  play_moves (match, "pass");
  wait_until (seen != NULL && !wg_match_is_saving (match));
  g_assert_cmpint (g_task_propagate_int (G_TASK (seen), NULL), ==, WG_PHASE_PLAYING);

  play_moves (revived, "resign");
  assert_figures (CLASH, "Robin 1 1 0 0/0;Ada 1 0 0 0/0 CAT:3;");
}

static void
test_best_of_three (void)
{
  g_autoptr (WgMatch) match = open_clash ("<options grids='3'/>" ADA_AND_ROBIN);

  /* Then a tied grid, and a resignation while the next one waits. */
  play_moves (match, RED_WINS ",next,pass,pass");
  assert_figures (CLASH, "");
  move (match, 1, "resign");
  assert_figures (CLASH, "Robin 1 0 0 0/0;Ada 1 1 0 0/0 CAT:3;");
  {
    g_autoptr (WgStatistics) statistics = load ();
    const WgResult *ada = statistics->results->pdata[0], *robin = statistics->results->pdata[1];

    g_assert_cmpint (ada->rounds, ==, 2);
    g_assert_cmpint (ada->score, ==, 3);
    g_assert_cmpint (robin->outcome, ==, WG_OUTCOME_RESIGNED);
  }
}

static void
test_take_back_and_bots (void)
{
  g_autoptr (WgStatistics) statistics = NULL;
  const WgCareer *you;

  play_clash ("<seat/><seat bot='hard'/>", CAT " d1,pass,take-back," RED_WINS);
  play_clash ("<seat bot='easy'/><seat/>", RED_WINS);
  play_clash ("<seat bot='easy'/><seat bot='hard'/>", RED_WINS);
  assert_figures (CLASH, "You 2 1 0 3/2 CAT:3;");

  statistics = load ();
  you = statistics->careers->pdata[0];
  g_assert_cmpint (wg_figures_against (you, CLASH, wg_choice_find (CLASH->bot_levels, "hard")).wins,
                   ==, 1);
  g_assert_cmpint (
      wg_figures_against (you, CLASH, wg_choice_find (CLASH->bot_levels, "easy")).games, ==, 1);
  g_assert_cmpint (wg_figures_against (you, CLASH, NULL).games, ==, 0);
}

static void
test_names (void)
{
  play_clash ("<seat/><seat name='A\u030Asa  Maß'/>", RED_WINS);
  play_clash ("<seat name='åsa MASS' device='phone'/><seat name='Asa Mass'/>", RED_WINS);
  assert_figures (CLASH, "Asa Mass 1 0 0 0/1;åsa MASS 2 1 0 3/2 CAT:3;Red 1 1 0 3/1 CAT:3;");
}

static void
test_crossword (void)
{
  g_autoptr (WgSetup) table = new_setup ("crossword", ""),
                      solo = new_setup ("crossword", "bot=casual");
  g_autoptr (WgMatch) three = watch (
      wg_match_new (&(WgDeal){ table, EMPTY_BOARD "ACERST?/GILOORW/GILOORW 0/0/0 0" }, NULL));
  g_autoptr (WgMatch) shuffled = watch (wg_match_new (&(WgDeal){ solo, NULL, "1" }, NULL));

  /* From a position, so that no score goes into an average. */
  play_moves (three, "h8=C i8=A j8=t,resign,resign");
  assert_figures (CROSSWORD, "Player 3 1 0 0 0/0;Player 2 1 0 0 0/0;Player 1 1 1 0 0/0 CAT:8;");
  clear (NULL);
  move (shuffled, wg_setup_get_solo_seat (wg_match_get_setup (shuffled)), "resign");
  assert_figures (CROSSWORD, "You 1 0 0 0/0;");
}

static void
test_position_is_remembered (void)
{
  g_autoptr (WgSetup) setup = new_setup ("clash", "");
  g_autoptr (WgMatch) dealt =
      wg_match_new (&(WgDeal){ setup, CLASH_LETTERS "..../..../..../.... r 0 -" }, NULL);
  g_autoptr (GBytes) xml = wg_record_to_xml (wg_match_get_record (dealt));
  g_autoptr (WgMatch) match = watch (wg_match_resume (wg_record_parse (xml, NULL), NULL));

  play_moves (match, RED_WINS);
  assert_figures (CLASH, "Blue 1 0 0 0/0;Red 1 1 0 0/0 CAT:3;");
}

static void
test_clear (void)
{
  g_autofree char *key = wg_result_fold_name ("åsa");

  put_file ("statistics", 1, NULL);
  clear (key);
  assert_figures (CLASH, "Robin 1 1 0 45/3 KATTEN:10;");
  clear ("");
  assert_figures (CROSSWORD, "");
  assert_figures (CLASH, "Robin 1 1 0 45/3 KATTEN:10;");
  clear (NULL);
  assert_figures (CLASH, "");
}

static void
test_bad_files_are_kept (void)
{
  static const char *const texts[] = { "", "<statistics format='1'><result",
                                       "<statistics format='2'/>", "<match format='1'/>" };
  g_autofree char *path = wg_library_build_path ("statistics/7.xml");
  g_autofree char *folder = g_path_get_dirname (path);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (WgStatistics) statistics = NULL;
      g_autofree char *kept = NULL;

      remove_tree (folder);
      put_file ("statistics", 7, texts[i]);
      play_clash (ADA_AND_ROBIN, RED_WINS);
      statistics = load ();
      g_assert_cmpint (statistics->results->len, ==, 2);
      g_assert_nonnull (strstr (statistics->problem, "7.xml"));
      clear (NULL);
      g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, texts[i]);
    }
}

static void
test_failed_write_is_retried (void)
{
  g_autofree char *root = wg_library_build_path ("");
  g_autofree char *folder = wg_library_build_path ("statistics");
  g_autofree char *path = wg_library_build_path ("statistics/1.xml");

  g_mkdir_with_parents (root, 0700);
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  play_clash (ADA_AND_ROBIN, RED_WINS);
  assert_figures (CLASH, "Robin 1 0 0 0/1;Ada 1 1 0 3/1 CAT:3;");
  g_remove (folder);
  assert_figures (CLASH, "Robin 1 0 0 0/1;Ada 1 1 0 3/1 CAT:3;");
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_many_games (void)
{
  g_autofree char *next = wg_library_build_path ("statistics/21.xml");
  g_autoptr (WgStatistics) statistics = NULL;
  WgFigures figures;

  for (int file = 0; file < 20; file++)
    {
      g_autoptr (GString) xml = g_string_new ("<statistics format='1'>");

      for (int game = file * 500; game < (file + 1) * 500; game++)
        g_string_append_printf (
            xml,
            "<result id='%d' ended='2026-01-01T10:00:00Z' game='clash' language='en' "
            "player='Ada' rival='easy' outcome='lost' score='%d' rounds='1' whole='yes'/>",
            game, file);
      put_file ("statistics", file + 1, g_string_append (xml, "</statistics>")->str);
    }
  play_clash ("<seat name='Ada'/><seat bot='easy'/>", "resign");
  statistics = load ();
  g_assert_true (g_file_test (next, G_FILE_TEST_EXISTS));
  wg_figures_work_out (&figures, statistics->careers->pdata[0], CLASH);
  g_assert_cmpint (figures.all.games, ==, 10001);
  g_assert_cmpfloat (wg_sum_get_average (&figures.all), ==, 9.5);
  g_assert_cmpint (figures.n_points, ==, WG_MAX_TREND_POINTS);
  g_assert_cmpfloat (wg_sum_get_average (&figures.trend[0]), ==, 0);
  g_assert_cmpfloat (wg_sum_get_average (&figures.trend[WG_MAX_TREND_POINTS - 1]), ==, 19);
}

static void
test_best_words (void)
{
  static const WgBestWord offers[] = { { "A", 3 }, { "B", 5 }, { "A", 2 }, { "C", 5 }, { "D", 1 },
                                       { "E", 4 }, { "F", 1 }, { "G", 2 }, { "A", 9 } };
  WgBestWords best = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    wg_best_words_offer (&best, offers[i]);
  for (int i = 0; i < best.count; i++)
    g_string_append_printf (text, "%s%d", best.words[i].text, best.words[i].points);
  g_assert_cmpstr (text->str, ==, "A9B5C5E4G2");
}

static char *export(char separator)
{
  g_autoptr (WgStatistics) statistics = load ();
  g_autoptr (GBytes) sheet = wg_spreadsheet_format (statistics, separator);

  return g_strndup (g_bytes_get_data (sheet, NULL), g_bytes_get_size (sheet));
}

static void
test_spreadsheet (void)
{
  static const char *const cells[][2] = {
    { "=1+1", "\"'=1+1\"" },
    { "+A1", "\"'+A1\"" },
    { "-2", "\"'-2\"" },
    { "@SUM(A1)", "\"'@SUM(A1)\"" },
    { "007", "\"'007\"" },
    { "true", "\"'true\"" },
    { "A,\"B\";C", "\"A,\"\"B\"\";C\"" },
    { "आशा", "\"आशा\"" },
  };
  g_autofree char *sample = NULL;

  put_file ("statistics", 1, NULL);
  sample = export(';');
  g_assert_true (g_str_has_prefix (sample, "\uFEFF\"Date\";\"Player\";"));
  g_assert_nonnull (strstr (
      sample,
      "\r\n2026-12-20 19:02:11;\"ÅSA\";\"Clash\";\"English\";\"Computer: Normal\";\"Won\";15;1;1;\"STONE\";8\r\n"));
  g_assert_true (g_str_has_suffix (sample, "\"Resigned\";0;1;0;\"\";\r\n"));

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      g_autofree char *seats = g_strdup_printf ("<seat name='%s'/><seat bot='easy'/>", cells[i][0]);
      g_autofree char *cell = g_strdup_printf (",%s,", cells[i][1]);
      g_autofree char *text = NULL;

      play_clash (seats, "resign");
      text = export(',');
      g_assert_nonnull (strstr (text, cell));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/own-yes-sets-no-record", test_own_yes_sets_no_record);
  g_test_add_data_func ("/statistics/sample", test_sample, run_in_empty_library);
  g_test_add_data_func ("/statistics/counts-when-over", test_counts_when_over,
                        run_in_empty_library);
  g_test_add_data_func ("/statistics/result-precedes-save", test_result_precedes_save,
                        run_in_empty_library);
  g_test_add_data_func ("/statistics/best-of-three", test_best_of_three, run_in_empty_library);
  g_test_add_data_func ("/statistics/take-back-and-bots", test_take_back_and_bots,
                        run_in_empty_library);
  g_test_add_data_func ("/statistics/names", test_names, run_in_empty_library);
  g_test_add_data_func ("/statistics/crossword", test_crossword, run_in_empty_library);
  g_test_add_data_func ("/statistics/position-is-remembered", test_position_is_remembered,
                        run_in_empty_library);
  g_test_add_data_func ("/statistics/clear", test_clear, run_in_empty_library);
  g_test_add_data_func ("/statistics/bad-files-are-kept", test_bad_files_are_kept,
                        run_in_empty_library);
  g_test_add_data_func ("/statistics/failed-write-is-retried", test_failed_write_is_retried,
                        run_in_empty_library);
  g_test_add_data_func ("/statistics/many-games", test_many_games, run_in_empty_library);
  g_test_add_data_func ("/statistics/best-words", test_best_words, run_in_empty_library);
  g_test_add_data_func ("/statistics/spreadsheet", test_spreadsheet, run_in_empty_library);
  return run_with_own_library ();
}
