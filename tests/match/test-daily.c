/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-daily.h"
#include "wg-streak.h"
#include "wg-test-journal.h"

#define CHRISTMAS wg_day_parse ("2026-12-25")

static void
record_result (WgMatch *match)
{
  wg_daily_add (wg_match_get_record (match), NULL, NULL);
}

static WgMatch *
fetch (WgDay day, const char *language)
{
  WgDeal deal = wg_daily_deal (day, language, NULL, NULL);
  g_autofree char *path = wg_daily_build_path (day, language);
  g_autoptr (GAsyncResult) result = NULL;
  WgMatch *match;

  wg_library_fetch (path, &deal, NULL, keep_result, &result);
  wg_setup_unref (deal.setup);
  wait_until (result != NULL);
  match = wg_library_match_finish (result, NULL);
  g_signal_connect (match, "decided", G_CALLBACK (record_result), NULL);
  return match;
}

static void
save (WgMatch *match, gboolean is_shelved)
{
  const WgRecord *record = wg_match_get_record (match);
  g_autofree char *path =
      wg_daily_build_path (record->daily, wg_setup_get (record->setup, "language"));
  g_autoptr (GBytes) xml = wg_record_to_xml (record);

  wg_disk_write (path, xml, NULL, NULL);
  wg_library_set_shelved (path, is_shelved);
}

static WgDailyState *
load (WgDay today, const char *language)
{
  g_autoptr (GAsyncResult) result = NULL;

  wg_daily_load (today, language, NULL, keep_result, &result);
  wait_until (result != NULL);
  return wg_daily_load_finish (result, NULL);
}

static const char *
get_latest_grid (WgMatch *match)
{
  const GPtrArray *log = wg_match_get_log (match);

  return wg_event_get (log->pdata[log->len - 1], "position");
}

/* People with different versions compare results, so these are a promise. A change to the dealer,
 * the weights or the core words breaks it. */
static void
test_grids_are_pinned (void)
{
  static const char *const grids[][3] = {
    { "2026-12-25", "en", "TSNIE/IRCAS/SRITP/ESNHE/VGOAN" },
    { "2027-01-01", "en", "ACSTU/RAAES/EGTCN/NBILW/OLIEO" },
    { "2028-02-29", "en", "IFGNE/HSISD/IOARE/APPAE/RRRAG" },
    { "2026-12-25", "sv", "LLAAR/AEGYR/ASIRN/RTÄTG/OLTES" },
    { "2026-12-25", "hi", "त[वा]लह[ना]/ह[का]जनम/[पा][ला]ईबक/गमसरद/रभ[वा]नप" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (WgMatch) match = fetch (wg_day_parse (grids[i][0]), grids[i][1]);
      g_autofree char *expected =
          g_strconcat (grids[i][2], " ...../...../...../...../..... r 0 -", NULL);

      g_assert_cmpstr (get_latest_grid (match), ==, expected);
    }
}

static void
test_dates (void)
{
  static const char *const bad[] = { "",        "2026-02-29",   "2026-13-01", "26-12-25",
                                     "2026-12", "2026-12-25-1", "0000-01-01" };
  g_autofree char *next = wg_day_to_string (wg_day_parse ("2028-02-28") + 1);

  g_assert_cmpstr (next, ==, "2028-02-29");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpint (wg_day_parse (bad[i]), ==, WG_NO_DAY);
}

static void
test_tie_is_followed_alike (void)
{
  g_autoptr (WgMatch) straight = fetch (CHRISTMAS, "en");
  g_autofree char *first = g_strdup (get_latest_grid (straight));
  g_autoptr (WgMatch) reopened = NULL;

  play_moves (straight, "pass,pass");
  save (straight, FALSE);
  reopened = fetch (CHRISTMAS, "en");
  play_moves (straight, "next");
  play_moves (reopened, "next");
  g_assert_cmpstr (get_latest_grid (straight), ==, get_latest_grid (reopened));
  g_assert_cmpint (strncmp (get_latest_grid (straight), first, 29), !=, 0);
}

static void
test_one_try_without_help (void)
{
  g_autoptr (WgMatch) match = fetch (CHRISTMAS, "en");
  g_autoptr (WgMatch) again = NULL;
  g_autoptr (WgDailyState) state = NULL;

  g_assert_false (wg_setup_assists (wg_match_get_setup (match), 0));
  g_assert_false (wg_match_get_setup (match)->wants_house_words);
  play_moves (match, "resign");
  save (match, TRUE);
  again = fetch (CHRISTMAS, "en");
  g_assert_cmpint (wg_match_get_status (again).phase, ==, WG_PHASE_OVER);
  state = load (CHRISTMAS, "en");
  g_assert_true (state->is_begun && state->is_over && state->has_resigned);
  g_assert_cmpint (state->streak, ==, 0);
}

static void
test_result (void)
{
  g_autoptr (WgMatch) match = fetch (CHRISTMAS, "en");
  g_autoptr (WgDailyState) before = NULL, after = NULL, swedish = NULL;
  g_autoptr (WgScreen) screen = NULL;
  g_autofree char *text = NULL;

  put_file ("daily", 1, NULL);
  before = load (CHRISTMAS, "en");
  g_assert_false (before->is_over);
  g_assert_cmpint (before->streak, ==, 2);

  play_moves (match, "c2 d2 d3,pass,pass");
  after = load (CHRISTMAS, "en");
  swedish = load (CHRISTMAS, "sv");
  g_assert_true (after->has_won && !swedish->is_over);
  screen = wg_screen_new (match, NULL);
  text = wg_daily_format_result (wg_match_get_record (match), wg_screen_get_scene (screen),
                                 after->streak);
  g_assert_cmpstr (text, ==,
                   "WordGrid Daily Grid, 2026-12-25, English\nWon 3–0 · 3-day streak\n"
                   "⬜⬜⬜⬜⬜\n⬜⬜🔴🔴⬜\n⬜⬜⬜🔴⬜\n⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜");
}

static void
test_streak (void)
{
  static const struct
  {
    WgDay days[8]; /* in the order played */
    WgDay today;
    int streak;
  } cases[] = {
    { { 0 }, 10, 0 },
    { { 8, 9, 10 }, 10, 3 },
    { { 8, 9, 10 }, 11, 3 },
    { { 8, 9, 10 }, 12, 0 },
    { { 5, 6, 8, 9 }, 9, 2 },
    /* Yesterday's grid was finished after today's. */
    { { 8, 10, 9 }, 10, 3 },
    /* The clock has gone back. */
    { { 8, 9, 10 }, 9, 3 },
    { { 8, 9, 10 }, 2, 3 },
    /* Two days were played under a clock that was behind, or ahead. */
    { { 8, 9, 10, 1, 2 }, 13, 5 },
    { { 8, 9, 10, 1, 2, 13 }, 13, 6 },
    { { 8, 9, 10, 500, 501, 13, 14 }, 15, 7 },
    /* And then a day was missed. */
    { { 8, 9, 10, 500, 501, 14 }, 14, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int n_days = 0;

      while (cases[i].days[n_days] != WG_NO_DAY)
        n_days++;
      g_assert_cmpint (wg_streak_count (cases[i].days, n_days, cases[i].today), ==,
                       cases[i].streak);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/daily/grids-are-pinned", test_grids_are_pinned, run_in_empty_library);
  g_test_add_data_func ("/daily/dates", test_dates, run_in_empty_library);
  g_test_add_data_func ("/daily/tie-is-followed-alike", test_tie_is_followed_alike,
                        run_in_empty_library);
  g_test_add_data_func ("/daily/one-try-without-help", test_one_try_without_help,
                        run_in_empty_library);
  g_test_add_data_func ("/daily/result", test_result, run_in_empty_library);
  g_test_add_data_func ("/daily/streak", test_streak, run_in_empty_library);
  return run_with_own_library ();
}
