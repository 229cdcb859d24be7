/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-crossword-tiles.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>

#define MAX_COPIES 99
#define MAX_POINTS 99

gboolean
wg_tile_set_parse (WgTileSet *self, const char *text, const WgAlphabet *alphabet, GError **error)
{
  g_auto (GStrv) entries = wg_text_split (text);

  g_return_val_if_fail (wg_alphabet_get_size (alphabet) <= WG_CROSSWORD_BLANK, FALSE);

  *self = (WgTileSet){ .alphabet = alphabet };
  for (int i = 0; entries[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (entries[i], ":", -1);
      int kind =
          g_str_equal (parts[0], "?") ? WG_CROSSWORD_BLANK : wg_alphabet_find (alphabet, parts[0]);
      int count = 0, points = 0;

      if (kind == WG_NO_LETTER || g_strv_length (parts) != 3
          || !wg_text_to_int (parts[1], 0, MAX_COPIES, &count)
          || !wg_text_to_int (parts[2], 0, MAX_POINTS, &points))
        return wg_invalid (error, _ ("The set of tiles cannot be read."));
      self->all.counts[kind] = count;
      self->points[kind] = points;
    }
  return TRUE;
}

const char *
wg_tile_set_get_text (const WgTileSet *self, int kind)
{
  return kind == WG_CROSSWORD_BLANK ? "?" : wg_alphabet_get_text (self->alphabet, kind);
}

gboolean
wg_tile_set_read_letter (const WgTileSet *self,
                         const char **text,
                         WgLetter *letter,
                         gboolean *is_lower,
                         GError **error)
{
  const char *start = *text;
  const char *end = *start != '\0' ? g_utf8_next_char (start) : start;
  g_autofree char *given = NULL;
  g_autofree char *upper = NULL;

  while (g_unichar_ismark (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  given = g_strndup (start, end - start);
  upper = wg_text_upper (given);
  *letter = wg_alphabet_find (self->alphabet, upper);
  if (*letter == WG_NO_LETTER)
    {
      g_autofree char *excerpt = wg_text_excerpt (given);

      return wg_invalid (error, _ ("“%s” is not a letter of this word language."), excerpt);
    }
  *is_lower = g_unichar_islower (g_utf8_get_char (start));
  *text = end;
  return TRUE;
}

gboolean
wg_tiles_parse (WgTiles *self, const char *text, const WgTileSet *set, GError **error)
{
  *self = (WgTiles){ 0 };
  for (int count = 0; *text != '\0'; count++)
    {
      WgLetter kind = WG_CROSSWORD_BLANK;
      gboolean is_lower = FALSE;

      if (count == WG_CROSSWORD_RACK_SIZE)
        return wg_invalid (error, _ ("A rack holds at most %d tiles."), WG_CROSSWORD_RACK_SIZE);
      if (*text == '?')
        text++;
      else if (!wg_tile_set_read_letter (set, &text, &kind, &is_lower, error))
        return FALSE;
      self->counts[kind]++;
    }
  return TRUE;
}

char *
wg_tiles_format (const WgTiles *self, const WgTileSet *set)
{
  GString *text = g_string_new (NULL);

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    for (int i = 0; i < self->counts[kind]; i++)
      g_string_append (text, wg_tile_set_get_text (set, kind));
  return g_string_free (text, FALSE);
}

int
wg_tiles_count (const WgTiles *self)
{
  int count = 0;

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    count += self->counts[kind];
  return count;
}

int
wg_tiles_get_points (const WgTiles *self, const WgTileSet *set)
{
  int points = 0;

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    points += self->counts[kind] * set->points[kind];
  return points;
}

gboolean
wg_tiles_contain (const WgTiles *self, const WgTiles *part)
{
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    if (part->counts[kind] > self->counts[kind])
      return FALSE;
  return TRUE;
}

void
wg_tiles_add (WgTiles *self, const WgTiles *more)
{
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    self->counts[kind] += more->counts[kind];
}

void
wg_tiles_remove (WgTiles *self, const WgTiles *part)
{
  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    self->counts[kind] -= part->counts[kind];
}

WgTiles
wg_tiles_pick (const WgTiles *self, int count, GRand *rand)
{
  WgTiles rest = *self, picked = { 0 };

  for (int left = wg_tiles_count (self); count > 0 && left > 0; count--, left--)
    {
      int ticket = g_rand_int_range (rand, 0, left);
      int kind = 0;

      for (; ticket >= rest.counts[kind]; kind++)
        ticket -= rest.counts[kind];
      rest.counts[kind]--;
      picked.counts[kind]++;
    }
  return picked;
}
