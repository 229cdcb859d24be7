/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-reviewer.h"

typedef struct
{
  WgTurnFacts facts;
  WgAdvice *advice; /* NULL until the turn has been judged */
  int cost;         /* WG_NO_COST until then */
} WgJudgement;

/* Says in each player's reckoning how well they played, a fact to a line, as far as @turns have
 * been judged. */
void wg_review_summarize (const WgJudgement *turns, int n_turns, WgScene *scene);
