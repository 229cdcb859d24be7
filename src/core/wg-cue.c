/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-cue.h"

static void
clear_cue (gpointer data)
{
  WgCue *cue = data;

  g_free (cue->sentence);
}

GArray *
wg_cue_array_new (void)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (WgCue));

  g_array_set_clear_func (cues, clear_cue);
  return cues;
}

WgCue *
wg_cue_array_add (GArray *cues, WgCueKind kind, const char *sentence)
{
  WgCue cue = { .kind = kind, .sentence = g_strdup (sentence) };

  g_array_append_val (cues, cue);
  return &g_array_index (cues, WgCue, cues->len - 1);
}

void
wg_cue_add_cell (WgCue *self, int cell)
{
  if (cell >= 0 && self->n_cells < WG_MAX_CUE_CELLS)
    self->cells[self->n_cells++] = cell;
}

void
wg_reply_submit (WgReply *self, const char *move)
{
  g_free (self->move);
  self->move = g_strdup (move);
}

void
wg_reply_refuse (WgReply *self, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  wg_cue_array_add (self->cues, WG_CUE_REFUSED, sentence)->is_remark = TRUE;
}

void
wg_reply_cue (WgReply *self, WgCueKind kind, int cell, int amount)
{
  WgCue *cue = wg_cue_array_add (self->cues, kind, NULL);

  wg_cue_add_cell (cue, cell);
  cue->amount = amount;
}

void
wg_reply_say (WgReply *self, const char *format, ...)
{
  WgCue *cue = self->cues->len > 0 ? &g_array_index (self->cues, WgCue, self->cues->len - 1)
                                   : wg_cue_array_add (self->cues, WG_CUE_TOLD, NULL);
  va_list arguments;

  if (cue->kind == WG_CUE_REFUSED)
    return;
  g_free (cue->sentence);
  va_start (arguments, format);
  cue->sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
wg_reply_clear (WgReply *self)
{
  g_clear_pointer (&self->move, g_free);
  g_clear_pointer (&self->cues, g_array_unref);
}
