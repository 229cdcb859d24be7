/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-position.h"
#include "wg-game.h"

typedef enum
{
  WG_CROSSWORD_DEED_PLAY,
  WG_CROSSWORD_DEED_SWAP,
  WG_CROSSWORD_DEED_PASS,
  WG_CROSSWORD_DEED_RESIGN,
  WG_CROSSWORD_DEED_END,
} WgCrosswordDeedKind;

/* The public side of something that a player did. */
typedef struct
{
  WgCrosswordDeedKind kind;
  int seat;
  int n_tiles;
  WgPlacement placement;
  WgCrosswordWord word;
  int points;
} WgCrosswordDeed;

/* Help that a player had: a hint, or a move taken back. It is no deed, and has no part in the
 * course of the game. */
typedef struct
{
  gboolean is_hint;
  int seat;
  int turn_number; /* of the turn that a hint was given in, or that taking back began */
  guint n_deeds;   /* that stand before it */
  /* Of a hint: */
  WgCrosswordMove move;
  WgCrosswordWord word;
  int points;
} WgCrosswordAid;

typedef enum
{
  WG_CROSSWORD_GOING_ON,
  WG_CROSSWORD_WENT_OUT,
  WG_CROSSWORD_PASSED_OUT,
  WG_CROSSWORD_ENDED_EARLY,
  WG_CROSSWORD_CONCEDED,
} WgCrosswordEnding;

typedef struct
{
  int score;
  int opening_score;
  int settlement; /* the part of the score that the ending gave or took */
  int rack_size;
  gboolean has_resigned;
  WgTiles open_rack; /* empty unless racks are open, or were counted at the end */
} WgCrosswordSeat;

/* What everyone at the table knows. */
typedef struct
{
  WgSetup *setup;
  WgTileSet set;
  WgCrosswordBoard board;
  WgCrosswordSeat seats[WG_MAX_SEATS];
  int bag_size;
  int turn; /* WG_NO_SEAT before the deal */
  int turn_number;
  int passes;
  WgCrosswordEnding ending;
  gboolean was_taken_back;
  GArray *deeds; /* WgCrosswordDeed; none that was taken back */
} WgCrosswordTable;

typedef struct
{
  WgCrosswordTable table;
  int seat;
  WgTiles rack; /* empty for the audience */
  GArray *aids; /* WgCrosswordAid; a hint gives a rack away, so only this seat's are here */
} WgCrosswordView;

void wg_crossword_table_get_status (const WgCrosswordTable *self, WgStatus *status);
int wg_crossword_table_count_playing (const WgCrosswordTable *self);
/* The latest play, or NULL. */
const WgCrosswordDeed *wg_crossword_table_get_last_play (const WgCrosswordTable *self);
/* The index of the deed that @seat would take back, or -1. */
int wg_crossword_table_find_last_move (const WgCrosswordTable *self, int seat);
/* The hint among @aids that was given for the turn now being played, or NULL. */
const WgCrosswordAid *wg_crossword_table_find_hint (const WgCrosswordTable *self,
                                                    const GArray *aids);
