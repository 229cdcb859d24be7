/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-crossword-outlook.h"

typedef enum
{
  WG_CROSSWORD_TURN_PLAY,
  WG_CROSSWORD_TURN_SWAP,
  WG_CROSSWORD_TURN_PASS,
  WG_CROSSWORD_TURN_WITHDRAWAL, /* the latest play is lifted from the board again */
  WG_CROSSWORD_TURN_BONUS,      /* for a play that was wrongly challenged */
  WG_CROSSWORD_TURN_TIME,       /* a penalty */
  WG_CROSSWORD_TURN_WENT_OUT,   /* gains for the tiles that the others hold */
  WG_CROSSWORD_TURN_LEFT_OVER,  /* loses for the tiles on the own rack */
  WG_CROSSWORD_TURN_RESIGN,
} WgCrosswordTurnKind;

/* One line of a score sheet. A seat may have several in a row. */
typedef struct
{
  WgCrosswordTurnKind kind;
  int seat;
  /* Before the turn, as far as it is known: perhaps only the tiles that the move uses. */
  WgTiles rack;
  /* Of a play, swap or pass, and the play that a withdrawal lifts. Its tiles are also those that an
   * ending counts, and are none in a swap of which only the number is known. */
  WgCrosswordMove move;
  int n_tiles;          /* played, swapped, lifted or counted */
  WgCrosswordWord word; /* the one along the tiles, of a play or a withdrawal */
  gboolean is_withdrawn;
  int points; /* as recorded, which need not be what the rules give */
  int total;  /* the seat's score after it */
  char *note; /* printable, perhaps of several lines; NULL if there is none */
} WgCrosswordTurn;

/* A whole game with nothing hidden, played here or read from a record. Immutable once made, and
 * atomically counted. */
typedef struct
{
  const WgLanguage *language;
  WgTileSet set;
  /* These four are NULL when unknown, and the first two are printable. */
  char *title;
  char *lexicon;
  char *list;      /* the built-in word list that it was played with */
  char *word_file; /* the user's list that it was played with */
  int n_seats;
  char *names[WG_MAX_SEATS]; /* printable, and never empty */
  /* In seat order. An empty rack stands for seven unknown tiles, or all that are left. */
  WgCrosswordPosition opening;
  GArray *turns; /* WgCrosswordTurn */
  int scores[WG_MAX_SEATS];
  WgTiles last_racks[WG_MAX_SEATS]; /* of an unfinished game, as far as they are known */
  WgCrosswordEnding ending;         /* WG_CROSSWORD_GOING_ON if it is unfinished */
} WgCrosswordHistory;

/* Has no seats and no turns yet. */
WgCrosswordHistory *wg_crossword_history_new (const WgLanguage *language);
/* From the events of a game played here, less the moves that were taken back. Refused until the
 * game is over, since the racks are secret. */
WgCrosswordHistory *
wg_crossword_history_new_from_log (WgSetup *setup, const GPtrArray *log, GError **error);
WgCrosswordHistory *wg_crossword_history_ref (WgCrosswordHistory *self);
void wg_crossword_history_unref (WgCrosswordHistory *self);

/* Takes @turn's note, and works out its total and the seat's score from its points. */
void wg_crossword_history_append (WgCrosswordHistory *self, const WgCrosswordTurn *turn);

static inline WgCrosswordTurn *
wg_crossword_history_get_turn (const WgCrosswordHistory *self, guint index)
{
  return &g_array_index (self->turns, WgCrosswordTurn, index);
}

/* Whether it is a play, a swap or a pass. */
static inline gboolean
wg_crossword_turn_is_move (const WgCrosswordTurn *self)
{
  return self->kind <= WG_CROSSWORD_TURN_PASS;
}

/* How things stand between two turns. */
typedef struct
{
  WgCrosswordBoard board;
  int scores[WG_MAX_SEATS];
  int rack_sizes[WG_MAX_SEATS]; /* by the count of tiles drawn, whatever the record shows */
  gboolean has_resigned[WG_MAX_SEATS];
  int bag_size;
  int passes; /* in a row; a withdrawn play counts as one */
} WgCrosswordMoment;

/* Before turn @index; the number of turns gives the end. */
WgCrosswordMoment wg_crossword_history_get_moment (const WgCrosswordHistory *self, guint index);
/* What the player of turn @index knew. FALSE if the record gives only a part of the rack; the rest
 * is then among the unseen tiles. */
gboolean wg_crossword_history_get_outlook (const WgCrosswordHistory *self,
                                           guint index,
                                           WgCrosswordOutlook *outlook);
/* A bit for each seat; several in a draw, and none in an unfinished game. */
guint wg_crossword_history_get_winners (const WgCrosswordHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgCrosswordHistory, wg_crossword_history_unref)
