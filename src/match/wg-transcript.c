/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-transcript.h"

#define MAX_REMARKS 20

typedef struct
{
  int seat;
  guint n_moves; /* in the log before it */
  char *sentence;
} Remark;

static void
remark_free (gpointer data)
{
  g_free (((Remark *) data)->sentence);
  g_free (data);
}

void
wg_transcript_add (WgTranscript *self, const WgCue *cue, int seat, const WgScene *scene)
{
  const Remark *last = g_queue_peek_tail (&self->remarks);
  Remark remark = { seat, scene->log->len };

  if (cue->sentence == NULL)
    return;
  g_free (self->latest);
  self->latest = g_strdup (cue->sentence);
  self->latest_seat = seat;

  if (!cue->is_remark
      || (last != NULL && last->seat == remark.seat && last->n_moves == remark.n_moves
          && g_str_equal (last->sentence, cue->sentence)))
    return;
  remark.sentence = g_strdup (cue->sentence);
  g_queue_push_tail (&self->remarks, g_memdup2 (&remark, sizeof remark));
  if (self->remarks.length > MAX_REMARKS)
    remark_free (g_queue_pop_head (&self->remarks));
}

void
wg_transcript_fill_scene (const WgTranscript *self, WgScene *scene)
{
  const GList *link = self->remarks.head;

  for (guint i = 0; i <= scene->log->len; i++)
    {
      /* The log may have shrunk since, by a move taken back or a new grid. */
      for (; link != NULL && (((const Remark *) link->data)->n_moves <= i || i == scene->log->len);
           link = link->next)
        {
          const Remark *remark = link->data;

          if (remark->seat == scene->seat || remark->seat == WG_NO_SEAT)
            g_ptr_array_add (scene->transcript,
                             (gpointer) wg_scene_printf (scene, "%s", remark->sentence));
        }
      if (i < scene->log->len)
        g_ptr_array_add (scene->transcript,
                         (gpointer) g_array_index (scene->log, WgLogEntry, i).sentence);
    }
}

const char *
wg_transcript_get_latest (const WgTranscript *self, int seat)
{
  return self->latest_seat == seat || self->latest_seat == WG_NO_SEAT ? self->latest : NULL;
}

void
wg_transcript_clear (WgTranscript *self)
{
  g_queue_clear_full (&self->remarks, remark_free);
  g_clear_pointer (&self->latest, g_free);
}
