/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-definition.h"
#include "wg-setup.h"
#include "wg-square.h"
#include "wg-status.h"

#define WG_MAX_CELLS (15 * 15)
#define WG_MAX_RACK_SLOTS 16
#define WG_MAX_PATH 16
#define WG_NO_POINTS (-1)

typedef enum
{
  WG_PREMIUM_NONE,
  WG_PREMIUM_DOUBLE_LETTER,
  WG_PREMIUM_TRIPLE_LETTER,
  WG_PREMIUM_DOUBLE_WORD,
  WG_PREMIUM_TRIPLE_WORD,
  WG_PREMIUM_STAR,
} WgPremium;

typedef enum
{
  WG_MARK_TILE = 1 << 0, /* a tile lies here; without it, an empty square or slot */
  WG_MARK_BLANK = 1 << 1,
  WG_MARK_PENDING = 1 << 2,
  WG_MARK_LAST_PLAY = 1 << 3,
  WG_MARK_SELECTED = 1 << 4,
  WG_MARK_LOCKED = 1 << 5,
  WG_MARK_GOLDEN = 1 << 6,
  WG_MARK_ON_PATH = 1 << 7,
  WG_MARK_WOULD_TAKE = 1 << 8,
  WG_MARK_WOULD_LOCK = 1 << 9,
  WG_MARK_FAINT = 1 << 10,
  WG_MARK_ACROSS = 1 << 11, /* typing goes on from here, to the right */
  WG_MARK_DOWN = 1 << 12,
} WgMarks;

typedef struct
{
  char text[WG_LETTER_SIZE];
  int points;
  int owner;
  WgPremium premium;
  WgMarks marks;
  const char *label; /* its accessible name */
} WgTile;

typedef struct
{
  WgTile tiles[WG_MAX_RACK_SLOTS];
  int n_slots; /* 0 where there is no rack */
  const char *label;
} WgRack;

typedef struct
{
  int cells[WG_MAX_PATH];
  int length;
  int seat; /* whose colour it has */
} WgPath;

typedef struct
{
  const char *name;
  const char *detail; /* may be NULL */
  int score;
  int wins; /* the evening's tally, with this match once it is over */
  gboolean is_out;
  gboolean is_away; /* their phone has lost its connection */
  gboolean has_flame;
  gboolean has_won;
  WgRack rack;           /* a rack that everyone sees */
  const char *reckoning; /* once finished: how the score came about */
  const char *best_word; /* once finished; may be NULL */
} WgPlayer;

typedef enum
{
  WG_ACTION_DISABLED = 1 << 0,
  WG_ACTION_SUGGESTED = 1 << 1,
  WG_ACTION_DESTRUCTIVE = 1 << 2,
  WG_ACTION_TUCKED_AWAY = 1 << 3, /* reached by a menu or a key, not by a button */
  WG_ACTION_MINOR = 1 << 4,       /* a button, but not among those that make the move */
} WgActionFlags;

typedef struct
{
  const char *id;
  const char *label;
  WgActionFlags flags;
} WgAction;

typedef struct
{
  int seat; /* may be WG_NO_SEAT */
  const char *sentence;
  /* A word is also given in short, for a list. Otherwise these are NULL. */
  const char *word;
  const char *aside;
  const char *gain;
  WgPath path; /* of a word that was traced */
} WgLogEntry;

typedef struct
{
  int scores[WG_MAX_SEATS];
} WgStanding;

typedef struct
{
  const char *text; /* "?" for the blank */
  int count;
  const char *label; /* its accessible name */
} WgTally;

/* The tiles that the viewer cannot see, as one pool. */
typedef struct
{
  const char *title; /* NULL where there is no such pool */
  const char *summary;
  GArray *kinds; /* WgTally, for every kind of tile in the game */
} WgUnseen;

/* A question that must be answered before play goes on. */
typedef struct
{
  const char *title; /* NULL when nothing is asked */
  const char *body;  /* may be NULL */
  GArray *answers;   /* WgAction; "cancel" is the one that Escape chooses */
  GArray *letters;   /* WgAction: a keyboard to pick from */
} WgPrompt;

/* What one screen shows now: what is on the table, never how it is laid out.
 * It owns every string in it, and is immutable once a Screen has given it out. */
typedef struct
{
  const WgLanguage *language;
  int size;
  WgTile cells[WG_MAX_CELLS];
  gboolean is_traced; /* drags draw a path over tiles in the seats' colours */
  gboolean is_face_to_face;
  WgPath path;
  int cursor;
  int bubble_cell; /* where the move's score shows, or WG_NO_CELL */
  const char *bubble;

  WgPlayer players[WG_MAX_SEATS];
  int n_players;
  int turn;
  int seat;             /* the viewer's, whose actions these are; may be WG_NO_SEAT */
  WgRack rack;          /* the viewer's private rack */
  gboolean is_covered;  /* the rack waits for Ready */
  gboolean is_watching; /* nobody plays at this screen */
  WgUnseen unseen;

  const char *headline; /* whose turn it is, or who won */
  const char *status;
  const char *note; /* about the move in the making; may be NULL */
  gboolean note_is_refusal;
  gboolean note_is_answer;
  GPtrArray *definitions; /* WgDefinition that the viewer has asked for; may be NULL */
  GArray *actions;        /* WgAction */
  WgPrompt prompt;
  GArray *log;           /* WgLogEntry, oldest first */
  GPtrArray *transcript; /* its sentences, among the answers and refusals given to this seat */

  gboolean is_finished; /* the grid or game has a result */
  gboolean is_over;     /* and so has the match */
  GArray *standings;    /* WgStanding: the scores after each turn */
  GArray *missed_words; /* WgAction */

  GStringChunk *strings;
} WgScene;

/* An empty board, and the names of @setup's seats. */
WgScene *wg_scene_new (const WgSetup *setup);
WgScene *wg_scene_ref (WgScene *self);
void wg_scene_unref (WgScene *self);

/* These return a string that lives as long as the scene. */
const char *wg_scene_printf (WgScene *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *wg_scene_take (WgScene *self, char *text);

/* Adds a short fact to @details, which is one of the scene's strings or NULL. */
void wg_scene_add_detail (WgScene *self, const char **details, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Takes the turn, the scores and the result from @status. With a result, each player's rack shows
 * their score. */
void wg_scene_set_status (WgScene *self, const WgStatus *status);

/* How many players stand above @seat: winners first, then by score, and last those who are out. */
int wg_scene_count_ahead (const WgScene *self, int seat);

/* NULL if the log has no word. */
const char *wg_scene_get_last_word (const WgScene *self);
/* The meaning of that word for a whole room to read; NULL if it has none that is fit for that. */
WgDefinition *wg_scene_define_last_word (const WgScene *self);

/* @id and @label must be static or the scene's. */
void wg_actions_add (GArray *actions, const char *id, const char *label, WgActionFlags flags);
const WgAction *wg_actions_find (const GArray *actions, const char *id);

/* Whether a button, menu item or answer with @id can be chosen now. */
gboolean wg_scene_offers (const WgScene *self, const char *id);

void wg_tile_reset (WgTile *self);
void wg_tile_set_text (WgTile *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgScene, wg_scene_unref)
