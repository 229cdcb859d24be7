/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-status.h"

#define WG_MIN_ENTRANTS 3
#define WG_MAX_ENTRANTS 8
#define WG_MAX_PAIRINGS (WG_MAX_ENTRANTS - 1)
#define WG_SIDES 2

/* In place of an entrant. */
#define WG_UNDECIDED (-1)
#define WG_BYE (-2)

typedef struct
{
  int round;              /* from 0 */
  int entrants[WG_SIDES]; /* each an index, WG_UNDECIDED or, on the second side, WG_BYE */
  int winner;             /* an entrant, or WG_UNDECIDED */
  int scores[WG_SIDES];
  gboolean was_conceded;
} WgPairing;

/* Who meets whom in a knock-out, and how it went. */
typedef struct
{
  WgSetup *options; /* of every pairing; it has no seats */
  WgSeat entrants[WG_MAX_ENTRANTS];
  int n_entrants;
  WgPairing pairings[WG_MAX_PAIRINGS]; /* round by round, so the final is last */
  int n_pairings;                      /* 0 until the draw */
} WgBracket;

/* Has no entrants yet. Of its options, only "language" and "words" are for choosing. */
WgBracket *wg_bracket_new (void);
void wg_bracket_free (WgBracket *self);

/* @bot is NULL for a person. A blank or NULL @name gets a numbered one; a name that is taken is
 * refused. */
gboolean wg_bracket_enter (WgBracket *self, const char *name, const char *bot, GError **error);
/* Pairs the entrants by lot, or in the order entered if @rand is NULL. The first get the byes. */
gboolean wg_bracket_draw (WgBracket *self, GRand *rand, GError **error);

WgBracket *wg_bracket_read (const char *path, GError **error);
GBytes *wg_bracket_to_xml (const WgBracket *self);

int wg_bracket_count_rounds (const WgBracket *self);
/* The pairing whose winner takes @side of @pairing, or -1 in the first round. */
int wg_bracket_get_feeder (const WgBracket *self, int pairing, int side);
/* An entrant, or WG_UNDECIDED. */
int wg_bracket_get_champion (const WgBracket *self);
/* Whether both sides are known, and neither has won. */
gboolean wg_bracket_is_ready (const WgBracket *self, int pairing);

/* These three are for a pairing that is ready. */
gboolean wg_bracket_needs_person (const WgBracket *self, int pairing);
WgSetup *wg_bracket_new_setup (const WgBracket *self, int pairing);
/* @status is of a finished match with that setup. */
void wg_bracket_decide (WgBracket *self, int pairing, const WgStatus *status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgBracket, wg_bracket_free)
