/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Enough for the longest word. */
#define WG_MAX_CUE_CELLS 16

typedef enum
{
  WG_CUE_ADDED, /* a letter or tile joins the move; @amount counts them */
  WG_CUE_REMOVED,
  WG_CUE_BUMPED, /* an input that leads nowhere */
  WG_CUE_REFUSED,
  WG_CUE_CLAIMED, /* @cells change hands in this order; @amount has a bit for each stolen one */
  WG_CUE_LOCKED,  /* @amount tiles change hands first */
  WG_CUE_SCORED,  /* @amount points */
  WG_CUE_SCORED_ALL_TILES,
  WG_CUE_TOLD,      /* only the sentence matters */
  WG_CUE_DEFINED,   /* the sentence reads out the scene's definitions */
  WG_CUE_FUSE_TICK, /* @amount seconds are left */
  WG_CUE_FINISHED,
} WgCueKind;

/* A moment that deserves motion, sound or speech. The scene is complete without it. */
typedef struct
{
  WgCueKind kind;
  int cells[WG_MAX_CUE_CELLS];
  int n_cells;
  int amount;
  char *sentence;     /* may be NULL */
  gboolean is_remark; /* an answer or a refusal: it is also shown, and kept in the log */
} WgCue;

/* An array of WgCue that owns their sentences. */
GArray *wg_cue_array_new (void);
/* The result is valid until the next is added. */
WgCue *wg_cue_array_add (GArray *cues, WgCueKind kind, const char *sentence);
void wg_cue_add_cell (WgCue *self, int cell);

/* A draft's answer to an input. */
typedef struct
{
  char *move; /* to submit, if the input finished one */
  GArray *cues;
} WgReply;

void wg_reply_submit (WgReply *self, const char *move);
void wg_reply_refuse (WgReply *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Adds a cue about one cell. */
void wg_reply_cue (WgReply *self, WgCueKind kind, int cell, int amount);
/* Gives the latest cue a sentence, for a change that would otherwise only be seen. */
void wg_reply_say (WgReply *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void wg_reply_clear (WgReply *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WgReply, wg_reply_clear)
