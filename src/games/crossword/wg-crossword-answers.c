/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-answers.h"

#include "wg-crossword-draft.h"
#include "wg-crossword-story.h"
#include "wg-crossword-unseen.h"

#include <glib/gi18n.h>

static gboolean
has_tile (const WgScene *scene, int cell)
{
  return cell != WG_NO_CELL && (scene->cells[cell].marks & WG_MARK_TILE);
}

static WgSquareName
name_of (int cell)
{
  return wg_square_name (cell, WG_CROSSWORD_SIZE);
}

/* The tiles in a row from @first on, pending ones too. Returns how many. */
static int
read_run (const WgScene *scene, int first, gboolean is_down, GString *word)
{
  int length = 0;

  for (int cell = first; has_tile (scene, cell);
       cell = wg_crossword_step (cell, is_down, 1), length++)
    g_string_append (word, scene->cells[cell].text);
  return length;
}

/* Adds the word that begins on @first, if one does, and is @wanted where that is given. */
static gboolean
tell_word_at (const WgQuestion *question,
              int first,
              gboolean is_down,
              const char *wanted,
              GString *answer)
{
  g_autoptr (GString) word = g_string_new (NULL);

  if (has_tile (question->scene, wg_crossword_step (first, is_down, -1))
      || read_run (question->scene, first, is_down, word) < 2
      || (wanted != NULL && !g_str_equal (word->str, wanted)))
    return FALSE;
  /* Translators: a word, and the square of its first letter. */
  wg_say (answer, is_down ? _ ("%s down from %s.") : _ ("%s across from %s."), word->str,
          name_of (first).text);
  return TRUE;
}

static void
tell_square (const WgQuestion *question, GString *answer)
{
  static const char *const sides[2][2] = { { N_ ("%s to the left"), N_ ("%s to the right") },
                                           { N_ ("%s above"), N_ ("%s below") } };
  const WgScene *scene = question->scene;
  g_autoptr (GString) neighbours = g_string_new (NULL);

  wg_say (answer, "%s.", scene->cells[question->cell].label);
  for (int is_down = 0; is_down < 2; is_down++)
    {
      int first = question->cell;

      while (has_tile (scene, first) && has_tile (scene, wg_crossword_step (first, is_down, -1)))
        first = wg_crossword_step (first, is_down, -1);
      tell_word_at (question, first, is_down, NULL, answer);
      for (int is_after = 0; is_after < 2; is_after++)
        {
          int cell = wg_crossword_step (question->cell, is_down, is_after ? 1 : -1);
          g_autoptr (GString) side = g_string_new (_ (sides[is_down][is_after]));

          if (has_tile (scene, cell)
              && g_string_replace (side, "%s", wg_question_say_cell (question, cell), 1) > 0)
            wg_list (neighbours, "%s", side->str);
        }
    }
  if (neighbours->len > 0)
    wg_say (answer, "%s.", neighbours->str);
  else
    wg_say (answer, "%s", _ ("No tile is beside it."));
}

static void
tell_line (const WgQuestion *question, GString *answer)
{
  g_autoptr (GString) parts = g_string_new (NULL);

  for (int index = 0; index < WG_CROSSWORD_SIZE;)
    {
      g_autoptr (GString) word = g_string_new (NULL);
      int cell = wg_question_get_line_cell (question, index);
      int length = read_run (question->scene, cell, question->kind == WG_QUESTION_COLUMN, word);

      if (length == 1)
        wg_list (parts, _ ("%s on %s"), wg_question_say_cell (question, cell), name_of (cell).text);
      else if (length > 1)
        /* Translators: a word, and the square of its first letter. */
        wg_list (parts, _ ("%s from %s"), word->str, name_of (cell).text);
      else
        {
          while (
              index + length < WG_CROSSWORD_SIZE
              && !has_tile (question->scene, wg_question_get_line_cell (question, index + length)))
            length++;
          /* Translators: a number of squares in a row with no tile. */
          wg_list (parts, ngettext ("%d empty", "%d empty", length), length);
        }
      index += length;
    }
  wg_question_answer_line (question, parts->str, answer);
}

/* Every word on a line of its own, or else just those that are @wanted. */
static gboolean
tell_words (const WgQuestion *question, const char *wanted, GString *answer)
{
  for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
    for (int is_down = 0; is_down < 2; is_down++)
      if (tell_word_at (question, cell, is_down, wanted, answer) && wanted == NULL)
        g_string_append_c (answer, '\n');
  if (wanted == NULL && answer->len > 0)
    g_string_truncate (answer, answer->len - 1);
  return answer->len > 0;
}

static void
tell_open_premiums (const WgScene *scene, GString *answer)
{
  static const WgPremium best_first[] = { WG_PREMIUM_STAR, WG_PREMIUM_TRIPLE_WORD,
                                          WG_PREMIUM_DOUBLE_WORD, WG_PREMIUM_TRIPLE_LETTER,
                                          WG_PREMIUM_DOUBLE_LETTER };

  for (gsize i = 0; i < G_N_ELEMENTS (best_first); i++)
    {
      g_autoptr (GString) squares = g_string_new (NULL);

      for (int cell = 0; cell < WG_CROSSWORD_CELLS; cell++)
        if (scene->cells[cell].premium == best_first[i] && !has_tile (scene, cell))
          wg_list (squares, "%s", name_of (cell).text);
      if (squares->len > 0)
        wg_say (answer, "%s: %s.", wg_crossword_tell_premium (best_first[i]), squares->str);
    }
  if (answer->len == 0)
    wg_say (answer, "%s", _ ("No premium square is open."));
}

static void
tell_rack (const WgCrosswordDraft *draft, const WgQuestion *question, GString *answer)
{
  g_autoptr (GString) held = g_string_new (NULL);
  g_autoptr (GString) laid = g_string_new (NULL);

  for (int slot = 0; slot < draft->hand.count; slot++)
    wg_list (draft->hand.tiles[slot].cell == WG_NO_CELL ? held : laid, "%s",
             wg_voice_say_letter (
                 question->voice,
                 wg_crossword_tell_kind (&draft->view->table.set, draft->hand.tiles[slot].kind)));

  if (question->scene->is_covered)
    wg_say (answer, "%s", _ ("Press Ready first, to see your rack."));
  else if (draft->view->seat == WG_NO_SEAT)
    wg_say (answer, "%s", _ ("No rack is on show here."));
  else if (held->len > 0)
    /* Translators: %s is a list of letters. */
    wg_say (answer, _ ("Rack: %s."), held->str);
  else
    wg_say (answer, "%s", _ ("The rack is empty."));
  if (laid->len > 0)
    /* Translators: %s is a list of letters that are laid but not yet submitted. */
    wg_say (answer, _ ("Pending: %s."), laid->str);
}

static void
tell_check (const WgCrosswordDraft *draft, const WgQuestion *question, GString *answer)
{
  const WgCrosswordTable *table = &draft->view->table;
  WgPlacement placement = wg_hand_get_placement (&draft->hand);
  g_autoptr (GError) error = NULL;
  WgCrosswordOutcome outcome;

  if (placement.count == 0)
    wg_say (answer, "%s", _ ("No tile is laid."));
  else if (!wg_crossword_board_try (&table->board, &table->set, &placement, &outcome, &error))
    wg_say (answer, "%s", error->message);
  else
    {
      for (int i = 0; i < outcome.n_words; i++)
        tell_word_at (question, outcome.words[i].first_cell, outcome.words[i].is_down, NULL,
                      answer);
      wg_say (answer, ngettext ("%d point.", "%d points.", outcome.points), outcome.points);
    }
}

void
wg_crossword_answer (const WgDraft *crossword_draft, const WgQuestion *question, GString *answer)
{
  const WgCrosswordDraft *draft = crossword_draft;

  switch (question->kind)
    {
    case WG_QUESTION_SQUARE:
      tell_square (question, answer);
      break;
    case WG_QUESTION_ROW:
    case WG_QUESTION_COLUMN:
      tell_line (question, answer);
      break;
    case WG_QUESTION_BOARD:
      if (!tell_words (question, NULL, answer))
        wg_say (answer, "%s", _ ("No word is on the board."));
      break;
    case WG_QUESTION_FIND:
      if (*question->text == '\0')
        tell_open_premiums (question->scene, answer);
      else if (!wg_question_find_letter (question, answer)
               && !tell_words (question, question->text, answer))
        wg_say (answer, _ ("%s is not on the board."), question->text);
      break;
    case WG_QUESTION_RACK:
      tell_rack (draft, question, answer);
      break;
    case WG_QUESTION_UNSEEN:
      wg_crossword_tell_unseen (draft->view, question->voice, answer);
      break;
    case WG_QUESTION_CHECK:
    default:
      tell_check (draft, question, answer);
      break;
    }
}
