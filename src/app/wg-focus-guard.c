/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-focus-guard.h"

typedef struct
{
  GtkWindow *window;
  void (*refocus) (GtkWindow *window);
  guint source;
} Guard;

static gboolean
check (gpointer user_data)
{
  Guard *self = user_data;

  if (gtk_window_get_focus (self->window) == NULL
      && gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    self->refocus (self->window);
  /* Only now, so that an attempt that fails does not call for another. */
  self->source = 0;
  return G_SOURCE_REMOVE;
}

/* Not at once, as whoever dropped it usually gives it on; but before the next key. */
static void
on_focus_changed (GtkWindow *window, GParamSpec *pspec, Guard *self)
{
  if (gtk_window_get_focus (window) == NULL && self->source == 0)
    self->source = g_idle_add_full (G_PRIORITY_HIGH, check, self, NULL);
}

static void
free_guard (gpointer data, GClosure *closure)
{
  Guard *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_free (self);
}

void
wg_focus_guard_attach (GtkWindow *window, void (*refocus) (GtkWindow *window))
{
  Guard *self = g_new (Guard, 1);

  *self = (Guard){ window, refocus };
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), self,
                         free_guard, 0);
}
