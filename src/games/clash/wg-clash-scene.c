/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-scene.h"

#include "wg-clash-draft.h"
#include "wg-clash-story.h"
#include "wg-text.h"

#include <glib/gi18n.h>

static const char *
label_tile (const WgTile *tile, int step, const char *square, const WgGame *game, WgScene *scene)
{
  /* Translators: a Clash tile that nobody owns, as in "E, free, A2". */
  const char *owner = tile->owner == WG_NO_SEAT ? _ ("free") : _ (game->seat_names[tile->owner]);
  g_autoptr (GString) label = g_string_new (NULL);

  g_string_printf (label, "%s, %s, ", tile->text, owner);
  if (tile->marks & WG_MARK_LOCKED)
    /* Translators: of a tile, as in "B, Red, locked, golden, C3". */
    g_string_append_printf (label, "%s, ", _ ("locked"));
  if (tile->marks & WG_MARK_GOLDEN)
    /* Translators: of a tile, as in "B, Red, locked, golden, C3". */
    g_string_append_printf (label, "%s, ", _ ("golden"));
  if (step > 0)
    {
      /* Translators: a tile's place in the word, as in "T, free, letter 1, C1". */
      g_string_append_printf (label, _ ("letter %d"), step);
      g_string_append (label, ", ");
    }
  return wg_scene_printf (scene, "%s%s", label->str, square);
}

static void
fill_board (const WgClashTable *table,
            const WgClashPath *path,
            const WgClashGain *gain,
            WgScene *scene)
{
  const WgClashGrid *grid = &table->position.grid;
  const WgCells *owned = table->position.board.owned;
  WgCells locked = wg_clash_position_get_locked (&table->position);
  int steps[WG_CLASH_MAX_CELLS] = { 0 };

  scene->size = grid->size;
  scene->path.seat = scene->turn;
  for (int i = 0; i < path->length; i++)
    {
      scene->path.cells[scene->path.length++] = path->cells[i];
      steps[path->cells[i]] = i + 1;
    }

  for (int cell = 0; cell < grid->n_cells; cell++)
    {
      WgTile *tile = &scene->cells[cell];
      WgCells bit = WG_CELL (cell);

      wg_tile_set_text (tile, grid->tiles[cell]);
      for (int seat = 0; seat < WG_CLASH_SEATS; seat++)
        if (owned[seat] & bit)
          tile->owner = seat;
      tile->marks |= (locked & bit ? WG_MARK_LOCKED : 0) | (grid->golden & bit ? WG_MARK_GOLDEN : 0)
                     | (steps[cell] > 0 ? WG_MARK_ON_PATH : 0)
                     | ((gain->claimed | gain->stolen) & bit ? WG_MARK_WOULD_TAKE : 0)
                     | (gain->locked & bit ? WG_MARK_WOULD_LOCK : 0);
      tile->label = label_tile (tile, steps[cell], wg_square_name (cell, grid->size).text,
                                table->setup->game, scene);
    }
}

static void
add_rack_letter (WgRack *rack, int slot, const char *text, int owner, WgMarks marks, WgScene *scene)
{
  WgTile *tile = &rack->tiles[slot];

  wg_tile_set_text (tile, text);
  tile->owner = owner;
  tile->marks |= marks;
  /* Translators: a letter of the word being made, and its place. */
  tile->label = wg_scene_printf (scene, _ ("%s, rack %d"), text, slot + 1);
  rack->n_slots = MAX (rack->n_slots, slot + 1);
}

static void
fill_rack (const WgClashDraft *draft, const WgClashPath *path, int seat, WgScene *scene)
{
  WgRack *rack = &scene->players[seat].rack;
  int owner = seat == scene->turn ? seat : WG_NO_SEAT;
  int slot = 0;

  rack->n_slots = WG_CLASH_MAX_WORD;
  rack->label = wg_scene_printf (scene, _ ("Rack of %s"), scene->players[seat].name);
  for (; slot < path->length; slot++)
    add_rack_letter (rack, slot, draft->view->table.position.grid.tiles[path->cells[slot]], owner,
                     0, scene);
  for (const char *p = wg_clash_draft_get_stray_letters (draft);
       *p != '\0' && slot < WG_MAX_RACK_SLOTS; p = wg_text_next_tile (p))
    {
      g_autofree char *letter = g_strndup (p, wg_text_next_tile (p) - p);

      add_rack_letter (rack, slot++, letter, WG_NO_SEAT, WG_MARK_FAINT, scene);
    }
}

static const char *
find_best_word (const WgClashTable *table, int seat, WgScene *scene)
{
  const WgClashGrid *grid = &table->position.grid;
  const WgClashDeed *best = NULL;
  int best_worth = -1;

  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgClashDeed *deed = &g_array_index (table->deeds, WgClashDeed, i);
      int worth = wg_clash_gain_between (grid, &deed->before, &deed->after).swing * WG_MAX_PATH
                  + deed->path.length;

      if (deed->kind == WG_CLASH_DEED_WORD && deed->seat == seat && worth > best_worth)
        {
          best = deed;
          best_worth = worth;
        }
    }
  return best != NULL ? wg_scene_take (scene, wg_clash_path_spell (&best->path, grid)) : NULL;
}

static const char *
reckon (const WgClashTable *table, int seat, WgScene *scene)
{
  WgCells owned = table->position.board.owned[seat];
  int tiles = wg_cells_count (owned), golden = wg_cells_count (owned & table->position.grid.golden);

  if (table->resigned == seat)
    return _ ("Resigned");
  if (golden == 0)
    return wg_scene_printf (scene, ngettext ("%d tile", "%d tiles", tiles), tiles);
  /* Translators: how a score came about. The second number is extra points. */
  return wg_scene_printf (
      scene, ngettext ("%d tile, +%d for gold", "%d tiles, +%d for gold", tiles), tiles, golden);
}

static void
fill_players (const WgClashDraft *draft, const WgClashPath *path, WgScene *scene)
{
  const WgClashTable *table = &draft->view->table;

  for (int seat = 0; seat < WG_CLASH_SEATS; seat++)
    {
      WgPlayer *player = &scene->players[seat];
      int won = wg_clash_table_count_grids_won (table, seat);

      player->has_flame = wg_clash_table_has_flame (table, seat);
      if (wg_setup_get_int (table->setup, "grids") > 1)
        wg_scene_add_detail (scene, &player->detail, ngettext ("%d grid won", "%d grids won", won),
                             won);
      if (scene->is_finished)
        {
          player->reckoning = reckon (table, seat, scene);
          player->best_word = find_best_word (table, seat, scene);
        }
      else
        fill_rack (draft, path, seat, scene);
    }
}

static const char *
write_note (const WgClashDraft *draft,
            const WgClashPath *path,
            const WgClashGain *gain,
            WgScene *scene)
{
  const WgClashPosition *position = &draft->view->table.position;

  if (*wg_clash_draft_get_stray_letters (draft) != '\0')
    return draft->is_mid_tile ? NULL
                              : wg_scene_take (scene, wg_clash_draft_dup_stray_sentence (draft));
  if (path->length >= position->grid.shortest_word)
    /* Translators: three numbers of tiles. */
    return wg_scene_printf (scene, _ ("Would claim %d, steal %d, lock %d"),
                            wg_cells_count (gain->claimed), wg_cells_count (gain->stolen),
                            wg_cells_count (gain->locked));
  if (path->length > 0)
    return NULL;
  if (!draft->has_words_left)
    return _ ("No word is left on this grid.");
  if (!wg_clash_draft_is_on_turn (draft))
    return NULL;
  if (position->board.passes > 0)
    return wg_scene_printf (scene, _ ("%s passed. Another pass ends the grid."),
                            scene->players[!scene->turn].name);
  return _ ("Trace a word on the grid");
}

static void
add_actions (const WgClashDraft *draft, WgScene *scene)
{
  const WgClashTable *table = &draft->view->table;
  int seat = draft->view->seat;
  WgActionFlags waiting = wg_clash_draft_is_on_turn (draft) ? 0 : WG_ACTION_DISABLED;
  gboolean is_begun = wg_clash_draft_is_begun (draft);

  if (is_begun)
    {
      wg_actions_add (scene->actions, "clear", _ ("Clear"), 0);
      wg_actions_add (scene->actions, "play", _ ("Play"), WG_ACTION_SUGGESTED);
    }
  if (seat != WG_NO_SEAT)
    {
      wg_actions_add (scene->actions, "pass", _ ("Pass"),
                      waiting | (is_begun ? WG_ACTION_TUCKED_AWAY : 0)
                          | (draft->has_words_left ? 0 : WG_ACTION_SUGGESTED));
      wg_actions_add (scene->actions, "resign", _ ("Resign"), WG_ACTION_TUCKED_AWAY);
    }
  if (draft->n_spelled > 0 && draft->spellings->len > 1
      && wg_clash_draft_get_path (draft)->length >= table->position.grid.shortest_word)
    wg_actions_add (
        scene->actions, "cycle",
        wg_scene_printf (scene, _ ("Path %u of %u"), draft->chosen + 1, draft->spellings->len),
        WG_ACTION_MINOR);
  if (wg_setup_assists (table->setup, seat) && !is_begun)
    {
      gboolean can_hint = !wg_clash_table_has_hinted (table) && draft->has_words_left;

      wg_actions_add (
          scene->actions, "take-back", _ ("Take Back"),
          WG_ACTION_MINOR
              | (wg_clash_table_find_last_move (table, seat) < 0 ? WG_ACTION_DISABLED : 0));
      wg_actions_add (scene->actions, "hint", _ ("Hint"),
                      WG_ACTION_MINOR | (can_hint ? waiting : WG_ACTION_DISABLED));
    }
}

static void
add_result_actions (const WgClashDraft *draft, WgScene *scene)
{
  const WgClashGrid *grid = &draft->view->table.position.grid;

  if (!scene->is_over)
    wg_actions_add (scene->actions, "next", _ ("Next Grid"), WG_ACTION_SUGGESTED);
  for (guint i = 0; i < draft->missed->len; i++)
    {
      const WgClashPath *path = &g_array_index (draft->missed, WgClashPath, i);
      g_autofree char *squares = wg_clash_path_format (path, grid->size);

      wg_actions_add (scene->missed_words,
                      wg_scene_printf (scene, WG_CLASH_SHOW_PREFIX "%s", squares),
                      wg_scene_take (scene, wg_clash_path_spell (path, grid)), 0);
    }
}

static const char *
tell_ending (const WgClashTable *table, int n_free)
{
  if (table->resigned != WG_NO_SEAT)
    return _ ("By resignation");
  /* Translators: why a grid has ended. */
  return n_free == 0 ? _ ("Every tile taken") : _ ("Two passes in a row");
}

void
wg_clash_fill_scene (const WgDraft *clash_draft, WgScene *scene)
{
  const WgClashDraft *draft = clash_draft;
  const WgClashTable *table = &draft->view->table;
  const WgClashPosition *position = &table->position;
  const WgClashPath *path =
      wg_clash_draft_is_begun (draft) ? wg_clash_draft_get_path (draft) : &draft->shown;
  WgClashBoard after = wg_clash_board_after (&position->board, &position->grid, path);
  int n_free = wg_cells_count (position->grid.all & ~position->board.owned[WG_CLASH_RED]
                               & ~position->board.owned[WG_CLASH_BLUE]);
  WgClashGain gain = { 0 };

  wg_scene_set_status (scene, &draft->status);
  if (!scene->is_finished)
    gain = wg_clash_gain_between (&position->grid, &position->board, &after);

  scene->is_traced = TRUE;
  scene->is_face_to_face = g_str_equal (wg_setup_get (table->setup, "seating"), "face-to-face");
  scene->cursor = draft->cursor;
  scene->headline = wg_scene_take (scene, wg_clash_tell_headline (table));
  if (table->earlier_grids->len > 0 || wg_setup_get_int (table->setup, "grids") > 1)
    wg_scene_add_detail (scene, &scene->status, _ ("Grid %u"), table->earlier_grids->len + 1);
  if (scene->is_finished)
    wg_scene_add_detail (scene, &scene->status, "%s", tell_ending (table, n_free));
  else
    wg_scene_add_detail (scene, &scene->status, ngettext ("%d tile free", "%d tiles free", n_free),
                         n_free);

  fill_board (table, path, &gain, scene);
  fill_players (draft, path, scene);
  wg_clash_fill_log (table, scene);
  if (scene->is_finished)
    add_result_actions (draft, scene);
  else
    {
      scene->note = write_note (draft, path, &gain, scene);
      add_actions (draft, scene);
    }
}
