/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wg-event.h"

#include "wg-error.h"
#include "wg-text.h"

#include <glib/gi18n.h>

WgEvent *
wg_event_new (const char *verb)
{
  WgEvent *self = g_new0 (WgEvent, 1);

  self->verb = g_strdup (verb);
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->values = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
wg_event_free (WgEvent *self)
{
  g_free (self->verb);
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->values);
  g_free (self);
}

GPtrArray *
wg_event_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) wg_event_free);
}

WgEvent *
wg_event_array_add (GPtrArray *events, const char *verb, int seat)
{
  WgEvent *event = wg_event_new (verb);

  if (seat >= 0)
    wg_event_set_int (event, "seat", seat);
  g_ptr_array_add (events, event);
  return event;
}

void
wg_event_set (WgEvent *self, const char *name, const char *value)
{
  if (value == NULL)
    return;
  g_ptr_array_add (self->names, g_strdup (name));
  g_ptr_array_add (self->values, g_strdup (value));
}

void
wg_event_set_int (WgEvent *self, const char *name, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  wg_event_set (self, name, text);
}

const char *
wg_event_get (const WgEvent *self, const char *name)
{
  guint index = 0;

  if (!g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, &index))
    return "";
  return self->values->pdata[index];
}

gboolean
wg_event_get_int (const WgEvent *self,
                  const char *name,
                  int min,
                  int max,
                  int *value,
                  GError **error)
{
  if (!wg_text_to_int (wg_event_get (self, name), min, max, value))
    return wg_invalid (error, _ ("“%s” must be a number from %d to %d."), name, min, max);
  return TRUE;
}

gboolean
wg_event_is (const WgEvent *self, const char *verb)
{
  return g_str_equal (self->verb, verb);
}

gboolean
wg_event_reject (const WgEvent *self, GError **error)
{
  g_autofree char *verb = wg_text_excerpt (self->verb);

  return wg_invalid (error, _ ("This “%s” cannot have happened at this point of the game."), verb);
}
