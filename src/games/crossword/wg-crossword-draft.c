/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-draft.h"

#include "wg-crossword-story.h"

#include <glib/gi18n.h>
#include <string.h>

WgDraft *
wg_crossword_draft_new (WgWordList *words)
{
  WgCrosswordDraft *self = g_new0 (WgCrosswordDraft, 1);

  self->cursor = WG_CROSSWORD_STAR;
  return self;
}

void
wg_crossword_draft_free (WgDraft *draft)
{
  g_free (draft);
}

void
wg_crossword_draft_follow (WgDraft *draft, const WgView *view)
{
  WgCrosswordDraft *self = draft;

  self->view = view;
  self->shows_hint = FALSE;
  /* A rack that was only covered for a while keeps the tiles that were laid. */
  if (self->hand.count > 0 && self->turn_number == self->view->table.turn_number
      && wg_crossword_draft_is_on_turn (self))
    return;
  *self = (WgCrosswordDraft){ .view = view,
                              .turn_number = self->view->table.turn_number,
                              .hand = self->hand,
                              .cursor = self->cursor,
                              .last_pressed = WG_NO_CELL };
  wg_hand_refill (&self->hand, &self->view->rack);
}

gboolean
wg_crossword_draft_is_on_turn (const WgCrosswordDraft *self)
{
  return self->view->table.ending == WG_CROSSWORD_GOING_ON
         && self->view->table.turn == self->view->seat;
}

const WgCrosswordAid *
wg_crossword_draft_get_hint (const WgCrosswordDraft *self)
{
  return wg_crossword_table_find_hint (&self->view->table, self->view->aids);
}

static gboolean
is_played (const WgCrosswordDraft *self, int cell)
{
  return self->view->table.board.squares[cell].is_present;
}

static gboolean
is_on_rack (const WgCrosswordDraft *self, int slot)
{
  return slot >= 0 && slot < self->hand.count && self->hand.tiles[slot].cell == WG_NO_CELL;
}

/* The first square from @cell on, in the typing direction, with no tile. */
static int
find_empty (const WgCrosswordDraft *self, int cell)
{
  while (cell != WG_NO_CELL
         && (is_played (self, cell) || wg_hand_find_at (&self->hand, cell) != WG_NO_SLOT))
    cell = wg_crossword_step (cell, self->is_down, 1);
  return cell;
}

static void
name_blank (WgCrosswordDraft *self, int slot, WgLetter letter, WgReply *reply)
{
  self->hand.tiles[slot].letter = letter;
  if (letter != WG_NO_LETTER)
    /* Translators: a letter and a square. */
    wg_reply_say (reply, _ ("Blank as %s on %s"),
                  wg_tile_set_get_text (&self->view->table.set, letter),
                  wg_square_name (self->hand.tiles[slot].cell, WG_CROSSWORD_SIZE).text);
}

static const char *
tell_slot (const WgCrosswordDraft *self, int slot)
{
  return wg_crossword_tell_kind (&self->view->table.set, self->hand.tiles[slot].kind);
}

static void
recall (WgCrosswordDraft *self, int slot, WgReply *reply)
{
  wg_hand_recall (&self->hand, slot);
  wg_reply_cue (reply, WG_CUE_REMOVED, WG_NO_CELL, 0);
  /* Translators: %s is the letter of a tile that has gone back to the rack. */
  wg_reply_say (reply, _ ("Recalled: %s"), tell_slot (self, slot));
}

/* A pending tile that is in the way goes to where this one came from. */
static void
lay (WgCrosswordDraft *self, int slot, int cell, WgReply *reply)
{
  int displaced = wg_hand_find_at (&self->hand, cell);
  int origin = self->hand.tiles[slot].cell;

  if (is_played (self, cell))
    {
      wg_reply_refuse (reply, _ ("There is already a tile on %s."),
                       wg_square_name (cell, WG_CROSSWORD_SIZE).text);
      return;
    }
  if (displaced != WG_NO_SLOT && origin == WG_NO_CELL)
    wg_hand_recall (&self->hand, displaced);
  else if (displaced != WG_NO_SLOT)
    wg_hand_lay (&self->hand, displaced, origin);
  wg_hand_lay (&self->hand, slot, cell);
  self->cursor = cell;
  wg_reply_cue (reply, WG_CUE_ADDED, cell, 0);
  if (self->hand.tiles[slot].kind != WG_CROSSWORD_BLANK)
    wg_reply_say (reply, _ ("%s on %s"),
                  wg_tile_set_get_text (&self->view->table.set, self->hand.tiles[slot].kind),
                  wg_square_name (cell, WG_CROSSWORD_SIZE).text);
}

static gboolean
lay_at_cursor (WgCrosswordDraft *self, int slot, WgReply *reply)
{
  int cell = find_empty (self, self->cursor);

  if (cell == WG_NO_CELL)
    {
      wg_reply_refuse (reply, _ ("There is no room left on this line."));
      return FALSE;
    }
  lay (self, slot, cell, reply);
  cell = find_empty (self, cell);
  if (cell != WG_NO_CELL)
    self->cursor = cell;
  return TRUE;
}

static void
refuse_missing (WgCrosswordDraft *self, int kind, WgReply *reply)
{
  if (kind == WG_CROSSWORD_BLANK)
    wg_reply_refuse (reply, _ ("There is no blank on your rack."));
  else
    wg_reply_refuse (reply, _ ("There is no %s on your rack."),
                     wg_tile_set_get_text (&self->view->table.set, kind));
}

/* A real tile first, else a blank. */
static int
find_tile_for (WgCrosswordDraft *self, WgLetter letter, gboolean wants_blank, WgReply *reply)
{
  int slot = wants_blank ? WG_NO_SLOT : wg_hand_find_free (&self->hand, letter);

  if (slot == WG_NO_SLOT)
    slot = wg_hand_find_free (&self->hand, WG_CROSSWORD_BLANK);
  if (slot == WG_NO_SLOT)
    refuse_missing (self, wants_blank ? WG_CROSSWORD_BLANK : letter, reply);
  return slot;
}

static void
toggle_mark (WgCrosswordDraft *self, int slot, WgReply *reply)
{
  gboolean is_marked;

  if (!is_on_rack (self, slot))
    return;
  is_marked = !self->hand.tiles[slot].is_marked;
  if (!self->is_swapping)
    wg_hand_unmark_all (&self->hand);
  self->hand.tiles[slot].is_marked = is_marked;
  wg_reply_cue (reply, is_marked ? WG_CUE_ADDED : WG_CUE_REMOVED, WG_NO_CELL, 0);
  /* Translators: %s is the letter of a rack tile that is picked up or marked, or no longer is. */
  wg_reply_say (reply, is_marked ? _ ("Chosen: %s") : _ ("Not chosen: %s"), tell_slot (self, slot));
}

/* Once every tile of @kind is chosen, typing it again lets one go. */
static void
toggle_mark_by_kind (WgCrosswordDraft *self, int kind, WgReply *reply)
{
  int slot = wg_hand_find_free (&self->hand, kind);

  for (int i = 0; slot == WG_NO_SLOT && i < self->hand.count; i++)
    if (self->hand.tiles[i].kind == kind)
      slot = i;
  if (slot == WG_NO_SLOT)
    refuse_missing (self, kind, reply);
  else
    toggle_mark (self, slot, reply);
}

/* Returns FALSE when the rest of the text should be dropped. */
static gboolean
type_character (WgCrosswordDraft *self, const char *text, WgReply *reply)
{
  WgLetter letter = wg_alphabet_find (self->view->table.set.alphabet, text);
  int numbered = g_ascii_isdigit (*text) ? *text - '1' : WG_NO_SLOT;
  gboolean wants_blank = self->wants_blank;
  int slot;

  if (self->is_swapping)
    {
      if (numbered != WG_NO_SLOT)
        toggle_mark (self, numbered, reply);
      else if (*text == '?' || letter != WG_NO_LETTER)
        toggle_mark_by_kind (self, *text == '?' ? WG_CROSSWORD_BLANK : letter, reply);
      return TRUE;
    }

  self->wants_blank = *text == '?';
  if (is_on_rack (self, numbered))
    return lay_at_cursor (self, numbered, reply);
  if (letter == WG_NO_LETTER)
    return TRUE;
  /* The cursor rests on a played tile only when put there, to spell a word from its start. */
  if (is_played (self, self->cursor)
      && self->view->table.board.squares[self->cursor].letter == letter
      && wg_crossword_step (self->cursor, self->is_down, 1) != WG_NO_CELL)
    {
      self->cursor = wg_crossword_step (self->cursor, self->is_down, 1);
      return TRUE;
    }

  wg_hand_unmark_all (&self->hand);
  slot = find_tile_for (self, letter, wants_blank, reply);
  if (slot == WG_NO_SLOT || !lay_at_cursor (self, slot, reply))
    return FALSE;
  if (self->hand.tiles[slot].kind == WG_CROSSWORD_BLANK)
    name_blank (self, slot, letter, reply);
  else
    /* A screen reader has echoed the key, and is about to name the next square. */
    g_clear_pointer (&g_array_index (reply->cues, WgCue, reply->cues->len - 1).sentence, g_free);
  return TRUE;
}

static void
type (WgCrosswordDraft *self, const char *text, WgReply *reply)
{
  const WgAlphabet *alphabet = self->view->table.set.alphabet;
  g_autofree char *folded = wg_alphabet_fold (alphabet, text);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *character = g_utf8_substring (p, 0, 1);
      int unnamed = wg_hand_find_unnamed_blank (&self->hand);

      if (unnamed != WG_NO_SLOT)
        name_blank (self, unnamed, wg_alphabet_find (alphabet, character), reply);
      else if (!type_character (self, character, reply))
        break;
    }
}

static void
press_square (WgCrosswordDraft *self, int cell, gboolean turns, WgReply *reply)
{
  int held = self->is_swapping ? WG_NO_SLOT : wg_hand_find_marked (&self->hand);
  int pending = wg_hand_find_at (&self->hand, cell);

  self->cursor = cell;
  if (held != WG_NO_SLOT)
    lay (self, held, cell, reply);
  else if (pending != WG_NO_SLOT)
    recall (self, pending, reply);
  else
    {
      self->is_down ^= turns;
      self->last_pressed = cell;
    }
}

static void
drop (WgCrosswordDraft *self, WgPlace from, WgPlace to, WgReply *reply)
{
  int slot = from.zone == WG_ZONE_BOARD ? wg_hand_find_at (&self->hand, from.index) : from.index;

  if (from.zone == WG_ZONE_BOARD ? slot == WG_NO_SLOT : !is_on_rack (self, slot))
    return;

  if (to.zone == WG_ZONE_BOARD)
    {
      if (wg_crossword_draft_is_on_turn (self) && !self->is_swapping)
        lay (self, slot, to.index, reply);
      return;
    }
  if (from.zone == WG_ZONE_BOARD)
    recall (self, slot, reply);
  if (to.zone == WG_ZONE_RACK)
    wg_hand_move (&self->hand, slot, CLAMP (to.index, 0, self->hand.count - 1));
}

static void
take_back_last (WgCrosswordDraft *self, WgReply *reply)
{
  int slot = wg_hand_find_last_laid (&self->hand);

  if (slot == WG_NO_SLOT)
    return;
  self->cursor = self->hand.tiles[slot].cell;
  recall (self, slot, reply);
}

static void
recall_all (WgCrosswordDraft *self, WgReply *reply)
{
  while (wg_hand_find_last_laid (&self->hand) != WG_NO_SLOT)
    take_back_last (self, reply);
  if (reply->cues->len > 1)
    {
      g_array_set_size (reply->cues, 1);
      wg_reply_say (reply, "%s", _ ("Recalled"));
    }
  wg_hand_unmark_all (&self->hand);
  self->is_swapping = self->wants_blank = FALSE;
}

static void
submit (WgCrosswordDraft *self, WgReply *reply)
{
  const WgTileSet *set = &self->view->table.set;
  WgPlacement placement = wg_hand_get_placement (&self->hand);
  WgTiles marked = wg_hand_get_marked (&self->hand);
  g_autofree char *letters = wg_tiles_format (&marked, set);

  if (self->is_swapping && *letters != '\0')
    reply->move = g_strconcat ("swap ", letters, NULL);
  else if (placement.count > 0)
    reply->move = wg_placement_format (&placement, set);
  else
    wg_reply_say (reply, "%s",
                  self->is_swapping ? _ ("Choose the tiles to swap") : _ ("No tile is laid."));
}

static void
command (WgCrosswordDraft *self, const char *text, WgReply *reply)
{
  const WgCrosswordTable *table = &self->view->table;
  g_autoptr (GError) error = NULL;
  WgPlacement placement;

  wg_hand_recall_all (&self->hand);
  self->is_swapping = FALSE;
  if (g_ascii_strcasecmp (text, "pass") == 0)
    wg_reply_submit (reply, "pass");
  else if (strchr (text, '=') != NULL || g_ascii_strncasecmp (text, "swap", strlen ("swap")) == 0)
    wg_reply_submit (reply, text);
  else if (!wg_placement_parse_casual (&placement, text, &table->board, &table->set, &error))
    wg_reply_refuse (reply, "%s", error->message);
  else
    {
      for (int i = 0; i < placement.count; i++)
        {
          WgPiece piece = placement.tiles[i].piece;
          int slot = find_tile_for (self, piece.letter, piece.is_blank, reply);

          if (slot == WG_NO_SLOT)
            {
              wg_hand_recall_all (&self->hand);
              return;
            }
          wg_hand_lay (&self->hand, slot, placement.tiles[i].cell);
          self->hand.tiles[slot].letter = piece.letter;
        }
      submit (self, reply);
    }
}

static void
act (WgCrosswordDraft *self, const char *id, WgReply *reply)
{
  if (g_str_equal (id, "play"))
    submit (self, reply);
  else if (g_str_equal (id, "recall") || g_str_equal (id, "cancel"))
    recall_all (self, reply);
  else if (g_str_equal (id, "shuffle"))
    {
      wg_hand_shuffle (&self->hand);
      wg_reply_say (reply, "%s", _ ("Shuffled"));
    }
  else if (g_str_equal (id, "swap"))
    {
      recall_all (self, reply);
      self->is_swapping = TRUE;
      wg_reply_say (reply, "%s", _ ("Choose the tiles to swap"));
    }
  else
    wg_reply_submit (reply, id);
}

/* While a blank waits for its letter, nothing else may happen. */
static void
answer_for_blank (WgCrosswordDraft *self, const WgInput *input, WgReply *reply)
{
  if (input->kind == WG_INPUT_TEXT)
    type (self, input->text, reply);
  else if (input->kind == WG_INPUT_ACTION
           && g_str_has_prefix (input->text, WG_CROSSWORD_LETTER_PREFIX))
    type (self, input->text + strlen (WG_CROSSWORD_LETTER_PREFIX), reply);
  else if (input->kind == WG_INPUT_ACTION || input->kind == WG_INPUT_ESCAPE
           || input->kind == WG_INPUT_BACKSPACE)
    take_back_last (self, reply);
}

static void
edit (WgCrosswordDraft *self, const WgInput *input, gboolean is_second_press, WgReply *reply)
{
  switch (input->kind)
    {
    case WG_INPUT_PRESS:
      if (input->place.zone == WG_ZONE_BOARD)
        press_square (self, input->place.index, is_second_press, reply);
      else if (input->place.zone == WG_ZONE_RACK)
        toggle_mark (self, input->place.index, reply);
      break;
    case WG_INPUT_SPACE:
      if (!self->is_swapping && wg_hand_find_marked (&self->hand) != WG_NO_SLOT)
        press_square (self, self->cursor, FALSE, reply);
      else
        {
          self->is_down = !self->is_down;
          wg_cue_array_add (reply->cues, WG_CUE_TOLD,
                            self->is_down ? C_ ("direction", "Down") : C_ ("direction", "Across"));
        }
      break;
    case WG_INPUT_TEXT:
      type (self, input->text, reply);
      break;
    case WG_INPUT_BACKSPACE:
      take_back_last (self, reply);
      break;
    case WG_INPUT_ESCAPE:
      recall_all (self, reply);
      break;
    case WG_INPUT_ENTER:
      submit (self, reply);
      break;
    case WG_INPUT_COMMAND:
      command (self, input->text, reply);
      break;
    default:
      break;
    }
}

static gboolean
is_off_board (WgPlace place)
{
  return place.zone == WG_ZONE_BOARD && (place.index < 0 || place.index >= WG_CROSSWORD_CELLS);
}

void
wg_crossword_draft_input (WgDraft *draft, const WgInput *input, WgReply *reply)
{
  WgCrosswordDraft *self = draft;
  gboolean is_second_press = input->place.index == self->last_pressed;

  if (is_off_board (input->place) || is_off_board (input->from))
    return;
  /* Every screen is sent a hint, but only the one whose view holds it may draw it. */
  if (input->kind == WG_INPUT_SHOW)
    {
      self->shows_hint = *input->text != '\0' && wg_crossword_draft_get_hint (self) != NULL;
      return;
    }

  self->last_pressed = WG_NO_CELL;
  if (wg_hand_find_unnamed_blank (&self->hand) != WG_NO_SLOT)
    answer_for_blank (self, input, reply);
  else if (input->kind == WG_INPUT_ACTION)
    act (self, input->text, reply);
  else if (input->kind == WG_INPUT_DROP)
    drop (self, input->from, input->place, reply);
  else if (input->kind != WG_INPUT_CURSOR && wg_crossword_draft_is_on_turn (self))
    edit (self, input, is_second_press, reply);
  else if (input->place.zone == WG_ZONE_BOARD)
    self->cursor = input->place.index;
}
