/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-question.h"

#include <gio/gio.h>

/* How a game is gone through again, turn by turn. Each game has its own structs behind these. */
typedef void WgStudy;  /* a whole game with its racks and its word list; immutable */
typedef void WgAdvice; /* the best moves of one turn; freed with g_free() */

#define WG_MAX_LESSON_MOVES 5
#define WG_PLAYED_MOVE (-1)
#define WG_NO_COST (-1)

typedef struct
{
  const char *name;  /* a word, a swap or a pass */
  const char *aside; /* where it lies; may be NULL */
  const char *kept;  /* NULL where that is not known */
  int points;
  int cost; /* in points, against the best move; may be WG_NO_COST */
  const char *sentence;
} WgLessonMove;

/* What a review shows of one turn. The strings are the scene's, and all but @deed may be NULL. */
typedef struct
{
  WgScene *scene; /* the table before the turn, with the move on show laid on it */
  const char *deed;
  const char *verdict; /* in short, for beside the moves */
  const char *spoken_verdict;
  const char *remarks;
  const char *legend; /* what the cost means on this turn */
  const char *answer; /* to the question just asked */
  WgLessonMove moves[WG_MAX_LESSON_MOVES];
  int n_moves;
  int played; /* an index into @moves, as is @shown */
  int shown;
} WgLesson;

/* A place in a study. */
typedef struct
{
  int turn;               /* the number of turns stands for the end */
  const WgAdvice *advice; /* NULL while there is none */
  int move;               /* the one to show, or WG_PLAYED_MOVE */
  int cursor;
} WgBookmark;

typedef struct
{
  int seat;
  gboolean can_be_judged; /* its rack is known */
} WgTurnFacts;

/* What a user asks a record to be judged by. Each may be NULL. */
typedef struct
{
  const char *language;
  const char *list;
  const char *word_file;
} WgWordsWanted;

typedef struct
{
  /* Fails unless the game in @log is over, so no rack is given away. */
  WgStudy *(*study_game) (WgSetup *setup, const GPtrArray *log, WgWordList *words, GError **error);
  /* Whether the file is meant as a record of this game. It reads no more than the first block. */
  gboolean (*claims_record) (const char *path);
  /* Reads a file that another program may have written. Slow; runs in any thread. */
  WgStudy *(*study_record) (const char *path, const WgWordsWanted *wanted, GError **error);
  void (*study_free) (WgStudy *study);

  const WgSetup *(*get_setup) (const WgStudy *study);
  int (*count_turns) (const WgStudy *study);
  WgTurnFacts (*get_turn) (const WgStudy *study, int turn);
  /* For a turn that can be judged; NULL if cancelled. Slow; runs in any thread. */
  WgAdvice *(*advise) (const WgStudy *study, int turn, GCancellable *cancellable, int *cost);

  /* @lesson comes with an empty scene. Its standings are the opening scores, those after each turn,
   * and the final ones. */
  void (*fill_lesson) (const WgStudy *study, const WgBookmark *at, WgLesson *lesson);
  void (*answer) (const WgStudy *study,
                  const WgBookmark *at,
                  const WgQuestion *question,
                  GString *answer);
  char *(*format_position) (const WgStudy *study, int turn);
} WgReviewer;
