/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-leaves.h"

#include "wg-error.h"
#include "wg-text.h"

#include <string.h>

/* Far above any real weight. */
#define MAX_WEIGHT (100 * WG_POINT)

/* Groups are numbered in the combinatorial number system, the smaller first. These are what a
 * tile of @kind adds to the number as the first, second, third or fourth of its group. */
WG_INLINE void
get_steps (guint kind, guint steps[WG_LEAVE_ORDER])
{
  guint among_equals = 1, n_smaller = 1;

#pragma GCC unroll 4
  for (guint nth = 0; nth < WG_LEAVE_ORDER; nth++)
    {
      among_equals = among_equals * (kind + nth) / (nth + 1);
      steps[nth] = among_equals + n_smaller;
      n_smaller = n_smaller * (WG_CROSSWORD_KINDS + nth) / (nth + 1);
    }
}

static int
index_group (const WgSortedRack *group)
{
  guint steps[WG_LEAVE_ORDER], index = 0;

  for (int nth = 0; nth < group->size; nth++)
    {
      get_steps (group->kinds[nth], steps);
      index += steps[nth];
    }
  return (int) index;
}

/* Unrolled, the sizes of the parts are constants, and no branch is left. */
WG_INLINE void
index_parts (const WgSortedRack *rack, guint16 *groups)
{
  groups[0] = 0;
#pragma GCC unroll 7
  for (int tile = 0; tile < WG_CROSSWORD_RACK_SIZE; tile++)
    {
      guint steps[WG_LEAVE_ORDER], bit = 1U << tile;

      get_steps (rack->kinds[tile], steps);
#pragma GCC unroll 64
      for (guint part = 0; part < bit; part++)
        groups[part | bit] =
            wg_bits_count (part) < WG_LEAVE_ORDER ? groups[part] + steps[wg_bits_count (part)] : 0;
    }
}

void
wg_leaves_index_parts (const WgSortedRack *rack, guint16 groups[WG_RACK_PARTS])
{
  index_parts (rack, groups);
}

WG_HOT void
wg_leaves_value_parts (const WgLeaves *self, const WgSortedRack *rack, gint16 values[WG_RACK_PARTS])
{
  guint16 groups[WG_RACK_PARTS];

  index_parts (rack, groups);
#pragma GCC unroll 128
  for (guint part = 0; part < WG_RACK_PARTS; part++)
    values[part] = self->weights[groups[part]];

    /* Sums over subsets: after each tile, a part has gathered the parts that lack only such tiles.
     */
#pragma GCC unroll 7
  for (guint bit = 1; bit < WG_RACK_PARTS; bit *= 2)
    for (guint block = 0; block < WG_RACK_PARTS; block += 2 * bit)
      for (guint part = block; part < block + bit; part++)
        values[part + bit] += values[part];
}

static void
visit_groups (const WgTileSet *set,
              WgSortedRack group,
              int size,
              WgGroupFunc func,
              gpointer user_data)
{
  if (group.size == size)
    {
      func (&group, index_group (&group), user_data);
      return;
    }
  for (int kind = group.size > 0 ? group.kinds[group.size - 1] : 0; kind < WG_CROSSWORD_KINDS;
       kind++)
    {
      WgSortedRack larger = group;
      int copies = set->all.counts[kind];

      wg_sorted_rack_add (&larger, kind);
      if (copies >= larger.size || (copies > 0 && larger.kinds[group.size - copies] != kind))
        visit_groups (set, larger, size, func, user_data);
    }
}

void
wg_leaves_foreach_group (const WgTileSet *set, WgGroupFunc func, gpointer user_data)
{
  for (int size = 1; size <= WG_LEAVE_ORDER; size++)
    visit_groups (set, (WgSortedRack){ 0 }, size, func, user_data);
}

/* The file has tens of thousands of lines, too many for wg_tiles_parse(). */
static gboolean
parse_line (WgLeaves *self, const char *line, const gunichar *characters)
{
  WgSortedRack group = { 0 };
  int weight = 0;

  for (; *line != ' ' && *line != '\0' && group.size < WG_LEAVE_ORDER;
       line = g_utf8_next_char (line))
    {
      gunichar character = g_utf8_get_char (line);
      int kind = 0;

      while (kind < WG_CROSSWORD_KINDS && characters[kind] != character)
        kind++;
      if (kind == WG_CROSSWORD_KINDS)
        return FALSE;
      wg_sorted_rack_add (&group, kind);
    }
  if (group.size == 0 || *line != ' '
      || !wg_text_to_int (line + 1, -MAX_WEIGHT, MAX_WEIGHT, &weight))
    return FALSE;
  self->weights[index_group (&group)] = (gint16) weight;
  return TRUE;
}

gboolean
wg_leaves_parse (WgLeaves *self, const char *text, const WgTileSet *set, GError **error)
{
  g_autofree char *lines = g_utf8_make_valid (text, -1);
  gunichar characters[WG_CROSSWORD_KINDS] = { 0 };
  char *rest = NULL;

  for (int kind = 0; kind < WG_CROSSWORD_KINDS; kind++)
    if (set->all.counts[kind] > 0)
      characters[kind] = g_utf8_get_char (wg_tile_set_get_text (set, kind));

  memset (self, 0, sizeof *self);
  for (char *line = strtok_r (lines, "\n", &rest); line != NULL;
       line = strtok_r (NULL, "\n", &rest))
    if (*line != '#' && !parse_line (self, line, characters))
      return wg_invalid (error, "“%s” is not a group of tiles and its weight.", line);
  return TRUE;
}

typedef struct
{
  const WgLeaves *leaves;
  const WgTileSet *set;
  GString *text;
} Writer;

static void
write_group (const WgSortedRack *group, int index, gpointer user_data)
{
  Writer *writer = user_data;

  if (writer->leaves->weights[index] == 0)
    return;
  for (int i = 0; i < group->size; i++)
    g_string_append (writer->text, wg_tile_set_get_text (writer->set, group->kinds[i]));
  g_string_append_printf (writer->text, " %d\n", writer->leaves->weights[index]);
}

char *
wg_leaves_format (const WgLeaves *self, const WgTileSet *set)
{
  Writer writer = { self, set, g_string_new (NULL) };

  wg_leaves_foreach_group (set, write_group, &writer);
  return g_string_free (writer.text, FALSE);
}
