/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-record.h"

#define WG_N_BEST_WORDS 5

typedef enum
{
  WG_OUTCOME_WON,
  WG_OUTCOME_DRAWN,
  WG_OUTCOME_LOST,
  WG_OUTCOME_RESIGNED,
} WgOutcome;

typedef struct
{
  const char *text;
  int points;
  const WgLanguage *language;
} WgBestWord;

/* Different words, the best first. Of two with equal points the earlier stays ahead. */
typedef struct
{
  WgBestWord words[WG_N_BEST_WORDS];
  int count;
} WgBestWords;

/* What one finished game was to one person in it. Its strings belong to a GStringChunk. */
typedef struct
{
  const char *game_id;
  const WgGame *game;
  const WgLanguage *language;
  GDateTime *ended;
  const char *player;    /* empty for someone who played the computer with no name */
  const WgChoice *rival; /* the strongest bot's level; NULL if another person played */
  WgOutcome outcome;
  int score; /* the sum over its rounds */
  int rounds;
  gboolean is_whole; /* played from the deal to the end, so that its score can be compared */
  WgBestWords best;
} WgResult;

/* The results of the people in @record, which is over, as the WgEvents that are stored. */
GPtrArray *wg_result_list_entries (const WgRecord *record, GDateTime *ended);
/* Fills in @self from one of those. If that fails, there is nothing to clear. */
gboolean wg_result_read (WgResult *self, const WgEvent *entry, GStringChunk *strings);
void wg_result_clear (WgResult *self);

/* The same for names that differ only in case, spacing or the way that accents are encoded. */
char *wg_result_fold_name (const char *player);
/* "You" for no name, and a seat's own name in the user's language. */
const char *wg_result_show_name (const char *player);

void wg_best_words_offer (WgBestWords *self, WgBestWord word);
