/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-alphabet.h"

#define WG_CROSSWORD_RACK_SIZE 7

/* What a move or a rack is worth to a bot or the coach is counted in hundredths of a point. */
#define WG_POINT 100

/* A kind of tile is a letter of the alphabet, or the blank. */
#define WG_CROSSWORD_KINDS 32
#define WG_CROSSWORD_BLANK (WG_CROSSWORD_KINDS - 1)

/* Tiles in no order: a rack, the bag, a swap. */
typedef struct
{
  guint8 counts[WG_CROSSWORD_KINDS];
} WgTiles;

/* The tiles of one language. */
typedef struct
{
  const WgAlphabet *alphabet;
  WgTiles all;
  guint8 points[WG_CROSSWORD_KINDS];
} WgTileSet;

/* Reads "A:9:1 … ?:2:0". */
gboolean
wg_tile_set_parse (WgTileSet *self, const char *text, const WgAlphabet *alphabet, GError **error);
/* "?" for the blank. */
const char *wg_tile_set_get_text (const WgTileSet *self, int kind);

/* Reads the letter that *@text starts with, in either case, and moves past it. */
gboolean wg_tile_set_read_letter (const WgTileSet *self,
                                  const char **text,
                                  WgLetter *letter,
                                  gboolean *is_lower,
                                  GError **error);

/* Reads at most a rack's worth, such as "AE?". */
gboolean wg_tiles_parse (WgTiles *self, const char *text, const WgTileSet *set, GError **error);
char *wg_tiles_format (const WgTiles *self, const WgTileSet *set);

int wg_tiles_count (const WgTiles *self);
int wg_tiles_get_points (const WgTiles *self, const WgTileSet *set);
gboolean wg_tiles_contain (const WgTiles *self, const WgTiles *part);
void wg_tiles_add (WgTiles *self, const WgTiles *more);
/* @self contains @part. */
void wg_tiles_remove (WgTiles *self, const WgTiles *part);
/* Picks @count tiles at random, or all if there are fewer. */
WgTiles wg_tiles_pick (const WgTiles *self, int count, GRand *rand);
