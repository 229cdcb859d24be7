/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-appeal.h"
#include "wg-deal.h"
#include "wg-fuse.h"

/* Owns one game: its state, log, clock, bots and save file. Any thread may make one; from
 * wg_match_start() on it belongs to the main thread.
 *
 * Signals:
 * - "changed": the log has grown and is on disk, play was paused or resumed, or a seat changed
 * hands
 * - "shown" (move): a public move in the making or a hint, to be drawn; "" takes it away
 * - "hinted" (whether there was a word to hint at)
 * - "decided": the match's last move is made, but not yet saved. Disk work that is asked for now
 * is done first, so no saved game is over without it
 * - "appealed" (sentence): the table was asked to allow words, or someone answered short of the
 * last yes
 * - "allowed" (words): just before the "changed" of the move that it allowed them for
 * - "round-finished": just before the "changed" that ends a grid or game
 * - "away-changed"
 * - "save-problem-changed" */
#define WG_TYPE_MATCH (wg_match_get_type ())
G_DECLARE_FINAL_TYPE (WgMatch, wg_match, WG, MATCH, GObject)

typedef enum
{
  WG_MATCH_PACED = 1 << 0,   /* bots move at a pace that one can follow */
  WG_MATCH_FAMILY = 1 << 1,  /* bots and hints avoid the blocked words */
  WG_MATCH_NO_FUSE = 1 << 2, /* for a screen that cannot show one */
} WgMatchFlags;

/* These are slow with a user's large word list. */
WgMatch *wg_match_new (const WgDeal *deal, GError **error);
WgMatch *wg_match_load (const char *path, GError **error);
/* Takes @saved. */
WgMatch *wg_match_resume (WgRecord *saved, GError **error);

/* Sets the clock and the bots going. It is saved to @path, unless that is NULL. */
void wg_match_start (WgMatch *self, const char *path, WgMatchFlags flags);
/* Stops them, and saves the time played. */
void wg_match_stop (WgMatch *self);
/* Goes on with one that was stopped, as if it had been loaded. */
void wg_match_restart (WgMatch *self);
/* Does nothing while a save is under way, so that they do not queue for a disk that is stuck. */
void wg_match_retry_saving (WgMatch *self);

/* @revision is the one that the sender saw. */
gboolean
wg_match_submit (WgMatch *self, int seat, guint revision, const char *move, GError **error);
/* Takes @appeal, which was made at the present revision. The move is played once all have agreed.
 * Any other move, or a seat that changes hands, ends the asking, and the fuse waits for it. */
void wg_match_appeal (WgMatch *self, WgAppeal *appeal);
/* A no from the seat that asks withdraws the request. */
void wg_match_answer_appeal (WgMatch *self, int seat, gboolean agrees);
/* NULL unless the table is being asked. */
const WgAppeal *wg_match_get_appeal (WgMatch *self);
void wg_match_request_hint (WgMatch *self, int seat);
void wg_match_set_paused (WgMatch *self, gboolean is_paused);
/* Has every screen draw @move, which is being made. */
void wg_match_show (WgMatch *self, const char *move);

/* Hands @seat to a device, to a bot, or, if both are NULL, to this computer.
 * FALSE if the game has no such bot. */
gboolean wg_match_reseat (WgMatch *self, int seat, const char *device, const char *bot);
/* A bit for each seat whose device is not connected. */
void wg_match_set_away (WgMatch *self, guint seats);
guint wg_match_get_away (WgMatch *self);

/* Free it with the game's view_free(). */
WgView *wg_match_new_view (WgMatch *self, int seat);
WgSetup *wg_match_get_setup (WgMatch *self);
/* It holds every secret, so it is not for screens. */
const WgRecord *wg_match_get_record (WgMatch *self);
/* Of WgEvent. It holds every secret, so it is only for handing to the game. */
const GPtrArray *wg_match_get_log (WgMatch *self);
WgWordList *wg_match_get_words (WgMatch *self);
WgFuse *wg_match_get_fuse (WgMatch *self);
WgStatus wg_match_get_status (WgMatch *self);
guint wg_match_get_revision (WgMatch *self);
/* In seconds. */
int wg_match_get_elapsed (WgMatch *self);
gboolean wg_match_is_paused (WgMatch *self);
/* Whether a move has been accepted, but "changed" still waits for the disk. */
gboolean wg_match_is_saving (WgMatch *self);
/* Whether a bot or a hint is at work. */
gboolean wg_match_is_thinking (WgMatch *self);

/* These are NULL when there is none. */
const char *wg_match_get_path (WgMatch *self);
const char *wg_match_get_notice (WgMatch *self);
const char *wg_match_get_save_problem (WgMatch *self);
