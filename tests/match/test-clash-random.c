/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-finder.h"
#include "wg-clash-table.h"
#include "wg-test-random.h"

#define SCREEN_GAMES 30
#define INPUTS 500

static WgRecord *
deal (const WgReferee *referee)
{
  GRand *rand = referee->rand;
  g_autofree char *options = g_strdup_printf (
      "size=%d grids=%d golden=%s bot=easy", one_in (rand, 2) ? 4 : g_rand_int_range (rand, 5, 7),
      one_in (rand, 8) ? 3 : 1, one_in (rand, 2) ? "on" : "off");
  g_autoptr (WgSetup) setup = new_setup ("clash", options);

  return wg_deal_begin (&(WgDeal){ setup }, referee, NULL);
}

static gboolean
add_path (const WgClashFind *find, gpointer paths)
{
  g_array_append_vals (paths, &find->path, 1);
  return TRUE;
}

static int
get_owner (const WgClashBoard *board, int cell)
{
  return board->owned[0] & WG_CELL (cell) ? 0 : board->owned[1] & WG_CELL (cell) ? 1 : WG_NO_SEAT;
}

static gboolean
is_locked (const WgClashBoard *board, int size, int cell)
{
  int owner = get_owner (board, cell), row = cell / size, column = cell % size;

  return (row == 0 || get_owner (board, cell - size) == owner)
         && (row == size - 1 || get_owner (board, cell + size) == owner)
         && (column == 0 || get_owner (board, cell - 1) == owner)
         && (column == size - 1 || get_owner (board, cell + 1) == owner);
}

/* The rules again, tile by tile and without bit boards. */
static void
check_word (const WgClashGrid *grid, const WgClashDeed *deed, const WgStatus *status)
{
  int owners[WG_CLASH_MAX_CELLS], scores[WG_CLASH_SEATS] = { 0 };
  int steals = deed->path.length - 2;

  for (int cell = 0; cell < WG_CLASH_MAX_CELLS; cell++)
    owners[cell] = get_owner (&deed->before, cell);
  for (int i = 0; i < deed->path.length; i++)
    {
      int cell = deed->path.cells[i];

      if (owners[cell] == WG_NO_SEAT
          || (owners[cell] != deed->seat && !is_locked (&deed->before, grid->size, cell)
              && steals-- > 0))
        owners[cell] = deed->seat;
    }

  g_assert_cmphex (deed->after.owned[0] & deed->after.owned[1], ==, 0);
  for (int cell = 0; cell < WG_CLASH_MAX_CELLS; cell++)
    {
      g_assert_cmpint (get_owner (&deed->after, cell), ==, owners[cell]);
      if (owners[cell] != WG_NO_SEAT)
        scores[owners[cell]] += grid->golden & WG_CELL (cell) ? 2 : 1;
    }
  g_assert_cmpmem (scores, sizeof scores, status->scores, sizeof scores);
}

static void
play_grid (WgRecord *record, const WgReferee *referee)
{
  const WgClashTable *table = record->state;
  const WgClashGrid *grid = &table->position.grid;
  g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  GRand *rand = referee->rand;
  WgStatus status = wg_record_get_status (record);

  wg_clash_find_words (grid, referee->words, add_path, paths);
  while (status.phase == WG_PHASE_PLAYING)
    {
      g_autofree char *path = wg_clash_path_format (
          &g_array_index (paths, WgClashPath, g_rand_int (rand) % paths->len), grid->size);
      g_autofree char *hint = g_strconcat ("hint ", path, NULL);
      const char *others[] = { "pass", "pass", "time-out", "take-back", hint };
      const char *move =
          one_in (rand, 4) ? others[g_rand_int (rand) % G_N_ELEMENTS (others)] : path;
      gboolean is_made =
          record_move (record, referee, status.turn, one_in (rand, 500) ? move = "resign" : move);

      status = wg_record_get_status (record);
      if (is_made && move == path)
        check_word (grid, &g_array_index (table->deeds, WgClashDeed, table->deeds->len - 1),
                    &status);
    }
}

static void
test_words_follow_the_rules_and_saves_replay (void)
{
  g_autoptr (WgWordList) words = wg_word_list_open (wg_language_find ("en", NULL), "clash", NULL);
  int wins[WG_CLASH_SEATS] = { 0 };

  for (guint32 seed = 0; seed < GAMES; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      WgReferee referee = { words, rand };
      g_autoptr (WgRecord) record = deal (&referee);
      g_autoptr (WgRecord) replayed = NULL;
      guint winners;

      do
        play_grid (record, &referee);
      while (record_move (record, &referee, WG_NO_SEAT, "next"));

      winners = wg_record_get_status (record).winners;
      g_assert_true (winners == 1U << WG_CLASH_RED || winners == 1U << WG_CLASH_BLUE);
      wins[winners >> 1]++;
      replayed = save_and_load (record);
      assert_same_scene (record, replayed, words, WG_CLASH_RED);
    }
  g_assert_cmpint (MIN (wins[WG_CLASH_RED], wins[WG_CLASH_BLUE]), >, GAMES / 3);
}

static void
test_no_gesture_breaks_a_path (void)
{
  static const char *const texts[] = { "a",
                                       "E",
                                       "t",
                                       "s",
                                       "r",
                                       "z",
                                       "",
                                       "\xFF",
                                       "å",
                                       "taco",
                                       "lie",
                                       "a1 b1 c1",
                                       "tacodlipmstensrezzzzzz",
                                       "/cycle",
                                       NULL };
  guint n_moves = 0;

  for (guint32 seed = 0; seed < SCREEN_GAMES; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (Table) table = table_new ("clash", "grids=3", CLASH_EXAMPLE);

      for (int i = 0; i < INPUTS && !scene_of (table)->is_over; i++)
        {
          const WgPath *path;
          WgCells seen = 0;

          send_random_input (table, rand, texts);
          path = &scene_of (table)->path;
          for (int step = 0; step < path->length; step++)
            {
              int cell = path->cells[step], before = path->cells[MAX (step - 1, 0)];

              g_assert_false (seen & WG_CELL (cell));
              g_assert_cmpint (MAX (ABS (cell / 4 - before / 4), ABS (cell % 4 - before % 4)), <=,
                               1);
              seen |= WG_CELL (cell);
            }
        }
      n_moves += wg_match_get_revision (table->match);
    }
  g_assert_cmpuint (n_moves, >, SCREEN_GAMES * 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clash-random/words-follow-the-rules-and-saves-replay",
                   test_words_follow_the_rules_and_saves_replay);
  g_test_add_func ("/clash-random/no-gesture-breaks-a-path", test_no_gesture_breaks_a_path);
  return g_test_run ();
}
