/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-day.h"
#include "wg-game.h"

/* A game as it is stored: how it was set up, what has happened, and the state that gives. */
typedef struct
{
  char *id;    /* tells it from every other game */
  WgDay daily; /* whose daily grid it is, if any */
  gboolean is_from_position;
  WgSetup *setup;
  GPtrArray *log; /* WgEvent */
  WgState *state;
  int elapsed;     /* seconds played */
  int fuse_burnt;  /* milliseconds used of the current turn */
  GString *notice; /* what had to fall back to a default when it was read */
} WgRecord;

WgRecord *wg_record_new (WgSetup *setup);
/* These replay a saved game. They need no word list. */
WgRecord *wg_record_parse (GBytes *bytes, GError **error);
WgRecord *wg_record_read (const char *path, GError **error);
GBytes *wg_record_to_xml (const WgRecord *self);
void wg_record_free (WgRecord *self);

/* Applies @events and moves them to the log. */
gboolean wg_record_append (WgRecord *self, GPtrArray *events, GError **error);
WgStatus wg_record_get_status (const WgRecord *self);
/* The words that the table has allowed, also in moves that were taken back. */
GStrv wg_record_list_allowed (const WgRecord *self);
void wg_record_add_notice (WgRecord *self, const char *problem, const char *remedy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WgRecord, wg_record_free)
