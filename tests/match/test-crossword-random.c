/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-test-crossword.h"

#define SCREEN_GAMES 16
#define INPUTS 500

/* With no word list any letters are a word, so that random plays soon fill a board. */
static WgRecord *
deal_among (GRand *rand, const char *bot)
{
  g_autoptr (WgSetup) setup = new_setup ("crossword", one_in (rand, 2) ? "language=sv" : "");

  for (int seats = g_rand_int_range (rand, 2, WG_MAX_SEATS + 1); seats > 0; seats--)
    wg_setup_add_seat (setup, NULL, seats > 1 ? bot : NULL, NULL);
  return wg_deal_begin (&(WgDeal){ setup }, &(WgReferee){ NULL, rand }, NULL);
}

static WgRecord *
deal (GRand *rand)
{
  return deal_among (rand, NULL);
}

static void
assert_same_view (const WgRecord *first, const WgRecord *second, int seat)
{
  WgCrosswordView a = look (first, seat), b = look (second, seat);

  g_assert_cmpmem (&a.table.board, sizeof a.table.board, &b.table.board, sizeof b.table.board);
  g_assert_cmpmem (a.table.seats, sizeof a.table.seats, b.table.seats, sizeof b.table.seats);
  g_assert_cmpmem (&a.rack, sizeof a.rack, &b.rack, sizeof b.rack);
  assert_same_scene (first, second, NULL, seat);
}

/* Updates @racks, where a resigned seat's stays as it was last seen. Returns the bag. */
static WgTiles
check_tiles (const WgRecord *record, WgTiles *racks)
{
  WgCrosswordTable table = look (record, WG_NO_SEAT).table;
  WgTiles seen = wg_crossword_board_get_tiles (&table.board), bag = table.set.all;

  for (int seat = 0; seat < record->setup->n_seats; seat++)
    {
      if (!table.seats[seat].has_resigned)
        racks[seat] = look (record, seat).rack;
      wg_tiles_add (&seen, &racks[seat]);
      if (table.bag_size > 0)
        g_assert_cmpint (wg_tiles_count (&racks[seat]), ==, WG_CROSSWORD_RACK_SIZE);
    }
  g_assert_true (wg_tiles_contain (&bag, &seen));
  g_assert_cmpint (wg_tiles_count (&seen) + table.bag_size, ==, 100);
  wg_tiles_remove (&bag, &seen);
  return bag;
}

static void
test_tiles_add_up_and_saves_replay (void)
{
  int endings[WG_CROSSWORD_CONCEDED + 1] = { 0 };

  for (guint32 seed = 0; seed < GAMES; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (WgRecord) record = deal (rand);
      g_autoptr (WgRecord) replayed = NULL;
      WgTiles racks[WG_MAX_SEATS];

      while (check_tiles (record, racks), wg_record_get_status (record).phase != WG_PHASE_OVER)
        {
          if (one_in (rand, 100))
            {
              g_autoptr (WgRecord) live = record;

              record = save_and_load (live);
              assert_same_view (live, record, wg_record_get_status (live).turn);
            }
          move_at_random (record, rand);
        }
      replayed = save_and_load (record);
      assert_same_view (record, replayed, 0);
      endings[look (record, 0).table.ending]++;
    }
  for (int ending = WG_CROSSWORD_WENT_OUT; ending <= WG_CROSSWORD_CONCEDED; ending++)
    g_assert_cmpint (endings[ending], >, GAMES / 50);
}

/* What was on the table before one of the person's moves, and what that move drew. */
typedef struct
{
  WgCrosswordView view;
  WgTiles racks[WG_MAX_SEATS];
  WgTiles drawn;
} Moment;

static void
check_taken_back (const WgRecord *record, const Moment *moment)
{
  WgCrosswordView now = look (record, moment->view.seat);
  const WgCrosswordTable *then = &moment->view.table;
  WgTiles racks[WG_MAX_SEATS] = { 0 };

  check_tiles (record, racks);
  g_assert_cmpmem (racks, sizeof racks, moment->racks, sizeof moment->racks);
  g_assert_cmpmem (&now.table.board, sizeof then->board, &then->board, sizeof then->board);
  g_assert_cmpmem (now.table.seats, sizeof then->seats, then->seats, sizeof then->seats);
  g_assert_cmpint (now.table.passes, ==, then->passes);
  g_assert_cmpint (now.table.turn, ==, then->turn);
  g_assert_true (wg_record_get_status (record).was_taken_back);
}

/* Makes a random move for the seat on turn, and returns what it drew. */
static WgTiles
draw_at_random (WgRecord *record, GRand *rand)
{
  WgCrosswordView view = look (record, wg_record_get_status (record).turn);
  guint n_events = record->log->len;
  WgTiles drawn;

  while (record->log->len == n_events)
    {
      g_autofree char *move = invent_move (&view, rand);

      record_move (record, &(WgReferee){ NULL, rand }, view.seat, move);
    }
  g_assert_true (wg_tiles_parse (&drawn, wg_event_get (record->log->pdata[n_events], "drawn"),
                                 &view.table.set, NULL));
  return drawn;
}

static void
test_taking_back (void)
{
  int n_compared = 0;

  for (guint32 seed = 0; seed < GAMES / 10; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (WgRecord) record = deal_among (rand, "beginner");
      g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (Moment));
      int person = wg_setup_get_solo_seat (record->setup);
      WgTiles undrawn = { 0 };

      while (wg_record_get_status (record).phase != WG_PHASE_OVER)
        {
          Moment moment = { look (record, person) };
          WgReferee referee = { NULL, rand };

          check_tiles (record, moment.racks);
          g_assert_false (record_move (record, &referee, !person, "take-back"));
          if (one_in (rand, 40))
            {
              g_autoptr (WgRecord) live = record;

              record = save_and_load (live);
              assert_same_view (live, record, person);
            }
          else if (one_in (rand, 8))
            {
              g_assert_cmpint (record_move (record, &referee, person, "take-back"), ==,
                               moments->len > 0);
              if (moments->len == 0)
                continue;
              check_taken_back (record, &g_array_index (moments, Moment, moments->len - 1));
              undrawn = g_array_index (moments, Moment, moments->len - 1).drawn;
              g_array_set_size (moments, moments->len - 1);
            }
          else
            {
              moment.drawn = draw_at_random (record, rand);
              if (moment.view.table.turn != person)
                continue;
              /* Another move draws more or fewer tiles, but no other ones. */
              g_assert_true (wg_tiles_contain (&moment.drawn, &undrawn)
                             || wg_tiles_contain (&undrawn, &moment.drawn));
              n_compared += wg_tiles_count (&undrawn) > 0 && wg_tiles_count (&moment.drawn) > 0;
              undrawn = (WgTiles){ 0 };
              g_array_append_val (moments, moment);
            }
        }
    }
  g_assert_cmpint (n_compared, >, GAMES / 10);
}

/* The position of @record, where all but @seat have exchanged their racks with the bag if asked. */
static WgRecord *
deal_again (const WgRecord *record, int seat, gboolean exchanges, GRand *rand)
{
  WgCrosswordTable table = look (record, seat).table;
  WgCrosswordPosition position = { table.board, .n_seats = record->setup->n_seats };
  WgTiles bag = check_tiles (record, position.racks);
  g_autofree char *text = NULL;

  for (int other = 0; other < position.n_seats && exchanges; other++)
    if (other != seat)
      {
        wg_tiles_add (&bag, &position.racks[other]);
        position.racks[other] = wg_tiles_pick (&bag, table.seats[other].rack_size, rand);
        wg_tiles_remove (&bag, &position.racks[other]);
      }
  text = wg_crossword_position_format (&position, &table.set);
  return wg_deal_begin (&(WgDeal){ record->setup, text }, &(WgReferee){ NULL, rand }, NULL);
}

static gboolean
racks_differ (const WgRecord *first, const WgRecord *second, int seat)
{
  WgTiles a = look (first, seat).rack, b = look (second, seat).rack;

  return !wg_tiles_contain (&a, &b);
}

/* Twin games differ in what the viewer cannot know: other racks, and what is swapped and drawn. */
static void
test_secrets (void)
{
  int n_different = 0;

  for (guint32 seed = 0; seed < GAMES / 2; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (WgRecord) record = deal (rand);
      g_autoptr (WgRecord) first = NULL;
      g_autoptr (WgRecord) second = NULL;
      int viewer = g_rand_int_range (rand, 0, record->setup->n_seats);
      int count = g_rand_int_range (rand, 1, WG_CROSSWORD_RACK_SIZE + 1);
      WgReferee referee = { NULL, rand };

      for (int tries = g_rand_int_range (rand, 0, 40); tries > 0; tries--)
        {
          WgCrosswordView view = look (record, wg_record_get_status (record).turn);
          g_autofree char *move = invent_move (&view, rand);

          if (view.table.bag_size > 0 && !g_str_equal (move, "pass"))
            record_move (record, &referee, view.seat, move);
        }

      viewer = viewer == 0 ? WG_NO_SEAT : viewer;
      first = deal_again (record, viewer, FALSE, rand);
      second = deal_again (record, viewer, TRUE, rand);
      n_different += racks_differ (first, second, 0);
      for (int twin = 0; twin < 2; twin++)
        {
          WgCrosswordView view = look (twin == 0 ? first : second, 0);
          g_autofree char *swap = invent_swap (&view, count, rand);

          record_move (twin == 0 ? first : second, &referee, 0, swap);
        }
      assert_same_view (first, second, viewer);
    }
  g_assert_cmpint (n_different, >, GAMES / 2 * 9 / 10);
}

/* What lies on the rack and is pending on the board is just what the player holds. */
static void
check_hand (const Table *table)
{
  const WgScene *scene = scene_of (table);
  WgCrosswordView *view =
      wg_match_new_view (table->match, scene->is_covered ? WG_NO_SEAT : scene->turn);
  WgTiles shown = { 0 };

  for (int i = 0; i < WG_MAX_CELLS + scene->rack.n_slots; i++)
    {
      const WgTile *tile =
          i < WG_MAX_CELLS ? &scene->cells[i] : &scene->rack.tiles[i - WG_MAX_CELLS];

      if (tile->marks & (i < WG_MAX_CELLS ? WG_MARK_PENDING : WG_MARK_TILE))
        shown.counts[tile->marks & WG_MARK_BLANK
                         ? WG_CROSSWORD_BLANK
                         : wg_alphabet_find (view->table.set.alphabet, tile->text)]++;
      if (i >= WG_MAX_CELLS && (tile->marks & WG_MARK_BLANK))
        g_assert_cmpstr (tile->text, ==, "");
    }
  g_assert_cmpmem (&shown, sizeof shown, &view->rack, sizeof view->rack);
  wg_match_get_setup (table->match)->game->rules->view_free (view);
}

static void
test_no_gesture_loses_a_tile (void)
{
  static const char *const texts[] = { "a",      "E",    "t",     "?",    "1",      "7",
                                       "at",     "å",    "",      "\xFF", "swap e", "h8 down at",
                                       "8g ?at", "h8=a", "/swap", NULL };
  guint n_moves = 0;

  for (guint32 seed = 0; seed < SCREEN_GAMES; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (Table) table = table_new ("crossword", "", EMPTY_BOARD "AAES?T?/AEENORT/ 0/0/0 0");

      for (int i = 0; i < INPUTS && !scene_of (table)->is_over; i++)
        {
          if (!one_in (rand, 10))
            table_do (table, scene_of (table)->is_covered ? "act ready" : "");
          send_random_input (table, rand, texts);
          check_hand (table);
        }
      n_moves += scene_of (table)->log->len;
    }
  g_assert_cmpuint (n_moves, >, SCREEN_GAMES * 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crossword-random/tiles-add-up-and-saves-replay",
                   test_tiles_add_up_and_saves_replay);
  g_test_add_func ("/crossword-random/taking-back", test_taking_back);
  g_test_add_func ("/crossword-random/secrets", test_secrets);
  g_test_add_func ("/crossword-random/no-gesture-loses-a-tile", test_no_gesture_loses_a_tile);
  return g_test_run ();
}
