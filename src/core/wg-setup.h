/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-house-words.h"

#define WG_MAX_SEATS 4
/* The audience, or nobody. */
#define WG_NO_SEAT (-1)

typedef struct _WgGame WgGame;

typedef struct
{
  const char *value;
  const char *label;       /* untranslated, in the context "choice"; NULL hides it from the lobby */
  const char *description; /* untranslated; every labelled level of bot has one */
} WgChoice;

/* One row of the lobby. */
typedef struct
{
  const char *key;
  const char *title;       /* untranslated */
  const char *explanation; /* untranslated; NULL hides the option from the lobby */
  const char *fallback;
  const WgChoice *choices;                /* ends with a NULL value; NULL for "on" or "off" */
  const WgChoice *(*list_choices) (void); /* in their place, where another table has them */
} WgOption;

typedef struct
{
  char *name;   /* NULL for the game's own name for that seat */
  char *bot;    /* its level; NULL for a person */
  int wins;     /* the evening's tally, before this match */
  char *device; /* the public id of the phone that plays it; NULL for this computer or a bot */
} WgSeat;

/* What is settled in the lobby. Atomically counted, and immutable once a match has it,
 * but for who plays each seat, which only the main thread reads. */
typedef struct
{
  const WgGame *game;
  GHashTable *options;
  char *word_file;            /* a user's list, in place of the "words" option */
  char *list_name;            /* what they call it, if they have imported it */
  gboolean wants_house_words; /* the deal is to fetch them */
  WgHouseWords *house;        /* as they were at the deal; may be NULL */
  WgSeat seats[WG_MAX_SEATS];
  int n_seats;
} WgSetup;

/* Has no seats yet, and every option at its default. */
WgSetup *wg_setup_new (const WgGame *game);
WgSetup *wg_setup_copy (const WgSetup *self);
WgSetup *wg_setup_ref (WgSetup *self);
void wg_setup_unref (WgSetup *self);

/* NULL if the game has none by that key. */
const WgOption *wg_setup_find_option (const WgSetup *self, const char *key);
gboolean wg_setup_set (WgSetup *self, const char *key, const char *value, GError **error);
/* NULL if the game has no such option. */
const char *wg_setup_get (const WgSetup *self, const char *key);
gboolean wg_setup_is_on (const WgSetup *self, const char *key);
/* 0 if the value is no number. */
int wg_setup_get_int (const WgSetup *self, const char *key);
/* These two replace each other. @path may be NULL. */
void wg_setup_set_word_file (WgSetup *self, const char *path);
void wg_setup_set_own_list (WgSetup *self, const char *path, const char *name);
/* Forgets those of an earlier deal. */
void wg_setup_want_house_words (WgSetup *self, gboolean wanted);

/* @name is cleaned for display; it and @bot may be NULL. */
gboolean wg_setup_add_seat (WgSetup *self, const char *name, const char *bot, GError **error);
/* @device may be NULL. */
void wg_setup_set_device (WgSetup *self, int seat, const char *device);
char *wg_setup_dup_seat_name (const WgSetup *self, int seat);
/* The seat of the one person at this computer among bots, or else WG_NO_SEAT. */
int wg_setup_get_solo_seat (const WgSetup *self);
/* Whether @seat is offered hints and Take back. */
gboolean wg_setup_assists (const WgSetup *self, int seat);

const WgLanguage *wg_setup_get_language (const WgSetup *self);
/* A few translated lines for a first game. */
const char *wg_setup_get_rule_card (const WgSetup *self);
/* Without the house words. Slow for a user's large list. */
WgWordList *wg_setup_open_words (const WgSetup *self, GError **error);

/* NULL for "on" or "off". */
const WgChoice *wg_option_get_choices (const WgOption *self);

/* Every word language, and those that have Crossword tiles. */
const WgChoice *wg_choice_list_languages (void);
const WgChoice *wg_choice_list_tiled_languages (void);
const WgChoice *wg_choice_find (const WgChoice *choices, const char *value);
const char *wg_choice_get_label (const WgChoice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgSetup, wg_setup_unref)
