/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-match.h"

/* Holds on to each match whose save has failed, also after it is left, and tries again every few
 * seconds until the disk takes it. Main thread only. */
#define WG_TYPE_UNSAVED (wg_unsaved_get_type ())
G_DECLARE_FINAL_TYPE (WgUnsaved, wg_unsaved, WG, UNSAVED, GObject)

WgUnsaved *wg_unsaved_new (void);

/* Call it before @match is started. */
void wg_unsaved_watch (WgUnsaved *self, WgMatch *match);
/* Tries them all now. */
void wg_unsaved_retry (WgUnsaved *self);
/* Gives up those whose paths @picks. */
void wg_unsaved_forget (WgUnsaved *self, gboolean (*picks) (const char *path));

/* The match that is newer than the file at @path, or NULL. */
WgMatch *wg_unsaved_find (WgUnsaved *self, const char *path);
/* Why one of them cannot be saved, or NULL if there are none. */
const char *wg_unsaved_get_problem (WgUnsaved *self);
