/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"
#include "wg-voice.h"

/* What a player may ask about the board and the tiles. No answer changes the game. */
typedef enum
{
  WG_QUESTION_SQUARE,
  WG_QUESTION_ROW,
  WG_QUESTION_COLUMN,
  WG_QUESTION_BOARD, /* the one answer of several lines */
  WG_QUESTION_FIND,
  WG_QUESTION_RACK,
  WG_QUESTION_UNSEEN,
  WG_QUESTION_CHECK,
} WgQuestionKind;

typedef struct
{
  WgQuestionKind kind;
  int cell;         /* the square, or one in the row or column */
  const char *text; /* to find: a letter or a word in upper case, or "" for the best squares */
  const WgScene *scene;
  const WgVoice *voice;
} WgQuestion;

/* The @index-th cell of the row or column that is asked about. */
int wg_question_get_line_cell (const WgQuestion *self, int index);
/* Adds "Row 8: @contents." */
void wg_question_answer_line (const WgQuestion *self, const char *contents, GString *answer);
/* Adds where the letter that is sought lies; FALSE if it is on no tile. */
gboolean wg_question_find_letter (const WgQuestion *self, GString *answer);
/* The letter on @cell, as it is to be said. */
const char *wg_question_say_cell (const WgQuestion *self, int cell);
