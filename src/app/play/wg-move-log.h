/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-scene.h"

#include <adwaita.h>

/* The moves so far, latest first, or the rules while there are none. Choosing a word activates
 * "ask.define-word". */
#define WG_TYPE_MOVE_LOG (wg_move_log_get_type ())
G_DECLARE_FINAL_TYPE (WgMoveLog, wg_move_log, WG, MOVE_LOG, AdwBin)

/* @rules has one on each line. */
void wg_move_log_set_rules (WgMoveLog *self, const char *rules);
/* From the next scene on, the rules stay below the moves. */
void wg_move_log_keep_rules (WgMoveLog *self, gboolean keeps_rules);
void wg_move_log_set_scene (WgMoveLog *self, const WgScene *scene);
/* Heads the moves with what the last word means, as a TV does. @scene may be NULL. */
void wg_move_log_set_shows_meaning (WgMoveLog *self, gboolean shows_meaning, const WgScene *scene);
/* For reading from afar: that meaning, only words and points, and no scroll bar. Call it before the
 * first scene. */
void wg_move_log_make_brief (WgMoveLog *self);
