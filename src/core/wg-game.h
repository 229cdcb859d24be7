/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-cue.h"
#include "wg-event.h"
#include "wg-input.h"
#include "wg-question.h"
#include "wg-reviewer.h"
#include "wg-scene.h"

#include <gio/gio.h>

/* Each game has its own structs behind these. */
typedef void WgState; /* everything, secrets too; known only to the game's rules */
typedef void WgView;  /* an immutable copy of what one seat, or the audience, knows */
typedef void WgDraft; /* a move in the making */

/* What the rules may use to decide a move, but not to apply it. */
typedef struct
{
  const WgWordList *words;
  GRand *rand;
} WgReferee;

typedef struct
{
  const char *level; /* NULL asks for a hint: the strongest word */
  int millis;        /* a cap on thinking time; 0 for the level's own */
  int threads;       /* the most that it may use; 0 for one on each core */
  gboolean family;   /* avoid the blocked words */
  GRand *rand;
  GCancellable *cancellable; /* may be NULL */
} WgBotRequest;

typedef void (*WgPlayedWordFunc) (int seat, const char *word, int points, gpointer user_data);

typedef struct
{
  WgState *(*state_new) (WgSetup *setup);
  void (*state_free) (WgState *state);

  /* Adds the events that begin a game. @position may be NULL, and @starter WG_NO_SEAT. */
  gboolean (*start) (const WgState *state,
                     const WgReferee *referee,
                     const char *position,
                     int starter,
                     GPtrArray *events,
                     GError **error);
  /* Adds the events that @move causes, or gives a refusal or an error. Changes nothing. */
  gboolean (*judge) (const WgState *state,
                     const WgReferee *referee,
                     int seat,
                     const char *move,
                     GPtrArray *events,
                     GError **error);
  /* Has no word list and no luck, so that old saves stand; it rejects only the impossible. */
  gboolean (*apply) (WgState *state, const WgEvent *event, GError **error);

  void (*get_status) (const WgState *state, WgStatus *status);
  /* The words of the latest round, in upper case, but for those that were taken back. */
  void (*foreach_word) (const WgState *state, WgPlayedWordFunc func, gpointer user_data);
  WgView *(*view_new) (const WgState *state, int seat);
  void (*view_free) (WgView *view);

  /* How many seats @position is for; NULL where that is fixed. */
  int (*count_seats) (const char *position);
} WgRules;

typedef struct
{
  WgDraft *(*draft_new) (WgWordList *words);
  void (*draft_free) (WgDraft *draft);
  /* Goes on with @view, which stays alive until the next call; afresh if a move has been made. */
  void (*follow) (WgDraft *draft, const WgView *view);
  void (*input) (WgDraft *draft, const WgInput *input, WgReply *reply);
  void (*fill_scene) (const WgDraft *draft, WgScene *scene);

  /* Fills in the scene's prompt if @move should be confirmed; returns its button's label. */
  const char *(*ask) (const WgView *view, const char *move, WgScene *scene);
  /* Adds the cues for what happened between two views. */
  void (*add_cues) (const WgView *before, const WgView *after, const WgVoice *voice, GArray *cues);
  void (*answer) (const WgDraft *draft, const WgQuestion *question, GString *answer);
} WgPresenter;

/* The forms in which a game is exchanged with other programs. */
typedef struct
{
  const char *suffix; /* of a record's file */
  /* Refused unless the game in @log is over, since a record shows every rack. */
  char *(*format_game) (WgSetup *setup, const GPtrArray *log, GError **error);
  char *(*format_position) (const WgView *view);
  /* The word language that the position @text names, or NULL. */
  const WgLanguage *(*find_language) (const char *text);
  /* Whether play can go on from @text with @setup's options, whatever its seats. */
  gboolean (*check_position) (const char *text, const WgSetup *setup, GError **error);
} WgNotation;

struct _WgGame
{
  const char *id;
  /* These three are untranslated. */
  const char *name;
  const char *tagline;
  const char *seat_names[WG_MAX_SEATS];
  const char *(*get_rule_card) (const WgLanguage *language);

  int min_seats;
  int max_seats;
  gboolean shuffles_seats;
  gboolean has_public_drafts; /* others watch a move being made */
  gboolean has_private_racks;
  const WgOption *options; /* ends with a NULL key */

  const WgRules *rules;
  const WgPresenter *presenter;
  const WgNotation *notation; /* NULL where the game has none */
  const WgReviewer *reviewer; /* NULL where the game has no reviews */

  const WgChoice *bot_levels;
  const char *default_bot;
  /* Returns a move for the seat on turn. Runs in any thread. */
  char *(*choose) (const WgView *view, const WgWordList *words, const WgBotRequest *request);
};
