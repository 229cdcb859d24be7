/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-unsaved.h"

#define RETRY_SECONDS 2

struct _WgUnsaved
{
  GObject parent_instance;

  GPtrArray *matches;
  guint timer; /* runs while there are any */
};

G_DEFINE_FINAL_TYPE (WgUnsaved, wg_unsaved, G_TYPE_OBJECT)

void
wg_unsaved_retry (WgUnsaved *self)
{
  for (guint i = 0; i < self->matches->len; i++)
    wg_match_retry_saving (self->matches->pdata[i]);
}

static gboolean
on_timer (gpointer self)
{
  wg_unsaved_retry (self);
  return G_SOURCE_CONTINUE;
}

static void
update_timer (WgUnsaved *self)
{
  if (self->matches->len == 0)
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add_seconds (RETRY_SECONDS, on_timer, self);
}

static void
on_save_problem_changed (WgUnsaved *self, WgMatch *match)
{
  if (wg_match_get_save_problem (match) == NULL)
    g_ptr_array_remove (self->matches, match);
  else if (!g_ptr_array_find (self->matches, match, NULL))
    g_ptr_array_add (self->matches, g_object_ref (match));
  update_timer (self);
}

void
wg_unsaved_forget (WgUnsaved *self, gboolean (*picks) (const char *path))
{
  for (guint i = self->matches->len; i-- > 0;)
    if (picks (wg_match_get_path (self->matches->pdata[i])))
      {
        g_signal_handlers_disconnect_by_data (self->matches->pdata[i], self);
        g_ptr_array_remove_index (self->matches, i);
      }
  update_timer (self);
}

void
wg_unsaved_watch (WgUnsaved *self, WgMatch *match)
{
  g_signal_connect_object (match, "save-problem-changed", G_CALLBACK (on_save_problem_changed),
                           self, G_CONNECT_SWAPPED);
}

WgMatch *
wg_unsaved_find (WgUnsaved *self, const char *path)
{
  for (guint i = 0; i < self->matches->len; i++)
    if (g_str_equal (wg_match_get_path (self->matches->pdata[i]), path))
      return self->matches->pdata[i];
  return NULL;
}

const char *
wg_unsaved_get_problem (WgUnsaved *self)
{
  return self->matches->len > 0 ? wg_match_get_save_problem (self->matches->pdata[0]) : NULL;
}

static void
wg_unsaved_finalize (GObject *object)
{
  WgUnsaved *self = WG_UNSAVED (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_unref (self->matches);
  G_OBJECT_CLASS (wg_unsaved_parent_class)->finalize (object);
}

static void
wg_unsaved_class_init (WgUnsavedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wg_unsaved_finalize;
}

static void
wg_unsaved_init (WgUnsaved *self)
{
  self->matches = g_ptr_array_new_with_free_func (g_object_unref);
}

WgUnsaved *
wg_unsaved_new (void)
{
  return g_object_new (WG_TYPE_UNSAVED, NULL);
}
