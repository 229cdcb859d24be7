/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-scene-text.h"

#include "wg-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define PLAIN "\033[0m"

/* The columns that a terminal gives it. */
static int
get_width (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += !g_unichar_iszerowidth (g_utf8_get_char (p));
  return width;
}

/* Brackets show the owner where there is no colour. */
static void
print_owned_tile (const WgTile *tile, int widest, gboolean in_colour)
{
  static const char *const colours[] = { "\033[1;31m", "\033[1;34m" };
  static const char *const brackets[] = { "()", "[]" };
  const char *around = tile->owner != WG_NO_SEAT ? brackets[tile->owner] : "  ";
  gboolean is_tinted = in_colour && tile->owner != WG_NO_SEAT;
  g_autofree char *marks = g_strconcat (tile->marks & WG_MARK_GOLDEN ? "*" : "",
                                        tile->marks & WG_MARK_LOCKED ? "#" : "", NULL);

  printf ("%s%c%s%c%-*s%s", is_tinted ? colours[tile->owner] : "", around[0], tile->text, around[1],
          3 + widest - get_width (tile->text), marks, is_tinted ? PLAIN : "");
}

static void
print_square (const WgTile *tile, gboolean in_colour)
{
  static const char premiums[] = {
    [WG_PREMIUM_NONE] = '.',          [WG_PREMIUM_DOUBLE_LETTER] = '\'',
    [WG_PREMIUM_TRIPLE_LETTER] = '"', [WG_PREMIUM_DOUBLE_WORD] = '-',
    [WG_PREMIUM_TRIPLE_WORD] = '=',   [WG_PREMIUM_STAR] = '*'
  };
  g_autofree char *lower = wg_text_lower (tile->text);

  if ((tile->marks & WG_MARK_TILE) && !(tile->marks & WG_MARK_PENDING))
    printf (" %s%s%s", in_colour ? "\033[1m" : "", tile->marks & WG_MARK_BLANK ? lower : tile->text,
            in_colour ? PLAIN : "");
  else
    printf (" %s%c%s", in_colour ? "\033[2m" : "", premiums[tile->premium], in_colour ? PLAIN : "");
}

static void
print_board (const WgScene *scene, gboolean in_colour)
{
  int widest = 1;

  for (int cell = 0; cell < scene->size * scene->size; cell++)
    widest = MAX (widest, get_width (scene->cells[cell].text));
  printf ("   ");
  for (int column = 0; column < scene->size; column++)
    printf (" %c%*s", 'A' + column, scene->is_traced ? 3 + widest : 0, "");

  for (int cell = 0; cell < scene->size * scene->size; cell++)
    {
      if (cell % scene->size == 0)
        printf ("\n%2d ", cell / scene->size + 1);
      if (scene->is_traced)
        print_owned_tile (&scene->cells[cell], widest, in_colour);
      else
        print_square (&scene->cells[cell], in_colour);
    }
  printf ("\n%s\n\n", scene->is_traced
                          ? _ ("(Red)  [Blue]  * golden  # locked")
                          : _ ("' double letter  \" triple letter  - double word  = triple word"));
}

static void
print_rack (const WgRack *rack)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GString) points = g_string_new (NULL);

  for (int slot = 0; slot < rack->n_slots; slot++)
    {
      const WgTile *tile = &rack->tiles[slot];

      if (!(tile->marks & WG_MARK_TILE))
        continue;
      g_string_append_printf (letters, " %s", tile->marks & WG_MARK_BLANK ? "?" : tile->text);
      g_string_append_printf (points, " %d", MAX (tile->points, 0));
    }
  if (letters->len > 0)
    /* Translators: "Rack", its letters, and the points of each. */
    printf (_ ("%s:%s   (points:%s)\n"), rack->label, letters->str, points->str);
}

void
wg_scene_print (const WgScene *scene, gboolean in_colour)
{
  print_board (scene, in_colour);
  for (int seat = 0; seat < scene->n_players; seat++)
    {
      const WgPlayer *player = &scene->players[seat];
      const char *detail = player->reckoning != NULL ? player->reckoning : player->detail;

      printf ("%s: %d", player->name, player->score);
      if (detail != NULL)
        printf (" (%s)", detail);
      putchar ('\n');
    }
  if (scene->status != NULL)
    printf ("%s. ", scene->status);
  printf ("%s.\n", scene->headline);
  print_rack (&scene->rack);
}

void
wg_scene_print_scores (const WgScene *scene)
{
  printf ("scores");
  for (int seat = 0; seat < scene->n_players; seat++)
    printf (" %d", scene->players[seat].score);
  putchar ('\n');
}
