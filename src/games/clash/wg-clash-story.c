/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-story.h"

#include "wg-phrases.h"

#include <glib/gi18n.h>

static char *
tell_deed (const WgClashTable *table, const WgClashDeed *deed)
{
  const WgClashGrid *grid = &table->position.grid;
  g_autofree char *name = wg_setup_dup_seat_name (table->setup, deed->seat);
  g_autofree char *word = wg_clash_path_spell (&deed->path, grid);
  g_autofree char *path = wg_clash_path_format (&deed->path, grid->size);
  g_autofree char *squares = g_ascii_strup (path, -1);
  WgClashGain gain = wg_clash_gain_between (grid, &deed->before, &deed->after);

  switch (deed->kind)
    {
    case WG_CLASH_DEED_WORD:
      /* Translators: a player, a word, a square, and three numbers of tiles. */
      return g_strdup_printf (_ ("%s played %s, from %s. Claimed %d, stole %d, locked %d."), name,
                              word, wg_square_name (deed->path.cells[0], grid->size).text,
                              wg_cells_count (gain.claimed), wg_cells_count (gain.stolen),
                              wg_cells_count (gain.locked));
    case WG_CLASH_DEED_PASS:
      return g_strdup_printf (_ ("%s passed."), name);
    case WG_CLASH_DEED_TIME_OUT:
      return g_strdup_printf (_ ("%s ran out of time, and passed."), name);
    case WG_CLASH_DEED_RESIGN:
      return g_strdup_printf (_ ("%s resigned."), name);
    case WG_CLASH_DEED_HINT:
      /* Translators: a word, and the squares that spell it. */
      return g_strdup_printf (_ ("Hint: %s, by %s."), word, squares);
    case WG_CLASH_DEED_TAKE_BACK:
    default:
      return g_strdup_printf (_ ("%s took back a move."), name);
    }
}

char *
wg_clash_tell_headline (const WgClashTable *table)
{
  int leader = wg_clash_board_get_leader (&table->position.board, &table->position.grid);
  g_autofree char *name = NULL;
  WgStatus status;

  wg_clash_table_get_status (table, &status);
  if (status.phase == WG_PHASE_PLAYING)
    return wg_phrase_turn (table->setup, status.turn);
  if (status.phase == WG_PHASE_OVER)
    return wg_phrase_winners (table->setup, status.winners);
  if (leader == WG_NO_SEAT)
    return g_strdup (_ ("This grid is a tie"));
  name = wg_setup_dup_seat_name (table->setup, leader);
  return g_strdup_printf (_ ("%s takes the grid"), name);
}

static WgLogEntry
describe_deed (const WgClashTable *table, const WgClashDeed *deed, WgScene *scene)
{
  const WgClashGrid *grid = &table->position.grid;
  WgLogEntry entry = { deed->seat, wg_scene_take (scene, tell_deed (table, deed)) };
  WgClashGain gain = wg_clash_gain_between (grid, &deed->before, &deed->after);

  if (deed->kind != WG_CLASH_DEED_WORD)
    return entry;

  entry.word = wg_scene_take (scene, wg_clash_path_spell (&deed->path, grid));
  entry.path = (WgPath){ .length = deed->path.length, .seat = deed->seat };
  for (int i = 0; i < deed->path.length; i++)
    entry.path.cells[i] = deed->path.cells[i];
  entry.gain =
      wg_scene_printf (scene, "+%d", wg_clash_grid_score (grid, gain.claimed | gain.stolen));
  if (gain.stolen != 0)
    /* Translators: a number of tiles, beside a word in the list of moves. */
    entry.aside = wg_scene_printf (scene, _ ("stole %d"), wg_cells_count (gain.stolen));
  return entry;
}

void
wg_clash_fill_log (const WgClashTable *table, WgScene *scene)
{
  const WgClashGrid *grid = &table->position.grid;

  for (guint i = 0; i < table->earlier_grids->len; i++)
    {
      g_autofree char *scores = wg_phrase_scores (
          table->setup, g_array_index (table->earlier_grids, WgStanding, i).scores);
      /* Translators: %s is the scores, such as "Red 7, Blue 12." */
      WgLogEntry entry = { WG_NO_SEAT, wg_scene_printf (scene, _ ("Grid %u: %s"), i + 1, scores) };

      g_array_append_val (scene->log, entry);
    }

  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgClashDeed *deed = &g_array_index (table->deeds, WgClashDeed, i);
      WgLogEntry entry = describe_deed (table, deed, scene);
      WgStanding before = wg_clash_standing (grid, &deed->before),
                 after = wg_clash_standing (grid, &deed->after);

      g_array_append_val (scene->log, entry);
      if (!wg_clash_deed_is_move (deed))
        continue;
      if (scene->standings->len == 0)
        g_array_append_val (scene->standings, before);
      g_array_append_val (scene->standings, after);
    }
}

const char *
wg_clash_ask (const WgView *view, const char *move, WgScene *scene)
{
  const WgClashView *clash = view;
  const WgClashPosition *position = &clash->table.position;
  WgStanding standing = wg_clash_standing (&position->grid, &position->board);
  int leader = wg_clash_board_get_leader (&position->board, &position->grid);

  if (g_str_equal (move, "resign"))
    {
      scene->prompt.title = _ ("Resign?");
      scene->prompt.body =
          wg_scene_printf (scene, _ ("%s would win the match."), scene->players[!clash->seat].name);
      return _ ("Resign");
    }
  if (!g_str_equal (move, "pass") || position->board.passes + 1 < WG_CLASH_PASSES_TO_END)
    return NULL;

  scene->prompt.title = _ ("Pass and End the Grid?");
  if (leader == WG_NO_SEAT)
    scene->prompt.body = _ ("It would be a tie, and a fresh grid would be dealt.");
  else
    /* Translators: a player, then the two scores. */
    scene->prompt.body =
        wg_scene_printf (scene, _ ("%s would win it, %d to %d."), scene->players[leader].name,
                         standing.scores[leader], standing.scores[!leader]);
  return _ ("End Grid");
}

static void
add_word_cues (const WgClashGrid *grid, const WgClashDeed *deed, GArray *cues)
{
  WgClashGain gain = wg_clash_gain_between (grid, &deed->before, &deed->after);
  WgCue *cue = wg_cue_array_add (cues, WG_CUE_CLAIMED, NULL);

  for (int i = 0; i < deed->path.length; i++)
    {
      WgCells cell = WG_CELL (deed->path.cells[i]);

      if (gain.stolen & cell)
        cue->amount |= 1 << cue->n_cells;
      if ((gain.claimed | gain.stolen) & cell)
        wg_cue_add_cell (cue, deed->path.cells[i]);
    }
  if (gain.locked == 0)
    return;

  cue = wg_cue_array_add (cues, WG_CUE_LOCKED, NULL);
  cue->amount = wg_cells_count (gain.claimed | gain.stolen);
  while (gain.locked != 0)
    wg_cue_add_cell (cue, wg_cells_pop (&gain.locked));
}

static void
say_deed (const WgClashTable *table, const WgClashDeed *deed, const WgVoice *voice, GString *told)
{
  g_autofree char *name = wg_setup_dup_seat_name (table->setup, deed->seat);
  g_autofree char *word = wg_clash_path_spell (&deed->path, &table->position.grid);
  g_autofree char *sentence = tell_deed (table, deed);

  if (voice->is_brief && deed->kind == WG_CLASH_DEED_WORD)
    /* Translators: a player and a word. */
    wg_say (told, _ ("%s played %s."), name, word);
  else
    wg_say (told, "%s", sentence);
  if (deed->seat != voice->listener || deed->kind == WG_CLASH_DEED_HINT)
    wg_voice_add_spelling (voice, told, word);
}

void
wg_clash_add_cues (const WgView *before, const WgView *after, const WgVoice *voice, GArray *cues)
{
  const WgClashTable *old = &((const WgClashView *) before)->table;
  const WgClashTable *table = &((const WgClashView *) after)->table;
  g_autofree char *headline = wg_clash_tell_headline (table);
  g_autoptr (GString) told = g_string_new (NULL);
  WgStatus status;

  wg_clash_table_get_status (table, &status);
  if (table->earlier_grids->len > old->earlier_grids->len)
    wg_say (told, _ ("Grid %u is dealt."), table->earlier_grids->len + 1);
  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgClashDeed *deed = &g_array_index (table->deeds, WgClashDeed, i);

      if (deed->serial <= old->serial)
        continue;
      say_deed (table, deed, voice, told);
      if (deed->kind == WG_CLASH_DEED_WORD)
        add_word_cues (&table->position.grid, deed, cues);
    }

  if (table->turn_number != old->turn_number || status.phase != WG_PHASE_PLAYING)
    wg_voice_add_standing (voice, told, table->setup, &status, headline);
  wg_cue_array_add (cues, status.phase == WG_PHASE_PLAYING ? WG_CUE_TOLD : WG_CUE_FINISHED,
                    told->str);
}
