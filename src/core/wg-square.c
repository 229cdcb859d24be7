/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-square.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>

WgSquareName
wg_square_name (int cell, int size)
{
  WgSquareName name = { { (char) ('A' + cell % size) } };
  int row = cell / size + 1;

  /* Not printf, since each scene names every square. */
  if (row >= 10)
    name.text[1] = (char) ('0' + row / 10);
  name.text[1 + (row >= 10)] = (char) ('0' + row % 10);
  return name;
}

WgSquareName
wg_square_notation (int cell, int size)
{
  WgSquareName name = wg_square_name (cell, size);

  name.text[0] = g_ascii_tolower (name.text[0]);
  return name;
}

gboolean
wg_square_parse (const char *text, int size, int *cell, GError **error)
{
  int column = g_ascii_toupper (text[0]) - 'A';
  int row = 0;

  if (column < 0 || column >= size || !g_ascii_isdigit (text[1])
      || !wg_text_to_int (text + 1, 1, size, &row))
    {
      g_autofree char *excerpt = wg_text_excerpt (text);

      return wg_invalid (error, _ ("“%s” is not a square from A1 to %s."), excerpt,
                         wg_square_name (size * size - 1, size).text);
    }
  *cell = (row - 1) * size + column;
  return TRUE;
}
