/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-scene.h"

#include "wg-crossword-draft.h"
#include "wg-crossword-story.h"
#include "wg-crossword-unseen.h"

#include <glib/gi18n.h>

/* @letter is WG_NO_LETTER for a blank that has none. Returns how a label begins. */
static char *
fill_tile (WgTile *tile, int kind, int letter, const WgTileSet *set)
{
  wg_tile_set_text (tile, letter != WG_NO_LETTER ? wg_tile_set_get_text (set, letter) : "");
  if (kind != WG_CROSSWORD_BLANK)
    {
      tile->points = set->points[kind];
      /* Translators: a tile's letter and its value. */
      return g_strdup_printf (ngettext ("%s, %d point", "%s, %d points", tile->points), tile->text,
                              tile->points);
    }

  tile->marks |= WG_MARK_BLANK;
  if (letter == WG_NO_LETTER)
    /* Translators: the tile that can be any letter. */
    return g_strdup (_ ("Blank"));
  /* Translators: %s is the letter that a blank tile stands for. */
  return g_strdup_printf (_ ("%s, blank"), tile->text);
}

static void
label_square (WgScene *scene, int cell, const char *content)
{
  scene->cells[cell].label = wg_scene_take (
      scene, g_strconcat (content, ", ", wg_square_name (cell, WG_CROSSWORD_SIZE).text, NULL));
}

static void
fill_square (int cell,
             WgPiece piece,
             const WgHand *hand,
             const WgTileSet *set,
             const char *const *premiums,
             WgScene *scene)
{
  int slot = wg_hand_find_at (hand, cell);
  WgTile *tile = &scene->cells[cell];
  g_autofree char *content = NULL;

  tile->premium = wg_crossword_get_premium (cell);
  if (piece.is_present)
    content = fill_tile (tile, wg_piece_get_kind (piece), piece.letter, set);
  else if (slot != WG_NO_SLOT)
    {
      g_autofree char *face =
          fill_tile (tile, hand->tiles[slot].kind, hand->tiles[slot].letter, set);

      /* Translators: a tile that is laid but not yet submitted; %s is "T, 1 point". */
      content = g_strdup_printf (_ ("%s, pending"), face);
      tile->marks |= WG_MARK_PENDING;
    }
  label_square (scene, cell, content != NULL ? content : premiums[tile->premium]);
}

void
wg_crossword_fill_squares (const WgCrosswordBoard *board,
                           const WgHand *hand,
                           const WgTileSet *set,
                           WgScene *scene)
{
  const char *premiums[WG_PREMIUM_STAR + 1];

  for (WgPremium premium = WG_PREMIUM_NONE; premium <= WG_PREMIUM_STAR; premium++)
    premiums[premium] = wg_crossword_tell_premium (premium);
  scene->size = WG_CROSSWORD_SIZE;
  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    fill_square (cell, board->squares[cell], hand, set, premiums, scene);
}

void
wg_crossword_show_points (const WgCrosswordWord *word, int points, WgScene *scene)
{
  scene->bubble = wg_scene_printf (scene, "%d", points);
  scene->bubble_cell = wg_crossword_step (word->first_cell, word->is_down, word->length - 1);
}

/* A player may lay their own tiles over it while it shows. */
static void
show_hint (const WgCrosswordAid *hint, const WgTileSet *set, WgScene *scene)
{
  if (hint->move.kind != WG_CROSSWORD_MOVE_PLAY)
    return;
  for (int i = 0; i < hint->move.placement.count; i++)
    {
      WgPiece piece = hint->move.placement.tiles[i].piece;
      int cell = hint->move.placement.tiles[i].cell;
      g_autofree char *face = NULL;
      g_autofree char *content = NULL;

      if (scene->cells[cell].marks & WG_MARK_TILE)
        continue;
      face = fill_tile (&scene->cells[cell], wg_piece_get_kind (piece), piece.letter, set);
      /* Translators: a tile that a hint shows on the board; %s is "T, 1 point". */
      content = g_strdup_printf (_ ("%s, hint"), face);
      label_square (scene, cell, content);
      scene->cells[cell].marks |= WG_MARK_SELECTED;
    }
  wg_crossword_show_points (&hint->word, hint->points, scene);
}

static void
fill_board (const WgCrosswordDraft *draft, WgScene *scene)
{
  const WgCrosswordDeed *last = wg_crossword_table_get_last_play (&draft->view->table);

  wg_crossword_fill_squares (&draft->view->table.board, &draft->hand, &draft->view->table.set,
                             scene);
  scene->cursor = draft->cursor;
  for (int i = 0; last != NULL && i < last->placement.count; i++)
    scene->cells[last->placement.tiles[i].cell].marks |= WG_MARK_LAST_PLAY;
  if (draft->shows_hint)
    show_hint (wg_crossword_draft_get_hint (draft), &draft->view->table.set, scene);
  else if (wg_crossword_draft_is_on_turn (draft) && !draft->is_swapping)
    scene->cells[draft->cursor].marks |= draft->is_down ? WG_MARK_DOWN : WG_MARK_ACROSS;
}

void
wg_crossword_fill_rack (WgRack *rack,
                        const WgHand *hand,
                        const char *label,
                        const WgTileSet *set,
                        WgScene *scene)
{
  rack->n_slots = WG_CROSSWORD_RACK_SIZE;
  rack->label = label;
  for (int slot = 0; slot < hand->count; slot++)
    {
      const WgHandTile *held = &hand->tiles[slot];
      WgTile *tile = &rack->tiles[slot];
      g_autofree char *face = NULL;

      if (held->cell != WG_NO_CELL)
        continue;
      face = fill_tile (tile, held->kind, held->letter, set);
      tile->marks |= held->is_marked ? WG_MARK_SELECTED : 0;
      tile->label = wg_scene_printf (scene, _ ("%s, rack %d"), face, slot + 1);
    }
}

static const char *
reckon (const WgCrosswordTable *table, int index, WgScene *scene)
{
  const WgCrosswordSeat *seat = &table->seats[index];
  g_autofree char *left = wg_tiles_format (&seat->open_rack, &table->set);
  int played = seat->score - seat->settlement;

  if (seat->has_resigned)
    return _ ("Resigned");
  if (seat->settlement > 0)
    /* Translators: how a final score came about. */
    return wg_scene_printf (scene, _ ("%d from words, +%d from the other racks"), played,
                            seat->settlement);
  if (seat->settlement < 0)
    /* Translators: how a final score came about. %s is the letters left on the rack. */
    return wg_scene_printf (scene, _ ("%d from words, −%d for %s"), played, -seat->settlement,
                            left);
  return wg_scene_printf (scene, _ ("%d from words"), played);
}

static const char *
find_best_word (const WgCrosswordTable *table, int seat, WgScene *scene)
{
  const WgCrosswordDeed *best = NULL;
  g_autofree char *word = NULL;

  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgCrosswordDeed *deed = &g_array_index (table->deeds, WgCrosswordDeed, i);

      if (deed->kind == WG_CROSSWORD_DEED_PLAY && deed->seat == seat
          && (best == NULL || deed->points > best->points))
        best = deed;
    }
  if (best == NULL)
    return NULL;
  word = wg_crossword_word_spell (&best->word, &table->set);
  /* Translators: a word and its points. */
  return wg_scene_printf (scene, _ ("%s for %d"), word, best->points);
}

static void
fill_player (const WgCrosswordView *view, int index, WgScene *scene)
{
  const WgCrosswordTable *table = &view->table;
  const WgCrosswordSeat *seat = &table->seats[index];
  WgPlayer *player = &scene->players[index];
  WgHand hand = { 0 };

  player->is_out = seat->has_resigned;
  if (scene->is_finished)
    {
      player->reckoning = reckon (table, index, scene);
      player->best_word = find_best_word (table, index, scene);
    }
  else if (seat->has_resigned)
    wg_scene_add_detail (scene, &player->detail, "%s", _ ("Resigned"));
  else if (wg_setup_is_on (table->setup, "open-racks") && table->setup->seats[index].bot == NULL)
    {
      wg_hand_refill (&hand, &seat->open_rack);
      wg_crossword_fill_rack (&player->rack, &hand,
                              wg_scene_printf (scene, _ ("Rack of %s"), player->name), &table->set,
                              scene);
    }
  else if (table->bag_size == 0)
    wg_scene_add_detail (scene, &player->detail, ngettext ("%d tile", "%d tiles", seat->rack_size),
                         seat->rack_size);
}

static void
preview (const WgCrosswordDraft *draft, const WgPlacement *placement, WgScene *scene)
{
  const WgCrosswordTable *table = &draft->view->table;
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  WgCrosswordOutcome outcome;

  if (!wg_crossword_board_try (&table->board, &table->set, placement, &outcome, &error))
    {
      scene->note = wg_scene_printf (scene, "%s", error->message);
      return;
    }

  for (int i = 0; i < outcome.n_words; i++)
    {
      g_autofree char *word = wg_crossword_word_spell (&outcome.words[i], &table->set);

      g_string_append_printf (words, "%s%s", i > 0 ? ", " : "", word);
    }
  /* Translators: %s is one or more words. */
  scene->note =
      wg_scene_printf (scene, ngettext ("%s for %d point", "%s for %d points", outcome.points),
                       words->str, outcome.points);
  wg_crossword_show_points (&outcome.words[0], outcome.points, scene);
}

static void
offer_swap (const WgCrosswordDraft *draft, WgScene *scene)
{
  WgTiles marked = wg_hand_get_marked (&draft->hand);
  int count = wg_tiles_count (&marked);

  scene->note = _ ("Choose the tiles to swap");
  wg_actions_add (scene->actions, "cancel", _ ("Cancel"), 0);
  wg_actions_add (scene->actions, "play",
                  wg_scene_printf (scene, ngettext ("Swap %d Tile", "Swap %d Tiles", count), count),
                  WG_ACTION_SUGGESTED | (count == 0 ? WG_ACTION_DISABLED : 0));
}

static const char *
get_bot_news (const WgCrosswordTable *table, const WgScene *scene)
{
  const WgLogEntry *last =
      scene->log->len > 0 ? &g_array_index (scene->log, WgLogEntry, scene->log->len - 1) : NULL;

  return last != NULL && table->setup->seats[last->seat].bot != NULL ? last->sentence : NULL;
}

static void
write_note (const WgCrosswordDraft *draft, const WgPlacement *placement, WgScene *scene)
{
  const WgCrosswordAid *hint = wg_crossword_draft_get_hint (draft);
  /* A small window has no log, and nobody across the table says what a bot did. */
  const char *news = get_bot_news (&draft->view->table, scene);

  if (draft->wants_blank)
    scene->note = _ ("Type the letter for the blank");
  else if (placement->count > 0)
    preview (draft, placement, scene);
  else if (hint != NULL)
    scene->note = wg_scene_take (scene, wg_crossword_tell_aid (&draft->view->table, hint));
  else if (news != NULL)
    scene->note = news;
  else if (wg_crossword_draft_is_on_turn (draft))
    scene->note = _ ("Lay tiles on the board to make a word");
}

static void
offer_aids (const WgCrosswordDraft *draft, gboolean is_begun, WgScene *scene)
{
  gboolean can_take_back =
      !is_begun && wg_crossword_table_find_last_move (&draft->view->table, draft->view->seat) >= 0;
  gboolean can_hint = !is_begun && wg_crossword_draft_is_on_turn (draft)
                      && wg_crossword_draft_get_hint (draft) == NULL;

  wg_actions_add (scene->actions, "take-back", _ ("Take Back"),
                  WG_ACTION_MINOR | (can_take_back ? 0 : WG_ACTION_DISABLED));
  wg_actions_add (scene->actions, "hint", _ ("Hint"),
                  WG_ACTION_MINOR | (can_hint ? 0 : WG_ACTION_DISABLED));
}

static void
offer_turn (const WgCrosswordDraft *draft, WgScene *scene)
{
  WgPlacement placement = wg_hand_get_placement (&draft->hand);
  WgActionFlags unseated = draft->view->seat == WG_NO_SEAT ? WG_ACTION_DISABLED : 0;
  WgActionFlags waiting = wg_crossword_draft_is_on_turn (draft) ? 0 : WG_ACTION_DISABLED;
  WgActionFlags none_laid = placement.count == 0 ? WG_ACTION_DISABLED : 0;
  gboolean is_assisted = wg_setup_assists (draft->view->table.setup, draft->view->seat);

  write_note (draft, &placement, scene);
  wg_actions_add (scene->actions, "recall", _ ("Recall"), none_laid);
  wg_actions_add (scene->actions, "shuffle", _ ("Shuffle"), unseated);
  wg_actions_add (scene->actions, "play", _ ("Submit"),
                  none_laid ? none_laid : WG_ACTION_SUGGESTED);
  wg_actions_add (scene->actions, "swap", _ ("Swap"),
                  WG_ACTION_MINOR
                      | (draft->view->table.bag_size == 0 ? WG_ACTION_DISABLED : waiting));
  wg_actions_add (scene->actions, "pass", _ ("Pass"), WG_ACTION_MINOR | waiting);
  if (is_assisted)
    offer_aids (draft, placement.count > 0, scene);
  wg_actions_add (scene->actions, "resign", _ ("Resign"),
                  (is_assisted ? WG_ACTION_TUCKED_AWAY : WG_ACTION_MINOR) | unseated);
  wg_actions_add (scene->actions, "end", _ ("End Game"), WG_ACTION_TUCKED_AWAY);
}

static void
ask_for_letter (const WgAlphabet *alphabet, WgScene *scene)
{
  scene->prompt.title = _ ("Choose the Blank’s Letter");
  for (int letter = 0; letter < wg_alphabet_get_size (alphabet); letter++)
    {
      const char *text = wg_alphabet_get_text (alphabet, letter);

      wg_actions_add (scene->prompt.letters,
                      wg_scene_printf (scene, WG_CROSSWORD_LETTER_PREFIX "%s", text), text, 0);
    }
  wg_actions_add (scene->prompt.answers, "cancel", _ ("Cancel"), 0);
}

void
wg_crossword_fill_scene (const WgDraft *crossword_draft, WgScene *scene)
{
  const WgCrosswordDraft *draft = crossword_draft;
  const WgCrosswordTable *table = &draft->view->table;
  WgStatus status;

  wg_crossword_table_get_status (table, &status);
  wg_scene_set_status (scene, &status);
  scene->headline = wg_scene_take (scene, wg_crossword_tell_headline (table));
  fill_board (draft, scene);
  for (int seat = 0; seat < scene->n_players; seat++)
    fill_player (draft->view, seat, scene);
  wg_crossword_fill_log (draft->view, scene);

  if (scene->is_finished)
    {
      scene->status = wg_scene_take (scene, wg_crossword_tell_ending (table));
      return;
    }

  wg_scene_add_detail (scene, &scene->status,
                       ngettext ("%d tile in the bag", "%d tiles in the bag", table->bag_size),
                       table->bag_size);
  if (table->passes > 0)
    wg_scene_add_detail (scene, &scene->status, _ ("%d of %d passes"), table->passes,
                         WG_CROSSWORD_PASSES_TO_END);
  if (table->setup->seats[table->turn].bot != NULL)
    /* Translators: %s is a computer player. */
    scene->headline =
        wg_scene_printf (scene, _ ("%s is thinking"), scene->players[table->turn].name);
  wg_crossword_fill_unseen (draft->view, scene);
  wg_crossword_fill_rack (&scene->rack, &draft->hand, _ ("Rack"), &table->set, scene);
  if (draft->is_swapping)
    offer_swap (draft, scene);
  else
    offer_turn (draft, scene);
  if (wg_hand_find_unnamed_blank (&draft->hand) != WG_NO_SLOT)
    ask_for_letter (table->set.alphabet, scene);
}
