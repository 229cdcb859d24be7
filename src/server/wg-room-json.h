/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "wg-room-members.h"

/* These add the fields of that message, in docs/protocol.md, to an open object. */
void wg_room_add_to_json (WgRoom *room, const WgMember *reader, GString *json);
void wg_room_add_found_to_json (WgRoom *room, GString *json);
