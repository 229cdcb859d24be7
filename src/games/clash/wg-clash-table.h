/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-position.h"
#include "wg-game.h"

typedef enum
{
  WG_CLASH_DEED_WORD,
  WG_CLASH_DEED_PASS,
  WG_CLASH_DEED_TIME_OUT,
  WG_CLASH_DEED_RESIGN,
  WG_CLASH_DEED_HINT,
  WG_CLASH_DEED_TAKE_BACK,
} WgClashDeedKind;

/* Something that a player did on the current grid. */
typedef struct
{
  WgClashDeedKind kind;
  int serial; /* the table's, once this was done */
  int seat;
  WgClashPath path;
  WgClashBoard before;
  WgClashBoard after;
} WgClashDeed;

/* A match of Clash. Nothing in it is secret. */
typedef struct
{
  WgSetup *setup;
  WgClashPosition position;
  GArray *deeds;         /* WgClashDeed */
  GArray *earlier_grids; /* WgStanding: their final scores */
  int starter;           /* of this grid */
  int resigned;          /* a seat, or WG_NO_SEAT */
  int serial;            /* counts events, so it is 0 until a grid is dealt */
  int turn_number;
  gboolean was_taken_back;
} WgClashTable;

typedef struct
{
  WgClashTable table;
  int seat;
} WgClashView;

/* What a word changed. */
typedef struct
{
  WgCells claimed;
  WgCells stolen;
  WgCells locked;
  int swing; /* the change in the player's lead */
} WgClashGain;

void wg_clash_table_init (WgClashTable *self, WgSetup *setup);
void wg_clash_table_copy (WgClashTable *self, const WgClashTable *source);
void wg_clash_table_clear (WgClashTable *self);

void wg_clash_table_get_status (const WgClashTable *self, WgStatus *status);
/* Counts the current grid once it has ended. */
int wg_clash_table_count_grids_won (const WgClashTable *self, int seat);
gboolean wg_clash_table_has_flame (const WgClashTable *self, int seat);

gboolean wg_clash_table_has_hinted (const WgClashTable *self);
/* The index of @seat's last move among the deeds, or -1. */
int wg_clash_table_find_last_move (const WgClashTable *self, int seat);

gboolean wg_clash_deed_is_move (const WgClashDeed *self);
WgClashGain wg_clash_gain_between (const WgClashGrid *grid,
                                   const WgClashBoard *before,
                                   const WgClashBoard *after);
WgStanding wg_clash_standing (const WgClashGrid *grid, const WgClashBoard *board);
