/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-draft.h"

#include "wg-clash-speller.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MISSED_WORDS 6
#define MAX_TYPED_BYTES ((gsize) WG_MAX_PATH * WG_LETTER_SIZE)

static const WgClashPosition *
get_position (const WgClashDraft *self)
{
  return &self->view->table.position;
}

WgDraft *
wg_clash_draft_new (WgWordList *words)
{
  WgClashDraft *self = g_new0 (WgClashDraft, 1);

  self->words = wg_word_list_ref (words);
  self->typed = g_string_new (NULL);
  self->spellings = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  self->missed = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  return self;
}

void
wg_clash_draft_free (WgDraft *draft)
{
  WgClashDraft *self = draft;

  wg_word_list_unref (self->words);
  g_string_free (self->typed, TRUE);
  g_free (self->settled);
  g_array_unref (self->spellings);
  g_array_unref (self->missed);
  g_free (self);
}

gboolean
wg_clash_draft_is_on_turn (const WgClashDraft *self)
{
  return self->status.phase == WG_PHASE_PLAYING && self->status.turn == self->view->seat;
}

gboolean
wg_clash_draft_is_begun (const WgClashDraft *self)
{
  return self->traced.length > 0 || self->typed->len > 0;
}

const WgClashPath *
wg_clash_draft_get_path (const WgClashDraft *self)
{
  return self->n_spelled > 0 ? &g_array_index (self->spellings, WgClashPath, self->chosen)
                             : &self->traced;
}

const char *
wg_clash_draft_get_stray_letters (const WgClashDraft *self)
{
  return self->typed->str + self->n_spelled;
}

char *
wg_clash_draft_dup_stray_sentence (const WgClashDraft *self)
{
  g_autofree char *start = wg_clash_path_spell (&self->traced, &get_position (self)->grid);
  g_autofree char *word = g_strconcat (start, self->typed->str, NULL);

  return g_strdup_printf (_ ("No path of touching tiles spells %s."), word);
}

char *
wg_clash_draft_dup_preview (const WgClashDraft *self)
{
  const WgClashPosition *position = get_position (self);
  const WgClashPath *path = wg_clash_draft_get_path (self);
  WgClashBoard after = wg_clash_board_after (&position->board, &position->grid, path);
  WgClashGain gain = wg_clash_gain_between (&position->grid, &position->board, &after);
  g_autofree char *word = wg_clash_path_spell (path, &position->grid);
  g_autofree char *notation = wg_clash_path_format (path, position->grid.size);
  g_autofree char *squares = g_ascii_strup (notation, -1);

  if (*wg_clash_draft_get_stray_letters (self) != '\0')
    return wg_clash_draft_dup_stray_sentence (self);
  /* Translators: a word, three numbers of tiles, and the squares that spell the word. */
  return g_strdup_printf (_ ("%s would claim %d, steal %d, lock %d, by %s."), word,
                          wg_cells_count (gain.claimed), wg_cells_count (gain.stolen),
                          wg_cells_count (gain.locked), squares);
}

static void
say_word_so_far (const WgClashDraft *self, WgReply *reply)
{
  const WgClashPath *path = wg_clash_draft_get_path (self);
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int i = 0; i < path->length; i++)
    wg_list (letters, "%s", get_position (self)->grid.tiles[path->cells[i]]);
  if (*wg_clash_draft_get_stray_letters (self) != '\0')
    wg_list (letters, "%s", wg_clash_draft_get_stray_letters (self));
  wg_reply_say (reply, "%s", letters->len > 0 ? letters->str : _ ("Cleared"));
}

static int
count_letters (const WgClashDraft *self)
{
  return wg_clash_draft_get_path (self)->length
         + wg_text_count_tiles (wg_clash_draft_get_stray_letters (self));
}

static void
forget_typing (WgClashDraft *self)
{
  g_string_truncate (self->typed, 0);
  g_array_set_size (self->spellings, 0);
  g_clear_pointer (&self->settled, g_free);
  self->n_spelled = self->chosen = 0;
  self->is_mid_tile = FALSE;
}

static void
clear (WgClashDraft *self)
{
  forget_typing (self);
  self->traced.length = self->shown.length = 0;
}

void
wg_clash_draft_follow (WgDraft *draft, const WgView *view)
{
  WgClashDraft *self = draft;

  self->view = view;
  wg_clash_table_get_status (&self->view->table, &self->status);
  clear (self);
  self->cursor = MIN (self->cursor, get_position (self)->grid.n_cells - 1);
  self->has_words_left = wg_clash_list_unplayed (
      get_position (self), self->words, self->status.phase == WG_PHASE_PLAYING ? 0 : MISSED_WORDS,
      self->missed);
}

/* Letters that fit no path are kept, not dropped: otherwise CART could play as CAT. */
static void
respell (WgClashDraft *self)
{
  const char *typed = self->typed->str;

  g_array_set_size (self->spellings, 0);
  self->n_spelled = self->chosen = 0;
  while (self->n_spelled < self->typed->len)
    {
      g_autofree char *start =
          g_strndup (typed, wg_text_next_tile (typed + self->n_spelled) - typed);
      g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));

      wg_clash_spell (get_position (self), &self->traced, start, paths);
      if (paths->len == 0)
        break;
      g_array_unref (self->spellings);
      self->spellings = g_steal_pointer (&paths);
      self->n_spelled = strlen (start);
    }
  /* A preedit may become anything: phonetic methods show त् on the way to ता. */
  self->is_mid_tile = self->n_spelled < self->typed->len
                      && wg_clash_can_spell_on (get_position (self), &self->traced,
                                                self->settled != NULL ? self->settled : typed);
}

static gboolean
has_gone_astray (const WgClashDraft *self)
{
  return self->n_spelled < self->typed->len && !self->is_mid_tile;
}

/* Pointing at a tile settles which path the typed letters take. */
static void
settle_typing (WgClashDraft *self)
{
  self->traced = *wg_clash_draft_get_path (self);
  forget_typing (self);
}

static void
cue_added (const WgClashPath *path, WgReply *reply)
{
  wg_reply_cue (reply, WG_CUE_ADDED, path->cells[path->length - 1], path->length);
}

static int
find_on_path (const WgClashPath *path, int cell)
{
  for (int i = 0; i < path->length; i++)
    if (path->cells[i] == cell)
      return i;
  return -1;
}

static gboolean
touches_end (const WgClashDraft *self, int cell)
{
  const WgClashPath *path = &self->traced;

  return path->length > 0
         && (get_position (self)->grid.touching[path->cells[path->length - 1]] & WG_CELL (cell));
}

static void
append (WgClashDraft *self, int cell, WgReply *reply)
{
  if (self->traced.length == WG_MAX_PATH)
    return;
  self->traced.cells[self->traced.length++] = cell;
  cue_added (&self->traced, reply);
}

static void
cut (WgClashDraft *self, int length, WgReply *reply)
{
  if (length == self->traced.length)
    return;
  self->traced.length = length;
  wg_reply_cue (reply, WG_CUE_REMOVED, WG_NO_CELL, length);
}

/* A tile that does not touch the end of the path begins a new word. */
static void
press (WgClashDraft *self, int cell, gboolean removes_last, WgReply *reply)
{
  int index;

  settle_typing (self);
  index = find_on_path (&self->traced, cell);
  if (index >= 0)
    {
      cut (self, removes_last && index == self->traced.length - 1 ? index : index + 1, reply);
      return;
    }
  if (!touches_end (self, cell))
    self->traced.length = 0;
  append (self, cell, reply);
}

static void
trace_to (WgClashDraft *self, int cell, WgReply *reply)
{
  int index;

  settle_typing (self);
  index = find_on_path (&self->traced, cell);
  if (index >= 0 && index == self->traced.length - 2)
    cut (self, index + 1, reply);
  else if (index < 0 && touches_end (self, cell))
    append (self, cell, reply);
}

/* The whole is folded again, since a mark that is typed by itself changes the letter before it. */
static void
set_typed (WgClashDraft *self, const char *start, const char *more)
{
  g_autofree char *whole = g_strconcat (start, more, NULL);
  g_autofree char *folded = wg_alphabet_fold (self->words->alphabet, whole);
  const char *end;

  g_string_truncate (self->typed, 0);
  for (const char *p = folded; *p != '\0' && self->typed->len < MAX_TYPED_BYTES;
       p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)) || g_unichar_ismark (g_utf8_get_char (p)))
      g_string_append_unichar (self->typed, g_utf8_get_char (p));

  end = self->typed->str;
  for (int length = self->traced.length; *end != '\0' && length < WG_MAX_PATH; length++)
    end = wg_text_next_tile (end);
  g_string_truncate (self->typed, end - self->typed->str);
  respell (self);
}

/* What an input method composes is drawn as if typed, until it is replaced or committed. */
static void
type (WgClashDraft *self, const char *text, gboolean is_preedit, WgReply *reply)
{
  g_autofree char *before = g_strdup (self->typed->str);
  g_autofree char *start =
      self->settled != NULL ? g_steal_pointer (&self->settled) : g_strdup (before);
  gboolean was_astray = has_gone_astray (self);

  if (is_preedit && *text != '\0')
    self->settled = g_strdup (start);
  /* Input methods also report an empty preedit idly, which must not undo the choice of a path. */
  if (*text != '\0' || !g_str_equal (start, before))
    set_typed (self, start, text);

  if ((g_str_equal (self->typed->str, before) && has_gone_astray (self) == was_astray)
      || (is_preedit && *text == '\0'))
    return;
  if (self->typed->len > 0 && self->n_spelled == self->typed->len)
    cue_added (wg_clash_draft_get_path (self), reply);
  else if (has_gone_astray (self) && !is_preedit)
    {
      wg_reply_cue (reply, WG_CUE_BUMPED, WG_NO_CELL, 0);
      if (!was_astray)
        /* Translators: said when a typed letter fits no path of tiles. */
        wg_reply_say (reply, "%s", _ ("No path"));
    }
}

/* As in a text field, an akshara comes apart a sign at a time. */
static void
backspace (WgClashDraft *self, WgReply *reply)
{
  if (self->typed->len == 0)
    {
      cut (self, MAX (self->traced.length - 1, 0), reply);
      return;
    }
  g_clear_pointer (&self->settled, g_free);
  g_string_truncate (self->typed,
                     g_utf8_prev_char (self->typed->str + self->typed->len) - self->typed->str);
  respell (self);
  wg_reply_cue (reply, WG_CUE_REMOVED, WG_NO_CELL, count_letters (self));
}

static void
play (WgClashDraft *self, WgReply *reply)
{
  g_autofree char *text = NULL;

  if (*wg_clash_draft_get_stray_letters (self) != '\0')
    {
      text = wg_clash_draft_dup_stray_sentence (self);
      wg_reply_refuse (reply, "%s", text);
    }
  else if (wg_clash_draft_is_begun (self))
    {
      text = wg_clash_path_format (wg_clash_draft_get_path (self), get_position (self)->grid.size);
      wg_reply_submit (reply, text);
    }
  else
    wg_reply_say (reply, "%s", _ ("No word is begun."));
}

/* Only a path gets through, so that no line of text can pose as another kind of move. */
static void
play_squares (WgClashDraft *self, const char *text, WgReply *reply)
{
  g_autoptr (GError) error = NULL;
  WgClashPath path;

  if (wg_clash_path_parse (&path, text, get_position (self)->grid.size, &error))
    wg_reply_submit (reply, text);
  else
    wg_reply_refuse (reply, "%s", error->message);
}

static gboolean
is_playable (const WgClashDraft *self)
{
  return *wg_clash_draft_get_stray_letters (self) == '\0'
         && wg_clash_position_judge (get_position (self), self->words,
                                     wg_clash_draft_get_path (self), NULL);
}

static void
command (WgClashDraft *self, const char *text, WgReply *reply)
{
  clear (self);
  if (strpbrk (text, "0123456789") != NULL)
    {
      play_squares (self, text, reply);
      return;
    }

  type (self, text, FALSE, reply);
  g_array_set_size (reply->cues, 0);
  if (!wg_clash_draft_is_begun (self))
    wg_reply_refuse (reply, _ ("Write a word, or a path such as “c1 b1 a1”."));
  else if (!g_str_equal (self->typed->str, "PASS"))
    play (self, reply);
  else if (is_playable (self))
    wg_reply_refuse (reply, _ ("PASS is on this grid. Write /play to play it, or /pass to pass."));
  else
    {
      clear (self);
      wg_reply_submit (reply, "pass");
    }
}

static void
show (WgClashDraft *self, const char *move, WgReply *reply)
{
  const WgClashGrid *grid = &get_position (self)->grid;
  int before = self->shown.length;

  if (!wg_clash_path_parse (&self->shown, move, grid->size, NULL)
      || self->shown.length > WG_MAX_PATH)
    self->shown.length = 0;
  if (self->shown.length == before + 1 && self->status.phase == WG_PHASE_PLAYING)
    cue_added (&self->shown, reply);
}

static void
cycle (WgClashDraft *self, WgReply *reply)
{
  g_autofree char *preview = NULL;

  self->chosen = (self->chosen + 1) % self->spellings->len;
  preview = wg_clash_draft_dup_preview (self);
  wg_reply_say (reply, _ ("Path %u of %u. %s"), self->chosen + 1, self->spellings->len, preview);
}

static void
act (WgClashDraft *self, const char *id, WgReply *reply)
{
  if (g_str_has_prefix (id, WG_CLASH_SHOW_PREFIX))
    {
      g_autofree char *squares = g_ascii_strup (id + strlen (WG_CLASH_SHOW_PREFIX), -1);

      show (self, id + strlen (WG_CLASH_SHOW_PREFIX), reply);
      wg_reply_say (reply, "%s", squares);
    }
  else if (g_str_equal (id, "play"))
    play (self, reply);
  else if (g_str_equal (id, "cycle") && self->spellings->len > 0)
    cycle (self, reply);
  else if (g_str_equal (id, "clear"))
    {
      if (wg_clash_draft_is_begun (self))
        wg_cue_array_add (reply->cues, WG_CUE_REMOVED, _ ("Cleared"));
      clear (self);
    }
  else
    wg_reply_submit (reply, id);
}

static void
edit (WgClashDraft *self, const WgInput *input, WgReply *reply)
{
  self->shown.length = 0;
  switch (input->kind)
    {
    case WG_INPUT_PRESS:
    case WG_INPUT_TRACE_FROM:
    case WG_INPUT_SPACE:
      press (self, self->cursor, input->kind != WG_INPUT_TRACE_FROM, reply);
      if (input->kind != WG_INPUT_TRACE_FROM)
        say_word_so_far (self, reply);
      break;
    case WG_INPUT_TRACE_TO:
      trace_to (self, self->cursor, reply);
      break;
    case WG_INPUT_TEXT:
    case WG_INPUT_PREEDIT:
      type (self, input->text, input->kind == WG_INPUT_PREEDIT, reply);
      break;
    case WG_INPUT_BACKSPACE:
      backspace (self, reply);
      say_word_so_far (self, reply);
      break;
    case WG_INPUT_ESCAPE:
      act (self, "clear", reply);
      break;
    case WG_INPUT_ENTER:
      play (self, reply);
      break;
    case WG_INPUT_COMMAND:
      command (self, input->text, reply);
      break;
    default:
      break;
    }
}

void
wg_clash_draft_input (WgDraft *draft, const WgInput *input, WgReply *reply)
{
  WgClashDraft *self = draft;
  gboolean needs_cell = input->kind == WG_INPUT_PRESS || input->kind == WG_INPUT_TRACE_FROM
                        || input->kind == WG_INPUT_TRACE_TO;

  if (input->place.zone == WG_ZONE_BOARD && input->place.index >= 0
      && input->place.index < get_position (self)->grid.n_cells)
    self->cursor = input->place.index;
  else if (needs_cell)
    return;

  if (input->kind == WG_INPUT_SHOW)
    show (self, input->text, reply);
  else if (input->kind == WG_INPUT_ACTION)
    act (self, input->text, reply);
  else if (input->kind != WG_INPUT_CURSOR && wg_clash_draft_is_on_turn (self))
    edit (self, input, reply);
}
