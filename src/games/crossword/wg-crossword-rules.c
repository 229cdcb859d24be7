/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-rules.h"

#include "wg-crossword-bag.h"
#include "wg-crossword-table.h"
#include "wg-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_POINTS 100000
#define HINT_PREFIX "hint "

/* What a deed changes that cannot be worked out from it, as it was before. */
typedef struct
{
  WgTiles rack;
  WgBag bag;
  int passes;
} Undo;

/* In no header: the racks and the bag leave this file only as events and views. */
typedef struct
{
  WgCrosswordTable table;
  WgTiles racks[WG_MAX_SEATS]; /* a resigned seat's stays here, set aside */
  WgBag bag;
  GArray *undos; /* Undo, one for each deed */
  GArray *aids;  /* WgCrosswordAid */
} State;

static WgState *
state_new (WgSetup *setup)
{
  State *state = g_new0 (State, 1);

  state->table.setup = wg_setup_ref (setup);
  state->table.turn = WG_NO_SEAT;
  state->table.deeds = g_array_new (FALSE, FALSE, sizeof (WgCrosswordDeed));
  state->bag.order = g_byte_array_new ();
  state->undos = g_array_new (FALSE, FALSE, sizeof (Undo));
  state->aids = g_array_new (FALSE, FALSE, sizeof (WgCrosswordAid));
  return state;
}

static void
clear_table (WgCrosswordTable *table)
{
  wg_setup_unref (table->setup);
  g_array_unref (table->deeds);
}

static void
state_free (WgState *any_state)
{
  State *state = any_state;

  clear_table (&state->table);
  g_byte_array_unref (state->bag.order);
  g_array_unref (state->undos);
  g_array_unref (state->aids);
  g_free (state);
}

static void
get_status (const WgState *state, WgStatus *status)
{
  wg_crossword_table_get_status (&((const State *) state)->table, status);
}

static void
foreach_word (const WgState *state, WgPlayedWordFunc func, gpointer user_data)
{
  const WgCrosswordTable *table = &((const State *) state)->table;

  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgCrosswordDeed *deed = &g_array_index (table->deeds, WgCrosswordDeed, i);
      g_autofree char *word = NULL;

      if (deed->kind != WG_CROSSWORD_DEED_PLAY)
        continue;
      word = wg_crossword_word_spell (&deed->word, &table->set);
      func (deed->seat, word, deed->points, user_data);
    }
}

static WgView *
view_new (const WgState *any_state, int seat)
{
  const State *state = any_state;
  WgCrosswordView *view = g_new0 (WgCrosswordView, 1);

  view->table = state->table;
  view->table.setup = wg_setup_ref (state->table.setup);
  view->table.deeds = g_array_copy (state->table.deeds);
  view->seat = seat;
  if (seat != WG_NO_SEAT && !state->table.seats[seat].has_resigned)
    view->rack = state->racks[seat];
  view->aids = g_array_new (FALSE, FALSE, sizeof (WgCrosswordAid));
  for (guint i = 0; i < state->aids->len; i++)
    {
      const WgCrosswordAid *aid = &g_array_index (state->aids, WgCrosswordAid, i);

      if (!aid->is_hint || aid->seat == seat)
        g_array_append_val (view->aids, *aid);
    }
  return view;
}

static void
view_free (WgView *any_view)
{
  WgCrosswordView *view = any_view;

  clear_table (&view->table);
  g_array_unref (view->aids);
  g_free (view);
}

static void
set_tiles (WgEvent *event, const char *name, const WgTiles *tiles, const WgTileSet *set)
{
  g_autofree char *text = wg_tiles_format (tiles, set);

  wg_event_set (event, name, text);
}

static gboolean
parse_position (const State *state,
                const char *text,
                const WgTileSet *set,
                WgCrosswordPosition *position,
                GError **error)
{
  if (!wg_crossword_position_parse (position, text, set, error))
    return FALSE;
  if (position->n_seats != state->table.setup->n_seats)
    return wg_invalid (error, _ ("The position must have one rack for each player."));
  return TRUE;
}

static gboolean
start (const WgState *any_state,
       const WgReferee *referee,
       const char *given,
       int starter,
       GPtrArray *events,
       GError **error)
{
  const State *state = any_state;
  const WgLanguage *language = wg_setup_get_language (state->table.setup);
  WgCrosswordPosition position = { .n_seats = state->table.setup->n_seats };
  g_autofree char *text = NULL;
  WgEvent *event;
  WgTileSet set;

  if (!wg_tile_set_parse (&set, language->tile_set, wg_language_get_alphabet (language), error))
    return FALSE;
  position.bag = set.all;
  if (given != NULL && !parse_position (state, given, &set, &position, error))
    return FALSE;

  for (int seat = 0; seat < position.n_seats; seat++)
    if (wg_tiles_count (&position.racks[seat]) == 0)
      {
        position.racks[seat] = wg_tiles_pick (&position.bag, WG_CROSSWORD_RACK_SIZE, referee->rand);
        wg_tiles_remove (&position.bag, &position.racks[seat]);
      }

  text = wg_crossword_position_format (&position, &set);
  event = wg_event_array_add (events, "deal", WG_NO_SEAT);
  wg_event_set (event, "tiles", language->tile_set);
  wg_event_set (event, "position", text);
  return TRUE;
}

static int
count_owed (const State *state, int seat, const WgCrosswordMove *move)
{
  int leaving = wg_tiles_count (&move->tiles);

  if (move->kind != WG_CROSSWORD_MOVE_PLAY)
    return leaving;
  return MIN (WG_CROSSWORD_RACK_SIZE - wg_tiles_count (&state->racks[seat]) + leaving,
              state->table.bag_size);
}

static void
describe_play (WgEvent *event,
               const WgCrosswordMove *move,
               const WgCrosswordOutcome *outcome,
               const WgTileSet *set)
{
  g_autofree char *tiles = wg_placement_format (&move->placement, set);
  g_autofree char *word = wg_crossword_word_spell (&outcome->words[0], set);

  wg_event_set (event, "tiles", tiles);
  wg_event_set (event, "word", word);
  wg_event_set_int (event, "points", outcome->points);
}

/* A move that the player on turn can make. Without @words, any word counts. */
static gboolean
read_move (const State *state,
           const char *text,
           const WgWordList *words,
           WgCrosswordMove *move,
           WgCrosswordOutcome *outcome,
           GError **error)
{
  const WgCrosswordTable *table = &state->table;

  return wg_crossword_move_parse (move, text, &table->board, &table->set, error)
         && wg_crossword_judge_move (&table->board, &state->racks[table->turn], table->bag_size,
                                     &table->set, words, move, outcome, error);
}

static gboolean
judge_hint (const State *state,
            const WgReferee *referee,
            const char *text,
            GPtrArray *events,
            GError **error)
{
  const WgCrosswordTable *table = &state->table;
  WgCrosswordOutcome outcome;
  WgCrosswordMove move;

  if (!wg_setup_assists (table->setup, table->turn)
      || wg_crossword_table_find_hint (table, state->aids) != NULL)
    return wg_refuse (error, WG_REFUSAL_NOT_OFFERED, _ ("No hint is offered now."));
  if (!read_move (state, text, referee->words, &move, &outcome, error))
    return FALSE;
  wg_event_set (wg_event_array_add (events, "hint", table->turn), "move", text);
  return TRUE;
}

static gboolean
judge_take_back (const WgCrosswordTable *table, int seat, GPtrArray *events, GError **error)
{
  if (!wg_setup_assists (table->setup, seat) || wg_crossword_table_find_last_move (table, seat) < 0)
    return wg_refuse (error, WG_REFUSAL_NOT_OFFERED, _ ("There is no move to take back."));
  return wg_event_array_add (events, "take-back", seat) != NULL;
}

static gboolean
judge (const WgState *any_state,
       const WgReferee *referee,
       int seat,
       const char *text,
       GPtrArray *events,
       GError **error)
{
  const State *state = any_state;
  const WgCrosswordTable *table = &state->table;
  WgCrosswordOutcome outcome;
  WgCrosswordMove move;
  g_autofree char *drawn = NULL;
  WgEvent *event;

  if (table->ending != WG_CROSSWORD_GOING_ON)
    return wg_refuse (error, WG_REFUSAL_GAME_OVER, _ ("The game has ended."));
  if (g_str_equal (text, "end"))
    return wg_event_array_add (events, text, WG_NO_SEAT) != NULL;
  if (g_str_equal (text, "resign") && seat != WG_NO_SEAT && !table->seats[seat].has_resigned)
    return wg_event_array_add (events, text, seat) != NULL;
  if (g_str_equal (text, "take-back"))
    return judge_take_back (table, seat, events, error);
  if (seat != table->turn)
    return wg_refuse (error, WG_REFUSAL_NOT_YOUR_TURN, _ ("It is not your turn."));
  if (g_str_has_prefix (text, HINT_PREFIX))
    return judge_hint (state, referee, text + strlen (HINT_PREFIX), events, error);
  if (!read_move (state, text, referee->words, &move, &outcome, error))
    return FALSE;
  if (move.kind == WG_CROSSWORD_MOVE_PASS)
    return wg_event_array_add (events, "pass", seat) != NULL;

  event = wg_event_array_add (events, move.kind == WG_CROSSWORD_MOVE_PLAY ? "play" : "swap", seat);
  if (move.kind == WG_CROSSWORD_MOVE_PLAY)
    describe_play (event, &move, &outcome, &table->set);
  else
    set_tiles (event, "tiles", &move.tiles, &table->set);
  drawn = wg_bag_peek (&state->bag, count_owed (state, seat, &move), &table->set, referee->rand);
  wg_event_set (event, "drawn", drawn);
  return TRUE;
}

/* @finisher is the seat that went out, if one did. */
static void
settle (State *state, WgCrosswordEnding ending, int finisher)
{
  WgCrosswordTable *table = &state->table;

  table->ending = ending;
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    if (!table->seats[seat].has_resigned)
      {
        int value = wg_tiles_get_points (&state->racks[seat], &table->set);

        table->seats[seat].open_rack = state->racks[seat];
        table->seats[seat].settlement -= value;
        if (finisher != WG_NO_SEAT)
          table->seats[finisher].settlement += value;
      }
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    table->seats[seat].score += table->seats[seat].settlement;
}

/* Brings the public counts up to date, and ends the game if it is over. */
static void
take_stock (State *state)
{
  WgCrosswordTable *table = &state->table;
  int finisher = WG_NO_SEAT;

  table->bag_size = wg_tiles_count (&state->bag.tiles);
  for (int seat = 0; seat < table->setup->n_seats; seat++)
    {
      table->seats[seat].rack_size = wg_tiles_count (&state->racks[seat]);
      if (wg_setup_is_on (table->setup, "open-racks"))
        table->seats[seat].open_rack = state->racks[seat];
      if (table->seats[seat].rack_size == 0 && table->bag_size == 0)
        finisher = seat;
    }

  if (wg_crossword_table_count_playing (table) == 1)
    table->ending = WG_CROSSWORD_CONCEDED;
  else if (finisher != WG_NO_SEAT)
    settle (state, WG_CROSSWORD_WENT_OUT, finisher);
  else if (table->passes >= WG_CROSSWORD_PASSES_TO_END)
    settle (state, WG_CROSSWORD_PASSED_OUT, WG_NO_SEAT);
}

static gboolean
apply_deal (State *state, const WgEvent *event, GError **error)
{
  WgCrosswordTable *table = &state->table;
  const WgAlphabet *alphabet = wg_language_get_alphabet (wg_setup_get_language (table->setup));
  WgCrosswordPosition position;

  if (!wg_tile_set_parse (&table->set, wg_event_get (event, "tiles"), alphabet, error)
      || !parse_position (state, wg_event_get (event, "position"), &table->set, &position, error))
    return FALSE;

  table->board = position.board;
  table->passes = position.passes;
  table->turn = 0;
  table->turn_number = 1;
  state->bag.tiles = position.bag;
  for (int seat = 0; seat < position.n_seats; seat++)
    {
      state->racks[seat] = position.racks[seat];
      table->seats[seat].score = table->seats[seat].opening_score = position.scores[seat];
    }
  take_stock (state);
  return TRUE;
}

/* Applies a play or a swap, and returns whether it was possible. */
static gboolean
move_tiles (State *state, const WgEvent *event, WgCrosswordDeed *deed)
{
  WgCrosswordTable *table = &state->table;
  gboolean is_play = deed->kind == WG_CROSSWORD_DEED_PLAY;
  g_autofree char *text = g_strconcat (is_play ? "" : "swap ", wg_event_get (event, "tiles"), NULL);
  WgTiles *rack = &state->racks[deed->seat];
  WgCrosswordOutcome outcome;
  WgCrosswordMove move;
  WgTiles drawn;

  if (!read_move (state, text, NULL, &move, &outcome, NULL)
      || is_play != (move.kind == WG_CROSSWORD_MOVE_PLAY)
      || (is_play && !wg_event_get_int (event, "points", 0, MAX_POINTS, &deed->points, NULL))
      || !wg_bag_draw (&state->bag, wg_event_get (event, "drawn"),
                       count_owed (state, deed->seat, &move), &table->set, &drawn))
    return FALSE;

  wg_tiles_remove (rack, &move.tiles);
  wg_tiles_add (rack, &drawn);
  if (is_play)
    {
      wg_crossword_board_place (&table->board, &move.placement);
      table->seats[deed->seat].score += deed->points;
      deed->placement = move.placement;
      deed->word = outcome.words[0];
    }
  else
    wg_tiles_add (&state->bag.tiles, &move.tiles);
  deed->n_tiles = wg_tiles_count (&move.tiles);
  table->passes = 0;
  return TRUE;
}

/* Returns whether @deed is possible. */
static gboolean
perform (State *state, const WgEvent *event, WgCrosswordDeed *deed)
{
  WgCrosswordTable *table = &state->table;
  WgCrosswordSeat *seat = &table->seats[deed->seat];
  Undo undo = { state->racks[deed->seat], state->bag, table->passes };

  if (seat->has_resigned || (deed->seat != table->turn && deed->kind != WG_CROSSWORD_DEED_RESIGN))
    return FALSE;

  if (deed->kind == WG_CROSSWORD_DEED_RESIGN)
    seat->has_resigned = TRUE;
  else if (deed->kind == WG_CROSSWORD_DEED_PASS)
    table->passes++;
  else if (!move_tiles (state, event, deed))
    return FALSE;

  g_array_append_val (state->undos, undo);
  if (deed->seat == table->turn)
    {
      do
        table->turn = (table->turn + 1) % table->setup->n_seats;
      while (table->seats[table->turn].has_resigned);
      table->turn_number++;
    }
  take_stock (state);
  return TRUE;
}

static void
undo_last_deed (State *state)
{
  WgCrosswordTable *table = &state->table;
  guint last = table->deeds->len - 1;
  const WgCrosswordDeed *deed = &g_array_index (table->deeds, WgCrosswordDeed, last);
  const Undo *undo = &g_array_index (state->undos, Undo, last);

  wg_crossword_board_lift (&table->board, &deed->placement);
  table->seats[deed->seat].score -= deed->points;
  table->seats[deed->seat].has_resigned = FALSE;
  table->passes = undo->passes;
  state->racks[deed->seat] = undo->rack;
  state->bag = undo->bag;
  g_array_set_size (table->deeds, last);
  g_array_set_size (state->undos, last);
}

static gboolean
take_back (State *state, int seat)
{
  WgCrosswordTable *table = &state->table;
  int index = wg_crossword_table_find_last_move (table, seat);
  GArray *aids = state->aids;

  if (index < 0)
    return FALSE;
  while (table->deeds->len > (guint) index)
    undo_last_deed (state);
  while (aids->len > 0
         && g_array_index (aids, WgCrosswordAid, aids->len - 1).n_deeds > (guint) index)
    g_array_set_size (aids, aids->len - 1);
  table->turn = seat;
  table->turn_number++;
  table->was_taken_back = TRUE;
  take_stock (state);
  return TRUE;
}

static gboolean
read_hint (const State *state, const WgEvent *event, WgCrosswordAid *hint)
{
  WgCrosswordOutcome outcome;

  if (hint->seat != state->table.turn
      || !read_move (state, wg_event_get (event, "move"), NULL, &hint->move, &outcome, NULL))
    return FALSE;
  hint->points = outcome.points;
  if (outcome.n_words > 0)
    hint->word = outcome.words[0];
  return TRUE;
}

static gboolean
apply_aid (State *state, const WgEvent *event, GError **error)
{
  WgCrosswordTable *table = &state->table;
  WgCrosswordAid aid = { .is_hint = wg_event_is (event, "hint") };

  if (!wg_event_get_int (event, "seat", 0, table->setup->n_seats - 1, &aid.seat, error))
    return FALSE;
  if (!(aid.is_hint ? read_hint (state, event, &aid) : take_back (state, aid.seat)))
    return wg_event_reject (event, error);
  aid.turn_number = table->turn_number;
  aid.n_deeds = table->deeds->len;
  g_array_append_val (state->aids, aid);
  return TRUE;
}

static gboolean
apply (WgState *any_state, const WgEvent *event, GError **error)
{
  static const char *const verbs[] = {
    [WG_CROSSWORD_DEED_PLAY] = "play", [WG_CROSSWORD_DEED_SWAP] = "swap",
    [WG_CROSSWORD_DEED_PASS] = "pass", [WG_CROSSWORD_DEED_RESIGN] = "resign",
    [WG_CROSSWORD_DEED_END] = "end",
  };
  State *state = any_state;
  WgCrosswordTable *table = &state->table;
  WgCrosswordDeed deed = { .seat = WG_NO_SEAT };

  if (table->turn == WG_NO_SEAT)
    return wg_event_is (event, "deal") ? apply_deal (state, event, error)
                                       : wg_event_reject (event, error);
  if (table->ending != WG_CROSSWORD_GOING_ON)
    return wg_event_reject (event, error);
  if (wg_event_is (event, "hint") || wg_event_is (event, "take-back"))
    return apply_aid (state, event, error);

  while (deed.kind < G_N_ELEMENTS (verbs) && !wg_event_is (event, verbs[deed.kind]))
    deed.kind++;
  if (deed.kind == G_N_ELEMENTS (verbs))
    return wg_event_reject (event, error);

  if (deed.kind == WG_CROSSWORD_DEED_END)
    settle (state, WG_CROSSWORD_ENDED_EARLY, WG_NO_SEAT);
  else if (!wg_event_get_int (event, "seat", 0, table->setup->n_seats - 1, &deed.seat, error))
    return FALSE;
  else if (!perform (state, event, &deed))
    return wg_event_reject (event, error);

  g_array_append_val (table->deeds, deed);
  return TRUE;
}

const WgRules wg_crossword_rules = {
  .state_new = state_new,
  .state_free = state_free,
  .start = start,
  .judge = judge,
  .apply = apply,
  .get_status = get_status,
  .foreach_word = foreach_word,
  .view_new = view_new,
  .view_free = view_free,
  .count_seats = wg_crossword_position_count_seats,
};
