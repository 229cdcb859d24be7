/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-question.h"

#include <glib/gi18n.h>

int
wg_question_get_line_cell (const WgQuestion *self, int index)
{
  int size = self->scene->size;

  return self->kind == WG_QUESTION_COLUMN ? index * size + self->cell % size
                                          : self->cell / size * size + index;
}

void
wg_question_answer_line (const WgQuestion *self, const char *contents, GString *answer)
{
  WgSquareName square = wg_square_name (self->cell, self->scene->size);

  if (self->kind == WG_QUESTION_COLUMN)
    /* Translators: a column's letter, and what is in it. */
    wg_say (answer, _ ("Column %c: %s."), square.text[0], contents);
  else
    /* Translators: a row's number, and what is in it. */
    wg_say (answer, _ ("Row %s: %s."), square.text + 1, contents);
}

gboolean
wg_question_find_letter (const WgQuestion *self, GString *answer)
{
  const WgScene *scene = self->scene;
  g_autoptr (GString) squares = g_string_new (NULL);

  for (int cell = 0; cell < scene->size * scene->size; cell++)
    if (g_str_equal (scene->cells[cell].text, self->text))
      wg_list (squares, "%s", wg_square_name (cell, scene->size).text);
  if (squares->len > 0)
    /* Translators: a letter, and a list of squares. */
    wg_say (answer, _ ("%s is on %s."), wg_voice_say_letter (self->voice, self->text),
            squares->str);
  return squares->len > 0;
}

const char *
wg_question_say_cell (const WgQuestion *self, int cell)
{
  return wg_voice_say_letter (self->voice, self->scene->cells[cell].text);
}
