/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-saver.h"

#include "wg-disk.h"

#include <glib/gi18n.h>

#define PATIENCE_MILLIS 1500

struct _WgSaver
{
  GObject parent_instance;

  GObject *owner;
  int n_writes;
  guint patience; /* runs while the writes are awaited */
  char *problem;
};

G_DEFINE_FINAL_TYPE (WgSaver, wg_saver, G_TYPE_OBJECT)

enum
{
  PROBLEM_CHANGED,
  RELEASED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
conclude (WgSaver *self, const char *problem)
{
  if (g_strcmp0 (self->problem, problem) != 0)
    {
      g_free (self->problem);
      self->problem = g_strdup (problem);
      g_signal_emit (self, signals[PROBLEM_CHANGED], 0);
    }
  if (wg_saver_is_awaited (self))
    {
      g_clear_handle_id (&self->patience, g_source_remove);
      g_signal_emit (self, signals[RELEASED], 0);
    }
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WgSaver *self = WG_SAVER (source);
  g_autoptr (GError) error = NULL;

  wg_disk_write_finish (result, &error);
  /* Each write is the whole file, so only the last one counts. */
  if (--self->n_writes == 0)
    conclude (self, error != NULL ? error->message : NULL);
  g_object_unref (self->owner);
}

static gboolean
on_overdue (gpointer self)
{
  conclude (self, _ ("The disk is not answering."));
  return G_SOURCE_REMOVE;
}

static void
begin_write (WgSaver *self)
{
  self->n_writes++;
  g_object_ref (self->owner);
}

void
wg_saver_write (WgSaver *self, const char *path, GBytes *contents)
{
  begin_write (self);
  wg_disk_write_abreast (path, contents, self, on_written);
}

void
wg_saver_write_last (WgSaver *self, const char *path, GBytes *contents)
{
  begin_write (self);
  wg_disk_write (path, contents, self, on_written);
}

void
wg_saver_await (WgSaver *self)
{
  g_return_if_fail (self->n_writes > 0);

  if (self->patience == 0)
    self->patience = g_timeout_add (PATIENCE_MILLIS, on_overdue, self);
}

gboolean
wg_saver_is_awaited (WgSaver *self)
{
  return self->patience != 0;
}

gboolean
wg_saver_is_writing (WgSaver *self)
{
  return self->n_writes > 0;
}

const char *
wg_saver_get_problem (WgSaver *self)
{
  return self->problem;
}

static void
wg_saver_finalize (GObject *object)
{
  g_free (WG_SAVER (object)->problem);
  G_OBJECT_CLASS (wg_saver_parent_class)->finalize (object);
}

static void
wg_saver_class_init (WgSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_saver_finalize;

  signals[PROBLEM_CHANGED] = g_signal_new ("problem-changed", WG_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RELEASED] = g_signal_new ("released", WG_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
wg_saver_init (WgSaver *self)
{
}

WgSaver *
wg_saver_new (gpointer owner)
{
  WgSaver *self = g_object_new (WG_TYPE_SAVER, NULL);

  self->owner = owner;
  return self;
}
