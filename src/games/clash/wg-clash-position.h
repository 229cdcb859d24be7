/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-grid.h"
#include "wg-word-list.h"

#define WG_CLASH_MAX_WORD 8
#define WG_CLASH_PASSES_TO_END 2

enum
{
  WG_CLASH_RED,
  WG_CLASH_BLUE,
  WG_CLASH_SEATS
};

/* As requested, so it may be too long or visit a tile twice. No cells is a pass. */
typedef struct
{
  /* One more than a grid holds: enough of any longer path to show that it repeats a tile. */
  guint8 cells[WG_CLASH_MAX_CELLS + 1];
  int length;
} WgClashPath;

/* What changes from move to move, but for the words used up. */
typedef struct
{
  WgCells owned[WG_CLASH_SEATS];
  int turn;
  int passes;
} WgClashBoard;

/* One grid in play: all that its rules depend on. */
typedef struct
{
  WgClashGrid grid;
  WgClashBoard board;
  GPtrArray *played; /* words, in order */
} WgClashPosition;

/* Reads "pass" or squares separated by spaces. */
gboolean wg_clash_path_parse (WgClashPath *self, const char *text, int size, GError **error);
char *wg_clash_path_format (const WgClashPath *self, int size);
char *wg_clash_path_spell (const WgClashPath *self, const WgClashGrid *grid);
WgCells wg_clash_path_get_cells (const WgClashPath *self);
/* Whether the path could be a word's, whatever its letters. */
gboolean wg_clash_path_check (const WgClashPath *self, const WgClashGrid *grid, GError **error);

gboolean wg_clash_board_is_over (const WgClashBoard *self, const WgClashGrid *grid);
/* The seat with the higher score, or WG_NO_SEAT. */
int wg_clash_board_get_leader (const WgClashBoard *self, const WgClashGrid *grid);
/* The board after the player on turn plays @path. */
WgClashBoard
wg_clash_board_after (const WgClashBoard *self, const WgClashGrid *grid, const WgClashPath *path);

/* Nobody owns a tile, and Red is to play. */
void wg_clash_position_init (WgClashPosition *self, const WgClashGrid *grid);
/* @self must be zeroed or initialised, and needs clearing even after a failure. */
gboolean wg_clash_position_parse (WgClashPosition *self,
                                  const char *text,
                                  const WgLanguage *language,
                                  gboolean golden,
                                  GError **error);
void wg_clash_position_copy (WgClashPosition *self, const WgClashPosition *source);
/* Both players' locked tiles. */
WgCells wg_clash_position_get_locked (const WgClashPosition *self);
void wg_clash_position_clear (WgClashPosition *self);
char *wg_clash_position_format (const WgClashPosition *self);

gboolean wg_clash_position_has_played (const WgClashPosition *self, const char *word);
/* Gives the first refusal that applies to @path. */
gboolean wg_clash_position_judge (const WgClashPosition *self,
                                  const WgWordList *words,
                                  const WgClashPath *path,
                                  GError **error);
/* @path has been judged. */
void wg_clash_position_play (WgClashPosition *self, const WgClashPath *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgClashPosition, wg_clash_position_clear)
