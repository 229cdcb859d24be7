/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Something that happened, luck included: a verb with named text fields.
 * Events name drawn tiles, so they go only to the rules and the save file. */
typedef struct
{
  char *verb;
  GPtrArray *names;
  GPtrArray *values;
  int line; /* in the file that it was read from */
} WgEvent;

/* The field of a play that names the words which the table allowed for it. */
#define WG_EVENT_ALLOWED "allowed"

WgEvent *wg_event_new (const char *verb);
void wg_event_free (WgEvent *self);

/* An array that owns its events. */
GPtrArray *wg_event_array_new (void);
/* Appends an event, with a "seat" field unless @seat is negative. @events owns it. */
WgEvent *wg_event_array_add (GPtrArray *events, const char *verb, int seat);

/* A NULL @value sets nothing. */
void wg_event_set (WgEvent *self, const char *name, const char *value);
void wg_event_set_int (WgEvent *self, const char *name, int value);

/* The empty string if the field is missing. */
const char *wg_event_get (const WgEvent *self, const char *name);
gboolean wg_event_get_int (const WgEvent *self,
                           const char *name,
                           int min,
                           int max,
                           int *value,
                           GError **error);

gboolean wg_event_is (const WgEvent *self, const char *verb);
/* Sets the error for an event that cannot have happened at this point, and returns FALSE. */
gboolean wg_event_reject (const WgEvent *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgEvent, wg_event_free)
