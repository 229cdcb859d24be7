/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-clash-grid.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>
#include <string.h>

void
wg_clash_grid_init (WgClashGrid *self, int size, gboolean golden)
{
  *self = (WgClashGrid){ .size = size, .n_cells = size * size, .all = WG_CELL (size * size) - 1 };

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      int row = cell / size, column = cell % size;

      if (column == 0)
        self->left_column |= WG_CELL (cell);
      if (column == size - 1)
        self->right_column |= WG_CELL (cell);
      /* The middle of the diagonal: one tile on an odd grid, two on an even one. */
      if (golden && row == column && ABS (2 * row - (size - 1)) <= 1)
        self->golden |= WG_CELL (cell);
      for (int other = 0; other < self->n_cells; other++)
        if (other != cell && ABS (other / size - row) <= 1 && ABS (other % size - column) <= 1)
          self->touching[cell] |= WG_CELL (other);
    }
}

/* Reads one tile into @tile and moves @text past it. */
static gboolean
parse_tile (const char **text, const WgAlphabet *alphabet, char *tile, GError **error)
{
  const char *start = *text;
  const char *closing = *start == '[' ? strchr (start, ']') : NULL;
  g_autofree char *letter = NULL;
  WgLetter parts[WG_CLASH_TILE_LETTERS];

  *text = closing != NULL ? closing + 1 : wg_text_next_tile (start);
  letter = closing != NULL ? g_strndup (start + 1, closing - start - 1)
                           : g_strndup (start, *text - start);
  if (strlen (letter) >= WG_LETTER_SIZE || wg_text_count_tiles (letter) != 1
      || wg_alphabet_spell (alphabet, letter, parts, WG_CLASH_TILE_LETTERS) < 0)
    {
      g_autofree char *excerpt = wg_text_excerpt (letter);

      return wg_invalid (error, _ ("“%s” is not a letter of this word language."), excerpt);
    }
  g_strlcpy (tile, letter, WG_LETTER_SIZE);
  return TRUE;
}

gboolean
wg_clash_grid_parse (WgClashGrid *self,
                     const char *text,
                     const WgLanguage *language,
                     gboolean golden,
                     GError **error)
{
  g_autofree char *upper = wg_text_upper (text);
  g_auto (GStrv) rows = g_strsplit (upper, "/", WG_CLASH_MAX_SIZE + 1);
  const WgAlphabet *alphabet = wg_language_get_alphabet (language);
  int size = (int) g_strv_length (rows);

  if (size < WG_CLASH_MIN_SIZE || size > WG_CLASH_MAX_SIZE)
    return wg_invalid (error, _ ("A grid has 4, 5 or 6 rows of letters, separated by “/”."));

  wg_clash_grid_init (self, size, golden);
  self->shortest_word = language->shortest_word;
  for (int row = 0; row < size; row++)
    {
      const char *p = rows[row];
      int column = 0;

      for (; column < size && *p != '\0'; column++)
        if (!parse_tile (&p, alphabet, self->tiles[row * size + column], error))
          return FALSE;
      if (column < size || *p != '\0')
        return wg_invalid (error, _ ("Row %d of the grid must have %d letters."), row + 1, size);
    }
  return TRUE;
}

char *
wg_clash_grid_format (const WgClashGrid *self)
{
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      const char *tile = self->tiles[cell];

      if (cell > 0 && cell % self->size == 0)
        g_string_append_c (text, '/');
      g_string_append_printf (text, g_utf8_strlen (tile, -1) > 1 ? "[%s]" : "%s", tile);
    }
  return g_string_free (text, FALSE);
}
