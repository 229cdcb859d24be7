/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-answers.h"

#include "wg-clash-draft.h"
#include "wg-clash-speller.h"
#include "wg-text.h"

#include <glib/gi18n.h>

static const WgClashPosition *
get_position (const WgClashDraft *draft)
{
  return &draft->view->table.position;
}

static char *
list_squares (WgCells cells, int size)
{
  GString *text = g_string_new (NULL);

  while (cells != 0)
    wg_list (text, "%s", wg_square_name (wg_cells_pop (&cells), size).text);
  return g_string_free (text, FALSE);
}

static char *
list_tiles (const WgQuestion *question, WgCells cells)
{
  GString *text = g_string_new (NULL);

  while (cells != 0)
    {
      int cell = wg_cells_pop (&cells);

      /* Translators: a letter and its square. */
      wg_list (text, _ ("%s on %s"), wg_question_say_cell (question, cell),
               wg_square_name (cell, question->scene->size).text);
    }
  return g_string_free (text, FALSE);
}

static WgCells
get_sides (const WgClashGrid *grid, int cell)
{
  WgCells sides = 0;

  for (WgCells touching = grid->touching[cell]; touching != 0;)
    {
      int other = wg_cells_pop (&touching);

      if (other / grid->size == cell / grid->size || other % grid->size == cell % grid->size)
        sides |= WG_CELL (other);
    }
  return sides;
}

static void
tell_lock (const WgClashPosition *position, int cell, int owner, GString *answer)
{
  WgCells locked = wg_clash_position_get_locked (position),
          sides = get_sides (&position->grid, cell);
  gboolean is_locked = (locked & WG_CELL (cell)) != 0;
  g_autofree char *squares = list_squares (
      sides & ~(is_locked ? locked : position->board.owned[owner]), position->grid.size);

  if (!is_locked)
    wg_say (answer, _ ("To lock it, its owner needs %s."), squares);
  else if (*squares != '\0')
    wg_say (answer, _ ("To unlock it, steal any of %s."), squares);
  else
    wg_say (answer, "%s", _ ("The tiles at its sides are locked too."));
}

static void
tell_square (const WgClashDraft *draft, const WgQuestion *question, GString *answer)
{
  const WgClashTable *table = &draft->view->table;
  const WgTile *tile = &question->scene->cells[question->cell];
  g_autofree char *touching = list_tiles (question, table->position.grid.touching[question->cell]);
  g_autoptr (GString) words = g_string_new (NULL);

  wg_say (answer, "%s.", tile->label);
  if (tile->owner != WG_NO_SEAT)
    tell_lock (&table->position, question->cell, tile->owner, answer);
  for (guint i = 0; i < table->deeds->len; i++)
    {
      const WgClashDeed *deed = &g_array_index (table->deeds, WgClashDeed, i);
      g_autofree char *word = wg_clash_path_spell (&deed->path, &table->position.grid);

      for (int step = 0; deed->kind == WG_CLASH_DEED_WORD && step < deed->path.length; step++)
        if (deed->path.cells[step] == question->cell)
          wg_list (words, "%s", word);
    }
  if (words->len > 0)
    /* Translators: of a tile; %s is a list of words. */
    wg_say (answer, _ ("Used in %s."), words->str);
  /* Translators: of a tile; %s is a list such as "E on B2, T on C2". */
  wg_say (answer, _ ("Touches %s."), touching);
}

static void
tell_line (const WgClashDraft *draft, const WgQuestion *question, GString *answer)
{
  g_autoptr (GString) tiles = g_string_new (NULL);

  for (int i = 0; i < question->scene->size; i++)
    {
      int cell = wg_question_get_line_cell (question, i);
      const WgTile *tile = &question->scene->cells[cell];

      wg_list (tiles, "%s", wg_question_say_cell (question, cell));
      if (tile->owner != WG_NO_SEAT)
        wg_say (tiles, "%s", _ (draft->view->table.setup->game->seat_names[tile->owner]));
      if (tile->marks & WG_MARK_LOCKED)
        wg_say (tiles, "%s", _ ("locked"));
      if (tile->marks & WG_MARK_GOLDEN)
        wg_say (tiles, "%s", _ ("golden"));
    }
  wg_question_answer_line (question, tiles->str, answer);
}

static void
tell_board (const WgClashDraft *draft, const WgQuestion *question, GString *answer)
{
  WgQuestion row = *question;

  row.kind = WG_QUESTION_ROW;
  for (int y = 0; y < question->scene->size; y++)
    {
      row.cell = y * question->scene->size;
      if (y > 0)
        g_string_append_c (answer, '\n');
      tell_line (draft, &row, answer);
    }
}

static void
tell_best_squares (const WgClashPosition *position, const WgQuestion *question, GString *answer)
{
  const WgCells *owned = position->board.owned;
  g_autofree char *golden = list_tiles (question, position->grid.golden);
  g_autofree char *free_tiles =
      list_tiles (question, position->grid.all & ~owned[WG_CLASH_RED] & ~owned[WG_CLASH_BLUE]);

  if (*golden != '\0')
    /* Translators: %s is a list of tiles. */
    wg_say (answer, _ ("Golden: %s."), golden);
  if (*free_tiles != '\0')
    /* Translators: %s is a list of tiles that nobody owns. */
    wg_say (answer, _ ("Free: %s."), free_tiles);
  else
    wg_say (answer, "%s", _ ("No tile is free."));
}

static void
tell_path_of (const WgClashPosition *position, const char *word, GString *answer)
{
  g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (WgClashPath));
  g_autoptr (GString) squares = g_string_new (NULL);

  if (wg_text_count_tiles (word) <= WG_CLASH_MAX_WORD)
    wg_clash_spell (position, &(WgClashPath){ 0 }, word, paths);
  for (int i = 0; paths->len > 0 && i < g_array_index (paths, WgClashPath, 0).length; i++)
    wg_list (
        squares, "%s",
        wg_square_name (g_array_index (paths, WgClashPath, 0).cells[i], position->grid.size).text);
  if (paths->len > 0)
    wg_say (answer, _ ("%s is on %s."), word, squares->str);
  else
    wg_say (answer, _ ("No path of touching tiles spells %s."), word);
}

static void
tell_word_so_far (const WgQuestion *question, GString *answer)
{
  const WgScene *scene = question->scene;
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int slot = 0; !scene->is_finished && slot < scene->players[0].rack.n_slots; slot++)
    if (scene->players[0].rack.tiles[slot].marks & WG_MARK_TILE)
      wg_list (letters, "%s",
               wg_voice_say_letter (question->voice, scene->players[0].rack.tiles[slot].text));
  if (letters->len > 0)
    /* Translators: %s is a list of letters. */
    wg_say (answer, _ ("Word so far: %s."), letters->str);
  else
    wg_say (answer, "%s", _ ("No word is begun."));
}

static void
tell_words_used (const WgClashPosition *position, GString *answer)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < position->played->len; i++)
    wg_list (words, "%s", (const char *) position->played->pdata[i]);
  if (words->len > 0)
    wg_say (answer, _ ("Words used: %s."), words->str);
  else
    wg_say (answer, "%s", _ ("No word has been used."));
}

static void
tell_check (const WgClashDraft *draft, const WgQuestion *question, GString *answer)
{
  g_autofree char *preview =
      wg_clash_draft_is_begun (draft) ? wg_clash_draft_dup_preview (draft) : NULL;

  wg_say (answer, "%s", preview != NULL ? preview : _ ("No word is begun."));
}

void
wg_clash_answer (const WgDraft *clash_draft, const WgQuestion *question, GString *answer)
{
  const WgClashDraft *draft = clash_draft;

  switch (question->kind)
    {
    case WG_QUESTION_SQUARE:
      tell_square (draft, question, answer);
      break;
    case WG_QUESTION_ROW:
    case WG_QUESTION_COLUMN:
      tell_line (draft, question, answer);
      break;
    case WG_QUESTION_BOARD:
      tell_board (draft, question, answer);
      break;
    case WG_QUESTION_FIND:
      if (*question->text == '\0')
        tell_best_squares (get_position (draft), question, answer);
      else if (!wg_question_find_letter (question, answer))
        tell_path_of (get_position (draft), question->text, answer);
      break;
    case WG_QUESTION_RACK:
      tell_word_so_far (question, answer);
      break;
    case WG_QUESTION_UNSEEN:
      tell_words_used (get_position (draft), answer);
      break;
    case WG_QUESTION_CHECK:
    default:
      tell_check (draft, question, answer);
      break;
    }
}
