/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

/* A game that is gone through again, and the reader's place in it. The turns are judged in the
 * background, the one on show first. A step is a turn, or the summary that follows the last.
 * Main thread only.
 *
 * Signals:
 * - "changed": there is a new lesson
 * - "judged" (turn) */
#define WG_TYPE_REVIEW (wg_review_get_type ())
G_DECLARE_FINAL_TYPE (WgReview, wg_review, WG, REVIEW, GObject)

/* A cost from which a move may count as a miss, and how many of a player's are marked. */
#define WG_MISS_COST 10
#define WG_MISSES_MARKED 3
#define WG_NO_STEP (-1)

/* Whether @match, which may be NULL, is over and of a game that has reviews. */
gboolean wg_review_is_offered (WgMatch *match);
WgReview *wg_review_new (WgMatch *match, GError **error);

/* Whether @path is named like a game record, not like a saved game. */
gboolean wg_review_is_record (const char *path);
/* Reads such a record on the disk thread. */
void wg_review_load (const char *path,
                     const WgWordsWanted *wanted,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data);
WgReview *wg_review_load_finish (GAsyncResult *result, GError **error);

/* Between these two, the work keeps the review alive. */
void wg_review_start (WgReview *self);
void wg_review_stop (WgReview *self);
/* From 0 to 1. */
double wg_review_get_progress (WgReview *self);

int wg_review_count_turns (WgReview *self);
int wg_review_get_step (WgReview *self);
/* Valid until the next "changed". */
const WgLesson *wg_review_get_lesson (WgReview *self);

/* These are FALSE, and change nothing, where there is no such step or move. */
gboolean wg_review_go_to (WgReview *self, int step);
gboolean wg_review_show_move (WgReview *self, int index);
void wg_review_set_cursor (WgReview *self, int cell);

/* WG_NO_COST unless @turn has been judged. */
int wg_review_get_cost (WgReview *self, int turn);
/* Whether it is among its player's biggest misses. A bot's count only where nobody else plays. */
gboolean wg_review_is_miss (WgReview *self, int turn);
/* The nearest miss after the step on show, or before it; WG_NO_STEP if there is none. */
int wg_review_find_miss (WgReview *self, gboolean is_forward);

/* The step on show, as it is spoken. */
char *wg_review_tell_step (WgReview *self);
/* Puts the answer in the lesson. @question is "scores", or one about the board such as "row". */
void wg_review_ask (WgReview *self, const char *question, const WgVoice *voice);
char *wg_review_format_position (WgReview *self);
