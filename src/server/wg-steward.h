/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-room-members.h"

/* Does for a room under `serve` what the window does in the app: it keeps the lobby, deals, and
 * runs the match, as the host's device asks. */
#define WG_TYPE_STEWARD (wg_steward_get_type ())
G_DECLARE_FINAL_TYPE (WgSteward, wg_steward, WG, STEWARD, GObject)

/* Games are saved under @folder. @match is the room's saved one, loaded, or else NULL. */
WgSteward *wg_steward_new (WgRoom *room, const char *folder, WgMatch *match);
/* Stops the match for good. Unless it @is_kept, its file is deleted. */
void wg_steward_stop (WgSteward *self, gboolean is_kept);

/* Whether @type is one of the host's messages, all of which but "close" are carried out here. */
gboolean wg_steward_knows (const char *type);
gboolean wg_steward_handle (WgSteward *self,
                            WgConnection *connection,
                            const WgRequest *request,
                            GError **error);
/* Gives free seats in the lobby to a device that has just joined or changed. */
void wg_steward_welcome (WgSteward *self, const WgDevice *device);
/* To be called every second. Once others have waited @patience seconds for the host, one of them
 * stands in until it is back. */
void wg_steward_tick (WgSteward *self, int patience);
