/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-clash-table.h"

#define WG_CLASH_SHOW_PREFIX "show "

/* A word in the making: tiles chosen one by one, then any letters typed after them. */
typedef struct
{
  WgWordList *words;
  const WgClashView *view;
  WgStatus status;
  int cursor;

  WgClashPath traced;
  GString *typed;
  char *settled;     /* while an input method composes: what was typed before it began */
  gsize n_spelled;   /* bytes of typed that some path spells */
  GArray *spellings; /* WgClashPath: the ways to do so */
  guint chosen;
  gboolean is_mid_tile; /* the rest of typed may yet grow into a tile that fits */

  WgClashPath shown; /* a bot's word, a hint or a missed word */
  gboolean has_words_left;
  GArray *missed; /* WgClashPath, once the grid has ended */
} WgClashDraft;

WgDraft *wg_clash_draft_new (WgWordList *words);
void wg_clash_draft_free (WgDraft *draft);
void wg_clash_draft_follow (WgDraft *draft, const WgView *view);
void wg_clash_draft_input (WgDraft *draft, const WgInput *input, WgReply *reply);

gboolean wg_clash_draft_is_on_turn (const WgClashDraft *self);
gboolean wg_clash_draft_is_begun (const WgClashDraft *self);
const WgClashPath *wg_clash_draft_get_path (const WgClashDraft *self);
/* The end of the typed word that no path spells; usually empty. */
const char *wg_clash_draft_get_stray_letters (const WgClashDraft *self);
char *wg_clash_draft_dup_stray_sentence (const WgClashDraft *self);
/* The word that is begun, its squares, and what it would take. */
char *wg_clash_draft_dup_preview (const WgClashDraft *self);
