/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-purse.h"

/* One place where people play: it holds the unfinished move, and decides whose view is shown.
 * Main thread only. Signals: "scene-changed", then "cue" (const WgCue *) for each cue.
 *
 * To a game's actions it adds "ready", "pause", "resume", "allow" (see wg-appeal.h), "keep", which
 * makes house words of those just allowed, and the answers "confirm" and "cancel". A command such
 * as "/last" is a question, which wg-inquiry.c answers; "/define" is wg-lookup.c's.
 */
#define WG_TYPE_SCREEN (wg_screen_get_type ())
G_DECLARE_FINAL_TYPE (WgScreen, wg_screen, WG, SCREEN, GObject)

/* This computer's, which plays the seats that have no device. Without a @purse, hints are free. */
WgScreen *wg_screen_new (WgMatch *match, WgPurse *purse);
/* Plays @device's seats, or watches if it has none. "" is the audience, which never has one. */
WgScreen *wg_screen_new_for_device (WgMatch *match, const char *device, gboolean is_host);
/* Whether it may end the game, and act for the table without a seat. The draft is kept. */
void wg_screen_set_host (WgScreen *self, gboolean is_host);
/* While others see this screen, even a lone player's rack waits for Ready. Setting it covers a
 * rack that is on show. */
void wg_screen_set_overlooked (WgScreen *self, gboolean is_overlooked);
/* How things are said, until "/brief", "/full" or "/spelling" is typed. */
void wg_screen_set_voice (WgScreen *self, gboolean is_brief, gboolean spells);
const WgVoice *wg_screen_get_voice (WgScreen *self);
/* Adds the rack of a person who plays bots alone. Only then is nobody else there to hear it. */
void wg_screen_say_rack (WgScreen *self, GString *text);

/* The match's, when the scene was made. */
guint wg_screen_get_revision (WgScreen *self);
WgMatch *wg_screen_get_match (WgScreen *self);
/* Valid until the next "scene-changed", unless a reference is taken. */
WgScene *wg_screen_get_scene (WgScreen *self);
/* With only the racks that are on show. The game must have a notation. */
char *wg_screen_format_position (WgScreen *self);

void wg_screen_input (WgScreen *self, const WgInput *input);
/* Any input does this too, and Escape then does nothing else. */
void wg_screen_forget_definitions (WgScreen *self);
/* Chooses the scene's action or answer @id, if it is on offer. */
void wg_screen_act (WgScreen *self, const char *id);
