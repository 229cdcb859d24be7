/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-gcg.h"
#include "wg-test-crossword.h"

#define EXPORTED_GAMES (GAMES / 4)

static WgRecord *
deal (GRand *rand)
{
  static const char *const names[] = { NULL,        "Ada",   "Ada", "Ada_2",
                                       "Åsa Öberg", ">a: b", "#1",  "नील" };
  static const char *const positions[] = { CAT_BOARD "AB?/ 10/-3 2", EMPTY_BOARD "E/QI/ 0/0/0 0" };
  gboolean is_swedish = one_in (rand, 2), has_position = one_in (rand, 5);
  g_autoptr (WgSetup) setup = new_setup ("crossword", is_swedish ? "language=sv" : "words=easy");

  for (int seats = has_position ? 2 : g_rand_int_range (rand, 2, WG_MAX_SEATS + 1); seats > 0;
       seats--)
    wg_setup_add_seat (setup, names[g_rand_int (rand) % G_N_ELEMENTS (names)], NULL, NULL);
  return wg_deal_begin (&(WgDeal){ setup, has_position ? positions[g_rand_boolean (rand)] : NULL },
                        &(WgReferee){ NULL, rand }, NULL);
}

static WgCrosswordHistory *
make_history (const WgRecord *record)
{
  g_autoptr (GError) error = NULL;
  WgCrosswordHistory *history =
      wg_crossword_history_new_from_log (record->setup, record->log, &error);

  g_assert_no_error (error);
  return history;
}

#define assert_same(a, b, field)                                                                   \
  g_assert_cmpmem (&(a)->field, sizeof (a)->field, &(b)->field, sizeof (b)->field)

static void
assert_same_turn (const WgCrosswordTurn *a, const WgCrosswordTurn *b)
{
  assert_same (a, b, kind);
  assert_same (a, b, seat);
  assert_same (a, b, rack);
  assert_same (a, b, move.kind);
  assert_same (a, b, move.tiles);
  assert_same (a, b, n_tiles);
  assert_same (a, b, word.first_cell);
  assert_same (a, b, word.letters);
  assert_same (a, b, points);
  assert_same (a, b, total);
}

static void
assert_reads_back (const WgCrosswordHistory *history)
{
  g_autofree char *text = wg_gcg_format (history);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (WgCrosswordHistory) read = wg_gcg_parse (bytes, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (read->language == history->language);
  g_assert_cmpstr (read->list, ==, history->list);
  assert_same (read, history, ending);
  assert_same (read, history, scores);
  assert_same (read, history, opening.bag);
  for (int seat = 0; seat < WG_MAX_SEATS; seat++)
    g_assert_cmpstr (read->names[seat], ==, history->names[seat]);
  g_assert_cmpuint (read->turns->len, ==, history->turns->len);
  for (guint i = 0; i < read->turns->len; i++)
    assert_same_turn (wg_crossword_history_get_turn (read, i),
                      wg_crossword_history_get_turn (history, i));
  assert_new_string (wg_gcg_format (read), text);
}

/* @outlooks are what the player on turn knew before each move. */
static void
assert_tells_the_game (const WgCrosswordHistory *history, const WgRecord *record, GArray *outlooks)
{
  WgCrosswordMoment end = wg_crossword_history_get_moment (history, history->turns->len);
  WgCrosswordTable table = look (record, WG_NO_SEAT).table;
  WgStatus status = wg_record_get_status (record);
  guint n_moves = 0;

  assert_same (&end, &table, board);
  assert_same (history, &status, scores);
  g_assert_cmphex (wg_crossword_history_get_winners (history), ==, status.winners);
  for (guint i = 0; i < history->turns->len; i++)
    if (wg_crossword_turn_is_move (wg_crossword_history_get_turn (history, i)))
      {
        const WgCrosswordOutlook *live = &g_array_index (outlooks, WgCrosswordOutlook, n_moves++);
        WgCrosswordOutlook told;

        g_assert_true (wg_crossword_history_get_outlook (history, i, &told));
        assert_same (&told, live, board);
        assert_same (&told, live, rack);
        assert_same (&told, live, unseen);
        assert_same (&told, live, bag_size);
        assert_same (&told, live, n_rivals);
        assert_same (&told, live, rival_tiles);
        assert_same (&told, live, lead);
        assert_same (&told, live, passes);
      }
  g_assert_cmpuint (n_moves, ==, outlooks->len);
}

/* Adds to @outlooks if a move is made. */
static void
play_on (WgRecord *record, GRand *rand, GArray *outlooks)
{
  const WgRules *rules = record->setup->game->rules;
  WgView *view = rules->view_new (record->state, wg_record_get_status (record).turn);
  guint length = record->log->len;
  WgCrosswordOutlook outlook;

  wg_crossword_outlook_init_from_view (&outlook, view);
  rules->view_free (view);
  move_at_random (record, rand);
  if (record->log->len > length && !wg_event_is (record->log->pdata[length], "resign")
      && !wg_event_is (record->log->pdata[length], "end"))
    g_array_append_val (outlooks, outlook);
}

static void
test_random_games_read_back (void)
{
  int endings[WG_CROSSWORD_CONCEDED + 1] = { 0 };

  for (guint32 seed = 0; seed < EXPORTED_GAMES; seed++)
    {
      g_autoptr (GArray) outlooks = g_array_new (FALSE, FALSE, sizeof (WgCrosswordOutlook));
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (WgRecord) record = deal (rand);
      g_autoptr (WgCrosswordHistory) history = NULL;

      while (wg_record_get_status (record).phase != WG_PHASE_OVER)
        play_on (record, rand, outlooks);
      history = make_history (record);
      assert_tells_the_game (history, record, outlooks);
      assert_reads_back (history);
      endings[history->ending]++;
    }
  for (int ending = WG_CROSSWORD_WENT_OUT; ending <= WG_CROSSWORD_CONCEDED; ending++)
    g_assert_cmpint (endings[ending], >, 0);
}

static void
test_what_is_taken_back_is_left_out (void)
{
  static const struct
  {
    int seat;
    const char *move;
  } moves[] = {
    { 0, "hint 8G CAT" }, { 0, "8G CAT" }, { 1, "swap GW" }, { 0, "take-back" },
    { 0, "swap CU" },     { 1, "8H OW" },  { 0, "resign" },
  };
  g_autoptr (WgSetup) setup = new_setup ("crossword", "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (WgCrosswordHistory) history = NULL;
  g_autoptr (WgRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  WgReferee referee = { NULL, rand };

  wg_setup_add_seat (setup, "Ada", NULL, NULL);
  wg_setup_add_seat (setup, "Bot", NULL, NULL);
  setup->seats[1].bot = g_strdup ("strong");
  record = wg_deal_begin (&(WgDeal){ setup, EMPTY_BOARD "ACERSTU/GILOORW 0/0 0" }, &referee, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_assert_null (wg_crossword_history_new_from_log (record->setup, record->log, &error));
      g_assert_cmpstr (error->message, ==,
                       "The game is not finished, so its racks are still secret.");
      g_clear_error (&error);
      g_assert_true (record_move (record, &referee, moves[i].seat, moves[i].move));
    }

  history = make_history (record);
  text = wg_gcg_format (history);
  g_assert_cmpuint (history->turns->len, ==, 3);
  g_assert_nonnull (strstr (text, "normal\n>Ada: ACERSTU -CU +0 0\n>Bot: GILOORW 8H OW +10 10\n"));
}

#define assert_position(table, expected)                                                           \
  assert_new_string (wg_screen_format_position ((table)->screen), expected)

static void
test_a_copy_has_only_the_racks_on_show (void)
{
  g_autoptr (Table) table = table_new ("crossword", "", CAT_BOARD "AB?/DE/FG 1/2/3 0");
  g_autoptr (Table) open =
      table_new ("crossword", "open-racks=on language=sv", CAT_BOARD "Ä/DE 1/2 0");

  assert_position (table, CAT_BOARD "// 1/2/3 0");
  table_do (table, "act ready");
  assert_position (table, CAT_BOARD "AB?// 1/2/3 0");
  table_do (table, "act pass");
  assert_position (table, CAT_BOARD "// 2/3/1 1");
  table_do (table, "act ready, act resign, act confirm, act ready");
  assert_position (table, CAT_BOARD "FG/ 3/1 1");

  assert_position (open, CAT_BOARD "Ä/DE 1/2 0 ld swedish;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crossword-records/random-games-read-back", test_random_games_read_back);
  g_test_add_func ("/crossword-records/what-is-taken-back-is-left-out",
                   test_what_is_taken_back_is_left_out);
  g_test_add_func ("/crossword-records/a-copy-has-only-the-racks-on-show",
                   test_a_copy_has_only_the_racks_on_show);
  return run_with_own_library ();
}
