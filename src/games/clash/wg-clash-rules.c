/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-rules.h"

#include "wg-clash-dealer.h"
#include "wg-clash-table.h"
#include "wg-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define HINT_PREFIX "hint "

static WgState *
state_new (WgSetup *setup)
{
  WgClashTable *table = g_new (WgClashTable, 1);

  wg_clash_table_init (table, setup);
  return table;
}

static void
state_free (WgState *state)
{
  wg_clash_table_clear (state);
  g_free (state);
}

static void
get_status (const WgState *state, WgStatus *status)
{
  wg_clash_table_get_status (state, status);
}

/* A word's points are what it added to the player's lead. */
static void
foreach_word (const WgState *state, WgPlayedWordFunc func, gpointer user_data)
{
  const WgClashTable *table = state;
  const WgClashGrid *grid = &table->position.grid;

  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgClashDeed *deed = &g_array_index (table->deeds, WgClashDeed, i);
      g_autofree char *word = NULL;

      if (deed->kind != WG_CLASH_DEED_WORD)
        continue;
      word = wg_clash_path_spell (&deed->path, grid);
      func (deed->seat, word, wg_clash_gain_between (grid, &deed->before, &deed->after).swing,
            user_data);
    }
}

static WgView *
view_new (const WgState *state, int seat)
{
  WgClashView *view = g_new (WgClashView, 1);

  wg_clash_table_copy (&view->table, state);
  view->seat = seat;
  return view;
}

static void
view_free (WgView *view)
{
  WgClashView *clash = view;

  wg_clash_table_clear (&clash->table);
  g_free (clash);
}

static gboolean
parse_position (const WgClashTable *table,
                const char *text,
                WgClashPosition *position,
                GError **error)
{
  return wg_clash_position_parse (position, text, wg_setup_get_language (table->setup),
                                  wg_setup_is_on (table->setup, "golden"), error);
}

static void
add_grid_event (const WgClashPosition *position, GPtrArray *events)
{
  g_autofree char *text = wg_clash_position_format (position);

  wg_event_set (wg_event_array_add (events, "grid", WG_NO_SEAT), "position", text);
}

static gboolean
deal (const WgReferee *referee, int size, int starter, GPtrArray *events, GError **error)
{
  g_auto (WgClashPosition) position = { 0 };
  WgClashGrid grid;

  wg_clash_grid_init (&grid, size, FALSE);
  if (!wg_clash_deal (&grid, referee->words, referee->rand, error))
    return FALSE;
  wg_clash_position_init (&position, &grid);
  position.board.turn =
      starter != WG_NO_SEAT ? starter : g_rand_int_range (referee->rand, 0, WG_CLASH_SEATS);
  add_grid_event (&position, events);
  return TRUE;
}

static gboolean
start (const WgState *state,
       const WgReferee *referee,
       const char *text,
       int starter,
       GPtrArray *events,
       GError **error)
{
  const WgClashTable *table = state;
  g_auto (WgClashPosition) position = { 0 };

  if (text == NULL)
    return deal (referee, wg_setup_get_int (table->setup, "size"), starter, events, error);
  if (!parse_position (table, text, &position, error))
    return FALSE;
  add_grid_event (&position, events);
  return TRUE;
}

static gboolean
judge_next_grid (const WgClashTable *table,
                 const WgReferee *referee,
                 GPtrArray *events,
                 GError **error)
{
  int winner = wg_clash_board_get_leader (&table->position.board, &table->position.grid);

  return deal (referee, table->position.grid.size, winner != WG_NO_SEAT ? !winner : !table->starter,
               events, error);
}

/* @verb is what the event is called if @text is a word. */
static gboolean
judge_path (const WgClashTable *table,
            const WgReferee *referee,
            const char *verb,
            const char *text,
            GPtrArray *events,
            GError **error)
{
  const WgClashPosition *position = &table->position;
  g_autofree char *squares = NULL;
  g_autofree char *word = NULL;
  WgClashPath path;
  WgEvent *event;

  if (!wg_clash_path_parse (&path, text, position->grid.size, error))
    return FALSE;
  if (!wg_clash_path_check (&path, &position->grid, error)
      || !wg_clash_position_judge (position, referee->words, &path, error))
    return FALSE;

  squares = wg_clash_path_format (&path, position->grid.size);
  word = wg_clash_path_spell (&path, &position->grid);
  event = wg_event_array_add (events, verb, position->board.turn);
  wg_event_set (event, "path", squares);
  wg_event_set (event, "word", word);
  return TRUE;
}

static gboolean
judge (const WgState *state,
       const WgReferee *referee,
       int seat,
       const char *move,
       GPtrArray *events,
       GError **error)
{
  const WgClashTable *table = state;
  WgStatus status;

  wg_clash_table_get_status (table, &status);
  if (status.phase == WG_PHASE_OVER)
    return wg_refuse (error, WG_REFUSAL_GAME_OVER, _ ("The game has ended."));
  if (g_str_equal (move, "resign") && seat != WG_NO_SEAT)
    return wg_event_array_add (events, move, seat) != NULL;
  if (status.phase == WG_PHASE_BETWEEN_ROUNDS)
    return g_str_equal (move, "next")
               ? judge_next_grid (table, referee, events, error)
               : wg_refuse (error, WG_REFUSAL_GAME_OVER, _ ("This grid has ended."));

  if (g_str_equal (move, "take-back"))
    {
      if (!wg_setup_assists (table->setup, seat) || wg_clash_table_find_last_move (table, seat) < 0)
        return wg_refuse (error, WG_REFUSAL_NOT_OFFERED, _ ("There is no move to take back."));
      return wg_event_array_add (events, move, seat) != NULL;
    }
  if (seat != status.turn)
    return wg_refuse (error, WG_REFUSAL_NOT_YOUR_TURN, _ ("It is not your turn."));
  if (g_str_equal (move, "pass") || g_str_equal (move, "time-out"))
    return wg_event_array_add (events, move, seat) != NULL;
  if (!g_str_has_prefix (move, HINT_PREFIX))
    return judge_path (table, referee, "play", move, events, error);
  if (!wg_setup_assists (table->setup, seat) || wg_clash_table_has_hinted (table))
    return wg_refuse (error, WG_REFUSAL_NOT_OFFERED, _ ("No hint is offered now."));
  return judge_path (table, referee, "hint", move + strlen (HINT_PREFIX), events, error);
}

static gboolean
apply_grid (WgClashTable *table, const WgEvent *event, GError **error)
{
  g_auto (WgClashPosition) position = { 0 };
  WgStanding last = wg_clash_standing (&table->position.grid, &table->position.board);

  if (!parse_position (table, wg_event_get (event, "position"), &position, error))
    return FALSE;

  if (table->serial > 0)
    g_array_append_val (table->earlier_grids, last);
  wg_clash_position_clear (&table->position);
  wg_clash_position_copy (&table->position, &position);
  g_array_set_size (table->deeds, 0);
  table->starter = position.board.turn;
  table->was_taken_back = FALSE;
  table->turn_number++;
  table->serial++;
  return TRUE;
}

static gboolean
take_back (WgClashTable *table, int seat)
{
  int index = wg_clash_table_find_last_move (table, seat);
  GPtrArray *played = table->position.played;

  if (index < 0)
    return FALSE;
  table->position.board = g_array_index (table->deeds, WgClashDeed, index).before;
  for (guint i = index; i < table->deeds->len; i++)
    if (g_array_index (table->deeds, WgClashDeed, i).kind == WG_CLASH_DEED_WORD)
      g_ptr_array_remove_index (played, played->len - 1);
  g_array_set_size (table->deeds, index);
  table->was_taken_back = TRUE;
  table->turn_number++;
  return TRUE;
}

/* Returns whether @deed is possible. */
static gboolean
perform (WgClashTable *table, WgClashDeed *deed, const WgEvent *event, const WgStatus *status)
{
  WgClashPosition *position = &table->position;

  if (deed->kind == WG_CLASH_DEED_RESIGN)
    {
      table->resigned = deed->seat;
      return TRUE;
    }
  if (deed->kind == WG_CLASH_DEED_TAKE_BACK)
    return status->phase == WG_PHASE_PLAYING && take_back (table, deed->seat);
  if (deed->seat != status->turn)
    return FALSE;

  if ((deed->kind == WG_CLASH_DEED_WORD || deed->kind == WG_CLASH_DEED_HINT)
      && !(
          wg_clash_path_parse (&deed->path, wg_event_get (event, "path"), position->grid.size, NULL)
          && wg_clash_path_check (&deed->path, &position->grid, NULL)))
    return FALSE;
  if (wg_clash_deed_is_move (deed))
    {
      wg_clash_position_play (position, &deed->path);
      table->turn_number++;
    }
  return TRUE;
}

static gboolean
apply (WgState *state, const WgEvent *event, GError **error)
{
  static const char *const verbs[] = {
    [WG_CLASH_DEED_WORD] = "play",         [WG_CLASH_DEED_PASS] = "pass",
    [WG_CLASH_DEED_TIME_OUT] = "time-out", [WG_CLASH_DEED_RESIGN] = "resign",
    [WG_CLASH_DEED_HINT] = "hint",         [WG_CLASH_DEED_TAKE_BACK] = "take-back",
  };
  WgClashTable *table = state;
  WgClashDeed deed = { .before = table->position.board };
  WgStatus status;

  wg_clash_table_get_status (table, &status);
  if (wg_event_is (event, "grid")
      && (status.phase == WG_PHASE_UNDEALT || status.phase == WG_PHASE_BETWEEN_ROUNDS))
    return apply_grid (table, event, error);

  while (deed.kind < G_N_ELEMENTS (verbs) && !wg_event_is (event, verbs[deed.kind]))
    deed.kind++;
  if (deed.kind == G_N_ELEMENTS (verbs) || status.phase == WG_PHASE_UNDEALT
      || status.phase == WG_PHASE_OVER)
    return wg_event_reject (event, error);
  if (!wg_event_get_int (event, "seat", 0, WG_CLASH_SEATS - 1, &deed.seat, error))
    return FALSE;
  if (!perform (table, &deed, event, &status))
    return wg_event_reject (event, error);

  deed.after = table->position.board;
  deed.serial = ++table->serial;
  g_array_append_val (table->deeds, deed);
  return TRUE;
}

const WgRules wg_clash_rules = {
  .state_new = state_new,
  .state_free = state_free,
  .start = start,
  .judge = judge,
  .apply = apply,
  .get_status = get_status,
  .foreach_word = foreach_word,
  .view_new = view_new,
  .view_free = view_free,
};
