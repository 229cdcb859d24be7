/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"
#include "wg-transcript.h"

/* A question as it is typed, such as "row 8", and all that its answer may draw on. */
typedef struct
{
  WgMatch *match;
  const WgScene *scene;
  const WgDraft *draft;
  const WgTranscript *transcript;
  WgVoice *voice; /* "brief", "full" and "spelling" change it */
  int n_recalled; /* how often "last" has been asked in a row before this */
} WgInquiry;

/* Adds the answer or a refusal to @reply; FALSE if @line is no question.
 * The answer to "go" is a cue with that cell, to which the caller moves the cursor. */
gboolean wg_inquiry_answer (const WgInquiry *self, const char *line, WgReply *reply);
/* FALSE unless @name, such as "row", is that of a question about the board. */
gboolean wg_inquiry_find_kind (const char *name, WgQuestionKind *kind);
